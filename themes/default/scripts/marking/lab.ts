/**
 * Scores a lab on the page, so that the right answers never enter the student's Python.
 * The build scores with `compute/lab_scores.py`, and a test holds the two to the same figures.
 */

import type { Lab } from "../activity";
import type { Run } from "../lab/runner";
import { say } from "../settings";

/** Undefined if the run gave nothing to score. */
export function scoreOf({ measure, expected }: Lab, { results }: Run): number | undefined {
  if (measure === "cases") return expected.filter((each, at) => same(results[at], each)).length;
  const [guesses] = results;
  if (!Array.isArray(guesses) || guesses.length !== expected.length) return undefined;
  const labels = expected as number[];
  const mean = (values: number[]) => values.reduce((sum, each) => sum + each, 0) / values.length;
  if (measure === "accuracy") return mean(labels.map((y, at) => Number(same(guesses[at], y))));
  const error = (guess: (at: number) => number) =>
    mean(labels.map((y, at) => (guess(at) - y) ** 2));
  const overall = mean(labels);
  const score = 1 - error((at) => Number(guesses[at])) / error(() => overall);
  return Number.isNaN(score) ? undefined : Math.max(score, -1e15);
}

/** From 0 at the baseline to 1 at the target. */
export function shareOf({ baseline, target }: Lab, score: number): number {
  return score >= target ? 1 : Math.max((score - baseline) / (target - baseline) || 0, 0);
}

export function marksFor(marks: number | null, share: number): number {
  return Math.floor((marks ?? 1) * share + 1e-9);
}

/** Which of the foreseen mistakes this is, or -1. */
export function mistakeOf({ job, mistakes }: Lab, run: Run): number {
  const diagnosed = job.diagnose && !["slow", "flood"].includes(run.signature);
  return mistakes.findIndex(({ name, signature }) =>
    diagnosed ? name === run.diagnosis : signature === run.signature,
  );
}

/** A score just short of the target is never rounded up to it. */
export function scoreInWords({ measure, expected, target }: Lab, score: number): string {
  const rounded = Number(score.toFixed(2));
  const shown = score < target && rounded >= target ? Math.floor(score * 1000) / 1000 : rounded;
  const text = measure === "cases" ? shown : String(shown || 0).replace("-", "−");
  return say(`lab.${measure}`, { score: text, count: expected.length });
}

export function resultInWords(lab: Lab, score: number): string {
  const { marks } = lab;
  const points = say("lab.points", { points: marksFor(marks, shareOf(lab, score)), marks });
  return marks ? `${scoreInWords(lab, score)}, ${points}` : scoreInWords(lab, score);
}

export function same(result: unknown, expected: unknown): boolean {
  if (typeof result === "number" && typeof expected === "number") {
    return Math.abs(result - expected) <= 1e-6 * Math.max(1, Math.abs(result), Math.abs(expected));
  }
  if (!(result instanceof Object && expected instanceof Object)) return result === expected;
  const got = new Map(Object.entries(result));
  const wanted = Object.entries(expected);
  const alike = Array.isArray(result) === Array.isArray(expected) && got.size === wanted.length;
  return alike && wanted.every(([key, value]) => same(got.get(key), value));
}
