/** The panels that tell of a step in words, numbers and code. */

import { button, html, radios } from "../dom";
import { say } from "../settings";
import type { Frame, Prediction } from "./types";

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
