/** The fields in which a question is answered by typing or ticking. */

import { type Pairs, type Question, TICK } from "../activity";
import { type Block, phrase } from "../block";
import { html, unique } from "../dom";
import { say } from "../settings";

export interface Input {
  element?: HTMLElement;
  read(): Pairs;
  /** Points out the fields with these labels, and no others. */
  flag?(wrong: string[]): void;
}

const QUIET = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

export function optionsInput(block: Block, { kind, options, asked }: Question): Input {
  const [several, saved, name] = [kind === "choices", block.slot.answer, unique()];
  const inputs = options.map((option) => {
    const input = html("input", {
      type: several ? "checkbox" : "radio",
      name,
      autocomplete: "off",
    });
    input.checked = several ? saved.has(option) : saved.get("") === option;
    return input;
  });
  const element = html(
    "div",
    { class: "picks", role: several ? "group" : "radiogroup", "aria-label": asked },
    several && html("p", { class: "small" }, say("response.tick_all")),
    ...inputs.map((input, at) =>
      html("label", { class: "pick" }, input, phrase(block, `option ${at}`)),
    ),
  );
  const read = (): Pairs =>
    options
      .filter((_, at) => inputs[at]?.checked)
      .map((text) => (several ? [text, TICK] : ["", text]));
  return { element, read };
}

/** `label` is where it is saved, and `name` is what the student sees. */
export function textInput(block: Block, label: string, name: string, lines = 0, help = ""): Input {
  const field =
    lines > 0
      ? html("textarea", { rows: Math.min(lines, 8), autocomplete: "off", maxlength: 20_000 })
      : html("input", { type: "text", maxlength: 200, ...QUIET });
  field.value = block.slot.answer.get(label) ?? "";
  const { activity } = block.slot;
  const element = html(
    "label",
    { class: "field" },
    html(
      "span",
      {},
      name,
      html("span", { class: "unseen" }, ` (${say("report.question", activity)})`),
    ),
    help !== "" && html("span", { class: "small" }, help),
    field,
  );
  return { element, read: () => (field.value.trim() ? [[label, field.value]] : []) };
}

/** Puts a field in each empty cell of the block's own tables. */
export function cellsInput({ screen, slot }: Block, { gaps }: Question): Input {
  const tables = screen.querySelectorAll<HTMLTableElement>(":scope > .table > table");
  const [saved, emptied] = [slot.answer, new Set<Element>()];
  const fields = gaps.map(({ label, table, row, column, prefix }) => {
    const cell = tables[table]?.tBodies[0]?.rows[row]?.cells[column];
    const field = html("input", { type: "text", "aria-label": label, maxlength: 200, ...QUIET });
    field.value = saved.get(label) ?? "";
    if (cell && !emptied.has(cell)) cell.replaceChildren();
    if (cell) emptied.add(cell);
    cell?.append(html("div", { class: "gap" }, prefix, field));
    return { label, field };
  });
  return {
    read: () =>
      fields.flatMap(
        ({ label, field }): Pairs => (field.value.trim() ? [[label, field.value]] : []),
      ),
    flag: (wrong) => {
      for (const { label, field } of fields) {
        field.setAttribute("aria-invalid", String(wrong.includes(label)));
        field.parentElement?.classList.toggle("flagged", wrong.includes(label));
      }
    },
  };
}
