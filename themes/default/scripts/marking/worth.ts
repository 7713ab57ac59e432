/** Which tasks have marks, and how many. The class view and an LMS count them alike. */

import type { Activity, Place, Question } from "../activity";

export function isMarked(activity: Activity): boolean {
  const { kind, goals, marking } = activity as Activity & Partial<Place & Question>;
  return Boolean(marking || goals?.length || ["lab", "pick"].includes(kind as string));
}

/** Where a lesson gives marks, a task that has none stays out of the total, as on the sheet. */
export function inTotal(activity: Activity, all: Activity[]): boolean {
  return activity.marks !== null || all.every(({ marks }) => marks === null);
}

/** A task with no marks counts as one, and a challenge as one for each star. */
export function outOf(activity: Activity): number {
  return activity.marks ?? ((activity as Partial<Place>).goals?.length || 1);
}
