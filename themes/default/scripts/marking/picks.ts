/** Marks picked points. The students' page and the class view both call this. */

import type { Pairs, Pick } from "../activity";
import { say } from "../settings";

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
