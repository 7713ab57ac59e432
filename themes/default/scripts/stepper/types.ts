/** The shape of what `kernel/playback.py` sends. */

export type XY = [number, number];
export type Role = "point" | "centre" | "ring";

export interface Axis {
  label: string;
  low: number;
  high: number;
  step: number;
  length: number;
  ticks: [number, string][];
}

export interface Dots {
  role: Role;
  at: XY[];
  groups: number[];
  labels: string[];
  control: string;
  moved: boolean;
  offsets: (XY | null)[];
}

export interface Scene {
  x: Axis;
  y: Axis;
  description: string;
  dots: Dots[];
  lines: { role: "spoke" | "trail"; ends: [XY, XY][]; groups: number[] }[];
  legend: { role: Role; group: number; label: string }[];
}

export interface Table {
  caption: string;
  header: string[];
  rows: string[][];
}

export interface Prediction {
  question: string;
  options: string[];
  outcome: string;
  ring: XY[];
}

export interface Frame {
  title: string;
  sentence: string;
  scene: Scene | null;
  table: Table;
  readouts: Record<string, [string, string]>;
  prediction: Prediction | null;
}

/** A control's fields as the learner has them. */
export interface Change {
  name: string;
  fields: string[][];
  rows: string[];
}

export interface Control extends Change {
  label: string;
  columns: string[];
  shown: number[];
  least: number | null;
  most: number | null;
  options: string[];
  resizable: boolean;
}

export interface Playback {
  recipe: { algorithm: string };
  controls: Control[];
  frames: Frame[];
  code: string[];
  outcome: [string, string][];
}
