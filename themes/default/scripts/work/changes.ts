/** Tells a student which of their answers belong to an earlier edition of the lesson. */

import type { Activity } from "../activity";
import { html } from "../dom";
import { say } from "../settings";
import type { Project } from "./project";
import { inWords, titleOf } from "./report";
import type { Slot } from "./work";

export function changedNote({ stale, saved, activity }: Slot): HTMLElement | string {
  if (!stale || !saved?.answer.length) return "";
  const answer = activity.kind === "lab" ? say("report.code_below") : inWords(saved.answer, "; ");
  return html("p", { class: "notice" }, say("work.was", { asked: saved.asked, answer }));
}

export function changesIn({ work }: Project, activities: Activity[]): string[] {
  const editions = new Map(work.map(({ id, edition }) => [id, edition]));
  const changed = activities.filter(({ id, edition }) => (editions.get(id) ?? edition) !== edition);
  const removed = work.filter(({ id }) => !activities.some((activity) => activity.id === id));
  return [
    changed.length > 0 && say("work.changed", { labels: changed.map(titleOf).join(", ") }),
    removed.length > 0 &&
      say("work.removed", { labels: removed.map(({ asked }) => `“${asked}”`).join(", ") }),
  ].filter((sentence) => sentence !== false);
}
