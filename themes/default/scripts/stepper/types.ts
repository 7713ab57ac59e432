/** The shape of what `kernel/playback.py` sends. */

import type { Table } from "../table";

export type XY = [number, number];
export type Role = "point" | "centre" | "ring";

export interface Axis {
  label: string;
  low: number;
  high: number;
  step: number;
  length: number;
  ticks: [number, string][];
  named?: boolean;
  finest?: number;
}

export interface Dots {
  role: Role;
  at: XY[];
  groups: number[];
  labels: string[];
  control: string;
  moved?: boolean;
  offsets: (XY | null)[];
  fields?: XY;
}

interface Box {
  corner: XY;
  opposite: XY;
  group: number;
  label: string;
}

interface Region {
  loops: XY[][];
  group: number;
  shade?: number;
}

export type LineRole = "spoke" | "trail" | "series" | "bold" | "mark" | "outline";

export interface Scene {
  x: Axis;
  y: Axis;
  description: string;
  dots: Dots[];
  lines: { role: LineRole; ends: [XY, XY][]; groups: number[] }[];
  legend: { role: Role | "box" | "region" | LineRole; group: number; label: string }[];
  boxes?: Box[];
  regions?: Region[];
  notes?: { at: XY; text: string; anchor: string; bold?: boolean; upright?: boolean }[];
  bare?: boolean;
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
  scene?: Scene;
  beside?: Scene;
  table?: Table;
  readouts: Record<string, [string, string]>;
  prediction?: Prediction;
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
  least?: number;
  most?: number;
  options: string[];
  resizable: boolean;
  fixed?: boolean;
  text?: "line" | "lines";
}

export interface Playback {
  /** Absent if the stepper has `choices`. */
  recipe?: { algorithm: string };
  controls: Control[];
  /** The build gives every step. Python gives the first two, and others as they are asked for. */
  frames: (Frame | null)[];
  code: (string | null)[];
  outcome: [string, string][];
}
