/** Scans of the school's own scripts. They stay in this tab's memory, and their names are not used. */

import { html } from "../dom";
import { say } from "../settings";
import type { Item } from "./kit";

const PDF = "application/pdf";
export const SCAN_TYPES = ["image/png", "image/jpeg", "image/webp", "image/gif", PDF];
const opened = new Map<string, { address: string; isPdf: boolean }[]>();

/** In the order of their names, and a sentence on each that a browser cannot show. */
export function readable(files: File[]): [File[], string[]] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const sound = files.filter((file) => SCAN_TYPES.includes(file.type));
  const others = files.filter((file) => !sound.includes(file));
  sound.sort((first, second) => compare(first.name, second.name));
  return [sound, others.map((file) => say("moderation.not_a_scan", { file: file.name }))];
}

export function openScan(item: Item, pages: File[]): void {
  for (const { address } of opened.get(item.id) ?? []) URL.revokeObjectURL(address);
  const shown = pages.map((file) => ({
    address: URL.createObjectURL(file),
    isPdf: file.type === PDF,
  }));
  opened.set(item.id, shown);
}

/** How many scripts there are, up to the last that has a scan. */
export function scanned(items: Item[]): number {
  return items.map((item) => opened.has(item.id)).lastIndexOf(true) + 1;
}

export function scanOf(item: Item): HTMLElement[] {
  return (opened.get(item.id) ?? []).flatMap(({ address, isPdf }, index) => {
    const title = say("moderation.scan", { item: item.label, number: index + 1 });
    const shown = isPdf
      ? html("iframe", { class: "scan", src: address, title })
      : html("img", { class: "scan", src: address, alt: title });
    const fault = html("p", { class: "error" }, say("moderation.not_a_scan", { file: title }));
    shown.addEventListener("error", () => shown.replaceWith(fault));
    const link = { class: "small", href: address, target: "_blank" };
    return [shown, html("a", link, say("moderation.enlarge"))];
  });
}
