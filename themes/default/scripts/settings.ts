/** What the page tells its script: design tokens, interface words, and where Python is. */

import { find } from "./dom";

interface Settings {
  tokens: {
    colours: Record<"ink" | "muted" | "grid", string>;
    groups: string[];
    shapes: [number, number][][];
    dashes: number[][];
    fills: number[];
    shades: number[];
  };
  words: Record<string, Record<string, string>>;
  runtime: string[];
  code: string[];
}

export const settings: Settings = JSON.parse(find(document, "#settings").textContent ?? "");

/** `say("stepper.position", { number: 1, count: 5 })` */
export function say(name: string, values: object = {}): string {
  const [section = "", key = ""] = name.split(".");
  const words = settings.words[section]?.[key] ?? name;
  return words.replace(/\{(\w+)\}/g, (_, value) => String(Reflect.get(values, value)));
}
