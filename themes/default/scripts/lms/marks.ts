/** What an answer earns, by the class view's rules but from what the student's page knows. */

import type { Activity, Lab, Pick, Question } from "../activity";
import { marksFor, shareOf } from "../marking/lab";
import { faultInPicks } from "../marking/picks";
import { markQuestion } from "../marking/questions";
import { inTotal, isMarked, outOf } from "../marking/worth";
import type { Slot } from "../work/work";
import type { Session } from "./session";

export interface Standing {
  marks: number;
  done: boolean;
}

/** There is no score until a task that marks itself is tried, so a glance does not earn 0. */
export function reportProgress(
  session: Session,
  tasks: Activity[],
  standing: (task: Activity) => Standing,
): void {
  const marked = tasks.filter(isMarked).filter((task, _, all) => inTotal(task, all));
  const sum = (of: (task: Activity) => number) => marked.reduce((n, task) => n + of(task), 0);
  const earned = sum((task) => standing(task).marks);
  if (sum(outOf) > 0 && (earned > 0 || marked.some((task) => standing(task).done))) {
    const score = { min: 0, max: 100, raw: Number(((100 * earned) / sum(outOf)).toFixed(2)) };
    for (const [name, value] of Object.entries(score)) session.set(`cmi.core.score.${name}`, value);
  }
  session.setStatus(tasks.every((task) => standing(task).done));
}

export function marksIn(slot: Slot): number {
  return marksFor(outOf(slot.activity), shareIn(slot));
}

function shareIn({ activity, entry: { answer, best, placed } }: Slot): number {
  const { kind, marking } = activity as Question;
  if (best) return shareOf(activity as Lab, best.score);
  if (placed) return placed.stars / outOf({ ...activity, marks: null });
  if (kind === "pick") return Number(faultInPicks(activity as Pick, answer) === "");
  if (!marking) return 0;
  const { state, share } = markQuestion(kind, marking, answer);
  return state === "unclear" || state === "empty" ? 0 : share;
}
