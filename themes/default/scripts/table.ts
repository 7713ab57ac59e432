/** Tables that a script makes, in the same form as those of a page. */

import { html } from "./dom";

type Cell = Node | string;

export interface Table {
  caption: string;
  header: string[];
  rows: string[][];
}

/** A wide table scrolls in this, which the keyboard must be able to reach. */
export function tableGroup(name: string, style: string, ...parts: Node[]): HTMLElement {
  const group = { class: `table ${style}`.trim(), role: "group", tabindex: 0, "aria-label": name };
  return html("div", group, html("table", {}, ...parts));
}

/** Its first cell names it. */
export function namedRow([name = "", ...cells]: Cell[]): HTMLElement {
  const rest = cells.map((cell) => html("td", {}, cell));
  return html("tr", {}, html("th", { scope: "row" }, name), ...rest);
}

/** A column of numbers is set to the right. */
export function textTable({ caption, header, rows }: Table): HTMLElement {
  const numeric = header.map((_, at) => at > 0 && rows.every((row) => isNumber(row[at])));
  const cell = (text: string, at: number, scope?: string) =>
    html(scope ? "th" : "td", { scope, class: numeric[at] ? "number" : null }, unbroken(text));
  const body = rows.map((row) =>
    html("tr", {}, ...row.map((text, at) => cell(text, at, at === 0 ? "row" : undefined))),
  );
  return tableGroup(
    caption,
    "",
    html("caption", {}, caption),
    html("thead", {}, html("tr", {}, ...header.map((text, at) => cell(text, at, "col")))),
    html("tbody", {}, ...body),
  );
}

/** Keeps a point such as (3, 1.5) on one line. */
export function unbroken(text: string): string {
  return text.replace(/(\([−\d.]+,) /g, "$1\u00a0");
}

function isNumber(text = ""): boolean {
  return /^−?(\p{Sc}[\d,]*)?[\d.]+$/u.test(text);
}
