/** A student's own cases side by side, in a stepper and in a report. */

import { html } from "../dom";
import { say } from "../settings";
import { namedRow, tableGroup, unbroken } from "../table";
import type { Case } from "./project";

/** A column for each case. `extras` gives the cells of further rows, in place of its note. */
export function casesTable(cases: Case[], extras?: Record<string, HTMLElement[]>): HTMLElement {
  const shown = cases.map((each) => new Map(each.shown));
  const labels = [...new Set(shown.flatMap((each) => [...each.keys()]))];
  const notes = { [say("stepper.case_note")]: cases.map(({ note }) => note) };
  const heads = cases.map((_, at) =>
    html("th", { scope: "col" }, say("stepper.case", { number: at + 1 })),
  );
  const rows = [
    ...labels.map((label) => [label, ...shown.map((each) => unbroken(each.get(label) ?? "–"))]),
    ...Object.entries(extras ?? notes).map(([label, cells]) => [label, ...cells]),
  ];
  const caption = say("stepper.cases");
  return tableGroup(
    caption,
    "cases",
    html("caption", {}, caption),
    html("thead", {}, html("tr", {}, html("td"), ...heads)),
    html("tbody", {}, ...rows.map(namedRow)),
  );
}
