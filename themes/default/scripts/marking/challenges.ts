/** Marks a map challenge. The students' page and the class view both call this. */

import type { Pairs, Pick, Place } from "../activity";
import { python } from "../python/python";
import { say } from "../settings";
import type { Scene } from "../stepper/types";

export interface Outcome {
  scene: Scene;
  sentence: string;
  met: boolean[];
}

export function pickLabel({ noun, points }: Pick, row: number): string {
  return `${noun} ${points[row]?.[0]}`;
}

/** What is wrong with these picks, or "" if they win. */
export function faultInPicks(pick: Pick, answer: Pairs): string {
  const given = new Map(answer);
  const rows = pick.points.map((_, row) => row).filter((row) => given.has(pickLabel(pick, row)));
  const names = (some: number[]) => some.map((row) => pickLabel(pick, row)).join(", ");
  const strays = rows.filter((row) => !pick.wanted.some((set) => set.includes(row)));
  if (strays.length > 0) return say("challenge.pick_stray", { names: names(strays) });
  const sets = pick.wanted.map((set) => rows.filter((row) => set.includes(row)));
  const doubled = sets.find((set) => set.length > 1);
  if (doubled) return say("challenge.pick_same", { names: names(doubled) });
  const [have, count] = [rows.length, sets.length];
  return have < count ? say("challenge.pick_more", { have, count }) : "";
}

export function fieldsOf(answer: Pairs): string[][] {
  return answer.map(([, position]) => position.split(", "));
}

/**
 * Runs the algorithm from these centres: to the challenge's step, or else just one step.
 * Undefined if Python is not to be had.
 */
export async function attempt(
  { recipe, others, goals, control, step, scene }: Place,
  fields: string[][],
  whole: boolean,
): Promise<Outcome | { error: string } | undefined> {
  const request = {
    recipe,
    changes: [{ name: control.name, fields, rows: control.rows }],
    axes: [scene.x, scene.y],
    ...(whole ? { step, goals, others } : { step: "", goals: [], others: {} }),
  };
  const reply = await python.call("challenge.attempt", JSON.stringify(request));
  return reply && JSON.parse(reply);
}

export function starsInWords(met: boolean[]): string {
  const [stars, count] = [met.filter(Boolean).length, met.length];
  if (count > 1) return say("challenge.stars", { met: stars, count });
  return say(stars > 0 ? "challenge.stars_one" : "challenge.no_star");
}
