/** The panels that tell of a step in words, numbers and code. */

import { button, html, radios } from "../dom";
import { say } from "../settings";
import type { Frame, Prediction, Table } from "./types";

export function tablePanel({ caption, header, rows }: Table): HTMLElement {
  const numeric = header.map((_, at) => at > 0 && rows.every((row) => isNumber(row[at])));
  const cell = (text: string, at: number, scope?: string) =>
    html(scope ? "th" : "td", { scope, class: numeric[at] ? "number" : null }, unbroken(text));
  const body = rows.map((row) =>
    html("tr", {}, ...row.map((text, at) => cell(text, at, at === 0 ? "row" : undefined))),
  );
  return html(
    "div",
    { class: "table", role: "group", tabindex: 0, "aria-label": caption },
    html(
      "table",
      {},
      html("caption", {}, caption),
      html("thead", {}, html("tr", {}, ...header.map((text, at) => cell(text, at, "col")))),
      html("tbody", {}, ...body),
    ),
  );
}

export function codePanel(lines: string): HTMLElement {
  const listing = html("pre", {}, html("code", {}, lines));
  return html("div", { class: "step-code" }, html("p", {}, say("stepper.code")), listing);
}

export function readouts(frame: Frame, panels: string[]): HTMLElement[] {
  return Object.entries(frame.readouts)
    .filter(([name]) => panels.includes(name))
    .map(([, [label, value]]) =>
      html("p", { class: "readout" }, `${label}: `, html("strong", {}, value)),
    );
}

/** Calls `reveal` with a sentence that sets the prediction beside the outcome, unmarked. */
export function predictionForm(
  { question, options, outcome }: Prediction,
  reveal: (comparison: string) => void,
): HTMLElement {
  const { labels, chosen } = radios(options.map((option) => [option]));
  const reminder = html("p", { role: "status" });
  const submit = () => {
    const prediction = options[chosen()];
    if (prediction) reveal(say("stepper.predicted", { prediction, outcome }));
    else reminder.textContent = say("stepper.choose");
  };
  return html(
    "fieldset",
    { class: "prediction" },
    html("legend", {}, question),
    ...labels,
    html("div", {}, button(say("stepper.reveal"), submit, "primary")),
    reminder,
  );
}

/** Keeps a point such as (3, 1.5) on one line. */
export function unbroken(text: string): string {
  return text.replace(/(\([−\d.]+,) /g, "$1\u00a0");
}

function isNumber(text = ""): boolean {
  return /^−?(\p{Sc}[\d,]*)?[\d.]+$/u.test(text);
}
