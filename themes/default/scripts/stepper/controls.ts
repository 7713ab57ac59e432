/** A stepper's controls, each a grid of fields that Python described. */

import { button, html } from "../dom";
import { say } from "../settings";
import type { Change, Control } from "./types";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export class ControlView {
  readonly element: HTMLElement;
  private readonly rows = html("div", { class: "rows" });
  private inputs: Field[][] = [];
  private control: Control;
  private readonly add = button(say("stepper.add"), () => this.addRow());

  constructor(
    control: Control,
    private readonly changed: (change: Change, dragged: boolean) => void,
    live = false,
    draggable = true,
  ) {
    this.control = control;
    this.element = control.resizable
      ? html(
          "details",
          { open: live ? "" : null },
          html("summary", {}, control.label),
          draggable &&
            html("p", { class: "small" }, say(live ? "stepper.live_help" : "stepper.points_help")),
          this.rows,
          !control.fixed && html("p", {}, this.add),
        )
      : html(
          "fieldset",
          { "data-text": control.text },
          html("legend", {}, control.label),
          this.rows,
        );
    this.element.addEventListener("toggle", () => this.show(this.control));
    this.show(control);
  }

  /** A long table of fields is made, and its dots can be dragged, only once it is opened. */
  get open(): boolean {
    return !(this.element instanceof HTMLDetailsElement) || this.element.open;
  }

  show(control: Control): void {
    this.control = control;
    if (!this.open) return;
    if (this.inputs.length !== control.fields.length) this.build();
    this.inputs.forEach((inputs, row) => {
      inputs.forEach((input, index) => {
        const value = control.fields[row]?.[control.shown[index] ?? 0] ?? "";
        // "2." is on its way to "2.5", so a field that means the same is left as typed.
        const same = input.value !== "" && value !== "" && Number(input.value) === Number(value);
        // Python tidies text, which would take away a space or a new line as it is typed.
        const typing = input === document.activeElement && (input.value === "" || control.text);
        if (!same && !typing) input.value = value;
      });
    });
  }

  /** `values` are by column. */
  set(row: number, values: Record<number, string>, dragged = false): void {
    const fields = this.control.fields.map((cells, index) =>
      index === row ? cells.map((cell, at) => values[at] ?? cell) : cells,
    );
    if (String(fields) !== String(this.control.fields))
      this.edit(fields, this.control.rows, dragged);
  }

  private edit(fields: string[][], rows: string[], dragged = false): void {
    this.show({ ...this.control, fields, rows });
    this.changed({ name: this.control.name, fields, rows }, dragged);
  }

  private addRow(): void {
    const { fields, rows } = this.control;
    const [first, ...rest] = fields.at(-1) ?? [];
    const beside = [String(Math.floor(Number(first)) + 1), ...rest];
    this.edit([...fields, beside], [...rows, String(rows.length + 1)]);
    this.inputs.at(-1)?.[0]?.focus();
  }

  private removeRow(row: number): void {
    const others = (_: unknown, index: number) => index !== row;
    const numbered = this.control.rows.every((name, index) => name === String(index + 1));
    const rows = numbered ? this.control.rows.slice(0, -1) : this.control.rows.filter(others);
    this.edit(this.control.fields.filter(others), rows);
    this.add.focus({ preventScroll: true });
  }

  private build(): void {
    const { fields, rows, columns, shown, resizable, fixed } = this.control;
    this.inputs = fields.map((_, row) => shown.map((column) => this.field(row, column)));
    const head = html(
      "tr",
      {},
      rows.length > 0 && html("td"),
      ...shown.map((column) => html("th", { scope: "col" }, columns[column])),
    );
    const body = this.inputs.map((inputs, row) => {
      const remove = button(say("stepper.remove"), () => this.removeRow(row));
      remove.setAttribute("aria-label", `${say("stepper.remove")} ${rows[row]}`);
      return html(
        "tr",
        {},
        rows.length > 0 && html("th", { scope: "row" }, rows[row]),
        ...inputs.map((input) => html("td", {}, input)),
        resizable && !fixed && fields.length > 1 && html("td", {}, remove),
      );
    });
    const alone = columns.length === 0 && this.inputs[0]?.[0];
    this.rows.replaceChildren(alone || html("table", {}, head, ...body));
  }

  private field(row: number, column: number): Field {
    const { label, rows, columns } = this.control;
    const field = emptyField(this.control);
    field.setAttribute(
      "aria-label",
      [label, rows[row], columns[column]].filter(Boolean).join(", "),
    );
    const send = () => this.set(row, { [column]: field.value });
    // A missing number is only a mistake once the learner has left it that way.
    field.addEventListener("input", () => (field.value !== "" || this.control.text) && send());
    field.addEventListener("change", send);
    return field;
  }
}

function emptyField({ options, text, least, most }: Control): Field {
  if (text === "lines") return html("textarea", { rows: 8 });
  if (text === "line") return html("input", { type: "text", autocapitalize: "off" });
  return options.length > 0
    ? html("select", {}, ...options.map((option) => html("option", {}, option)))
    : html("input", { type: "number", step: "any", min: least, max: most });
}
