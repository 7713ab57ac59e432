/** What an answer earns, by the class view's rules but from what the student's page knows. */

import type { Lab, Pick, Question } from "../activity";
import { outOf } from "../class/marker";
import { faultInPicks } from "../marking/challenges";
import { marksFor, shareOf } from "../marking/lab";
import { markQuestion } from "../marking/questions";
import type { Slot } from "../work/work";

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
