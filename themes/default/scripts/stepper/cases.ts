/** A student's own cases: the settings of a run with its result, kept and set side by side. */

import type { Pairs } from "../activity";
import { button, html } from "../dom";
import { say } from "../settings";
import { casesTable } from "../work/cases-table";
import type { Case } from "../work/project";
import type { Slot } from "../work/work";
import type { Session } from "./session";
import type { Control } from "./types";

export class CasesPanel {
  readonly element: HTMLElement;
  private readonly table = html("div");
  private readonly status = html("p", { class: "small", role: "status" });
  private readonly keeper = button(say("stepper.keep_case"), () => this.keep());

  constructor(
    private readonly slot: Slot,
    private readonly session: Session,
    private readonly ended: () => boolean,
  ) {
    this.status.textContent = say(session.live ? "stepper.live_cases_help" : "stepper.cases_help");
    this.element = html("div", { class: "controls" }, this.keeper, this.status, this.table);
    this.draw();
  }

  private get cases(): Case[] {
    return this.slot.entry.cases;
  }

  private keep(): void {
    const { playback, recorded, pending, made } = this.session;
    const tell = (words: string, number = 0) => {
      this.status.textContent = say(`stepper.${words}`, { number });
    };
    if (pending.size > 0 || !this.ended()) return tell("case_too_early");
    const settings = playback.controls.flatMap((each, at) => inWords(each, recorded.controls[at]));
    const shown = [...settings, ...playback.outcome];
    // Every control is listed, but a case needs only the changes to be run again.
    const changes = [...made.values()];
    const same = (each: Case) =>
      String(each.shown) === String(shown) &&
      (!made.has("points") || JSON.stringify(each.changes) === JSON.stringify(changes));
    if (this.cases.some(same)) return tell("case_repeated", this.cases.findIndex(same) + 1);
    this.slot.update({ cases: [...this.cases, { shown, note: "", changes }] });
    this.draw();
    tell("case_kept", this.cases.length);
  }

  private draw(): void {
    const named = <E extends HTMLElement>(element: E, words: string, at: number) => {
      const name = say("stepper.case", { number: at + 1 });
      element.setAttribute("aria-label", `${say(words)}: ${name}`);
      return element;
    };
    const notes = this.cases.map(({ note }, at) => {
      const field = named(
        html("textarea", { rows: 2, maxlength: 1000 }, note),
        "stepper.case_note",
        at,
      );
      field.addEventListener("input", () => {
        const cases = this.cases.map((each, i) =>
          i === at ? { ...each, note: field.value } : each,
        );
        this.slot.update({ cases });
      });
      return field;
    });
    const actions = this.cases.map(({ changes }, at) => {
      const use = button(say("stepper.case_use"), () => this.session.restore(changes));
      const remove = button(say("stepper.remove"), () => {
        this.slot.update({ cases: this.cases.filter((_, index) => index !== at) });
        this.draw();
        this.keeper.focus();
      });
      const both = [named(use, "stepper.case_use", at), named(remove, "stepper.remove", at)];
      return html("div", { class: "buttons" }, ...both);
    });
    const extras = { [say("stepper.case_note")]: notes, [say("stepper.case_actions")]: actions };
    this.table.replaceChildren(notes.length > 0 ? casesTable(this.cases, extras) : "");
  }
}

function inWords(
  { label, fields, rows, columns, shown, resizable }: Control,
  given?: Control,
): Pairs {
  if (resizable) {
    const words = String(fields) === String(given?.fields) ? "unedited" : "edited";
    return [[say("stepper.case_points"), say(`stepper.${words}`, { count: fields.length })]];
  }
  if (rows.length > 0) {
    return [[label, fields.map((row, at) => `${rows[at]} (${row.join(", ")})`).join("\n")]];
  }
  return shown.map((at) => [
    [label, columns[at]].filter(Boolean).join(", "),
    fields[0]?.[at] || "–",
  ]);
}
