/** How text is cut into the terms that are searched. Case and accents make no difference. */

export const WORDS = /[\p{L}\p{N}\p{M}]+/gu;

export function term(word: string): string {
  const lower = word.toLowerCase();
  return /^\w+$/.test(lower) ? lower : lower.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

export function wordsOf(text: string): string[] {
  return text.match(WORDS) ?? [];
}
