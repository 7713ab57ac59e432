/** The shape of what `packs/activities` sends. */

import type { Control, Scene, XY } from "./stepper/types";

/** What a student gave, field by field. A question with one field labels it "". */
export type Pairs = [label: string, value: string][];
export const TICK = "✓";

export interface Activity {
  id: string;
  /** Its number, or "" for a stepper or a table outside any question. */
  label: string;
  kind: string;
  asked: string;
  marks: number | null;
  edition: string;
}

export interface Expected {
  text: string;
  numbers: number[];
  tolerances: number[];
  unit: string;
  typed: boolean;
  ordered: boolean;
}

export interface Marking {
  right: [string, Expected][];
  mistakes: { did: string; answer: [string, Expected][] }[];
}

export interface Question extends Activity {
  options: string[];
  categories: string[];
  gaps: { label: string; table: number; row: number; column: number; prefix: string }[];
  lines: number;
  marking?: Marking | null;
  /** The key's answer, in the class view alone. */
  key?: string;
}

interface OnMap extends Activity {
  scene: Scene;
  words: Record<string, string>;
}

export interface Pick extends OnMap {
  kind: "pick";
  points: [name: string, at: string][];
  noun: string;
  wanted: number[][];
}

export interface Predict extends OnMap {
  kind: "predict";
  after: Scene;
  start: XY;
  end: XY;
  ending: string;
  tolerance: number;
}

export interface Place extends OnMap {
  kind: "place" | "name";
  sentence: string;
  control: Control;
  recipe: object;
  others: object;
  step: string;
  goals: string[];
  carry: string | null;
}

export interface Naming extends Place {
  after: Scene;
  groups: string[];
}

export interface Lab extends Activity {
  job: { seconds: number; diagnose: string };
  starter: string;
  measure: "r2" | "accuracy" | "cases";
  expected: unknown[];
  target: number;
  baseline: number;
  minutes: number | null;
  cases: [call: string, returns: string][];
  mistakes: { name: string; did: string; signature: string }[];
}
