/** The small pieces that the three steps share. */

import { html } from "../dom";
import { say } from "../settings";
import { namedRow, tableGroup } from "../table";
import type { Marker } from "./file";
import type { Item } from "./kit";

type Cell = Node | string;

export function typedInto<E extends HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement>(
  input: E,
  value: string,
  changed: (value: string) => void,
): E {
  input.value = value;
  input.addEventListener("input", () => changed(input.value));
  return input;
}

export function field(label: string, input: HTMLElement): HTMLElement {
  return html("label", { class: "field" }, label, input);
}

export function filePicker(
  label: string,
  attributes: Record<string, string>,
  chosen: (files: File[]) => void,
  style = "opener",
): HTMLElement {
  const input = html("input", { type: "file", ...attributes });
  input.addEventListener("change", () => {
    if (input.files?.length) chosen([...input.files]);
    input.value = "";
  });
  return html("label", { class: style }, label, input);
}

/** The first cell of each row names it. */
export function table(name: string, header: Cell[], rows: Cell[][]): HTMLElement {
  const head = html("tr", {}, ...header.map((each) => html("th", { scope: "col" }, each)));
  return tableGroup(name, "", html("thead", {}, head), html("tbody", {}, ...rows.map(namedRow)));
}

export function words(...names: string[]): string[] {
  return names.map((name) => say(`moderation.${name}`));
}

/** An item's origin goes wherever its name does. */
export function named(item: Item): HTMLElement {
  return html("span", {}, item.label, " ", html("small", {}, item.origin));
}

export function nameOf(marker: Marker): string {
  return marker.name.trim() || say("moderation.unnamed");
}

export function folded(summary: Cell, ...content: Node[]): HTMLDetailsElement {
  return html("details", {}, html("summary", {}, summary), ...content);
}

export function sentences(texts: string[]): HTMLElement[] {
  return texts.map((text) => html("p", { class: "error" }, text));
}
