/** How text is cut into the terms that are searched. Case and accents make no difference. */

import { distance } from "fastest-levenshtein";

export const WORDS = /[\p{L}\p{N}\p{M}]+/gu;
const MOST_REPEATS = 4;

export function term(word: string): string {
  const lower = word.toLowerCase();
  return /^\w+$/.test(lower) ? lower : lower.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

/** Two letters swapped, or a letter or two wrong in a longer word. The first is seldom wrong. */
export function isSlipFor(typed: string, meant: string): boolean {
  if (typed.length < 4 || /\d/.test(typed) || typed[0] !== meant[0]) return false;
  const at = typed.split("").findIndex((letter, index) => letter !== meant[index]);
  const swapped = typed.slice(0, at) + typed[at + 1] + typed[at] + typed.slice(at + 2);
  const slips = typed.length > 9 ? 2 : typed.length > 4 ? 1 : 0;
  return swapped === meant || distance(typed, meant) <= slips;
}

/** Further repeats of a word barely change a lesson's rank, and would be most of the work. */
export function wordsOf(text: string): string[] {
  const counts = new Map<string, number>();
  return (text.match(WORDS) ?? []).filter((word) => {
    const count = counts.get(word) ?? 0;
    counts.set(word, count + 1);
    return count < MOST_REPEATS;
  });
}
