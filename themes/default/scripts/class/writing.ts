/** Journals, predictions and written answers: shown, and never marked here. */

import type { Activity, Question } from "../activity";
import { html } from "../dom";
import { isMarked } from "../marking/worth";
import { say } from "../settings";
import { inWords, titleOf } from "../work/report";
import type { Student } from "./roll";

export function writingSections(students: Student[], all: Activity[]): HTMLElement[] {
  const sectionOf = ({ kind }: Activity) => {
    if (kind === "journal") return "journals";
    return ["prediction", "predict", "stepper"].includes(kind) ? "predictions" : "written";
  };
  const answersTo = ({ id, edition }: Activity) =>
    students.flatMap(({ name, entries }) => {
      const entry = entries.get(id);
      const note = entry?.edition === edition ? "" : `\n(${say("class.changed")})`;
      return entry?.answer.length ? [[name, inWords(entry.answer) + note]] : [];
    });
  const unmarked = all.filter((each) => !isMarked(each) && each.kind !== "reveal");
  return ["journals", "predictions", "written"].flatMap((section) => {
    const shown = unmarked
      .filter((each) => sectionOf(each) === section && (each.label || answersTo(each).length > 0))
      .map((each) => answersList(each, answersTo(each), section === "journals"));
    return shown.length > 0 ? [html("h2", {}, say(`class.${section}`)), ...shown] : [];
  });
}

/** A list is made when it is first opened, since a large class has thousands of answers. */
function answersList(activity: Activity, answers: string[][], open: boolean): HTMLElement {
  const title = activity.label ? `${titleOf(activity)}. ${activity.asked}` : activity.asked;
  const details = html("details", {}, html("summary", {}, `${title} (${answers.length})`));
  const { key } = activity as Question;
  const fill = () => {
    if (details.children.length > 1) return;
    const items = answers.flatMap(([name, text]) => [html("dt", {}, name), html("dd", {}, text)]);
    details.append(
      key ? html("p", { class: "small" }, say("class.key", { key })) : "",
      items.length > 0 ? html("dl", {}, ...items) : html("p", {}, say("class.nobody")),
    );
  };
  details.addEventListener("toggle", fill);
  details.open = open;
  if (open) fill();
  return details;
}
