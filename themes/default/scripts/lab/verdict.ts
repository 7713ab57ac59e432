/** What a student is told after a run. */

import type { Lab } from "../activity";
import { html } from "../dom";
import { same } from "../marking/lab";
import { say, settings } from "../settings";
import { textTable } from "../table";
import type { Fault, Run } from "./runner";

export function faultInWords(fault: Fault): string {
  const known = (key: unknown) => Object.hasOwn(settings.words.lab_fault ?? {}, String(key));
  const what = say(`lab_fault.${known(fault.kind) ? fault.kind : "crash"}`, {
    detail: "",
    ...fault,
  });
  const where = fault.line && fault.kind !== "missing" ? say("lab.line", fault) : "";
  const topic = String(fault.detail).includes("for ^") ? "caret" : fault.name;
  const help = known(topic) ? say(`lab_fault.${topic}`) : "";
  return [where, what.replace(/:? ?\.+$/, "."), help].join(" ").trim();
}

/** The test cases, with what the last run returned for each. */
export function casesTable({ cases, expected }: Lab, run?: Run): HTMLElement | string {
  if (cases.length === 0) return "";
  const rows = cases.map(([call, returns], at) => {
    if (!run || at >= run.results.length) return [call, returns, "–"];
    const result = run.results[at];
    return [call, returns, `${same(result, expected[at]) ? "✓" : "✗"} ${asPython(result)}`];
  });
  const header = ["call", "returns", "got"].map((name) => say(`lab.${name}`));
  const table = textTable({ caption: say("lab.test_cases"), header, rows });
  table.classList.add("test-cases");
  return table;
}

export function outputPanel(run?: Run): HTMLElement | string {
  if (!run?.output) return "";
  const label = say("lab.output");
  const printed = html("pre", { tabindex: 0, role: "group", "aria-label": label }, run.output);
  return html("div", { class: "printed-output" }, html("p", {}, label), printed);
}

function asPython(value: unknown): string {
  if (Array.isArray(value)) {
    return `[${value.slice(0, 30).map(asPython).join(", ")}${value.length > 30 ? ", ..." : ""}]`;
  }
  if (typeof value === "number") return String(Number(value.toPrecision(8)));
  const text = JSON.stringify(value).slice(0, 200);
  return { true: "True", false: "False", null: "None" }[text] ?? text;
}
