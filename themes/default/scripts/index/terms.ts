/** How text is cut into the terms that are searched. Case and accents make no difference. */

export const WORDS = /[\p{L}\p{N}\p{M}]+/gu;
const MOST_REPEATS = 4;

export function term(word: string): string {
  const lower = word.toLowerCase();
  return /^\w+$/.test(lower) ? lower : lower.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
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
