/** Numbers and positions as students type them. */

import { say } from "../settings";

/** What to ask the student, where their text cannot be read or could mean two things. */
export class Unclear {
  constructor(readonly message: string) {}
}

export interface Typed {
  value: number;
  /** How many decimal places were typed. */
  places: number;
}

/** `unit` holds the words that may stand before or after the number. */
export function readNumber(typed: string, unit = ""): Typed | Unclear {
  const text = withoutUnit(tidied(typed), unit).replace(/^\((.*)\)$/, "$1");
  const [, sign = "", digits = ""] = /^([+-]?) ?(.*)$/s.exec(text) ?? [];
  const made = (value: number, places = 0) =>
    Number.isFinite(value)
      ? { value: sign === "-" ? -value : value, places }
      : new Unclear(say("response.not_a_number", { typed }));

  const fraction = /^(?:(\d+) )?(\d*\.?\d+) ?\/ ?(\d*\.?\d+)$/.exec(digits);
  if (fraction) return made(Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]));
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) {
    const [large, small] = ["", "."].map((mark) => sign + Number(digits.replace(",", mark)));
    return new Unclear(say("response.ambiguous", { typed, large, small }));
  }
  const plain = /^[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?$/.test(digits)
    ? digits.replace(/[, ]/g, "")
    : digits.replace(/^(\d*),(\d+)$/, "$1.$2");
  const decimal = /^(?:\d+|(?=\.\d))(?:\.(\d*))?(?:e[+-]?\d+)?$/.exec(plain);
  return made(decimal ? Number(plain) : Number.NaN, decimal?.[1]?.length);
}

/** Knowing how many numbers there should be settles what each comma means. */
export function readPoint(typed: string, count: number): Typed[] | Unclear {
  const text = tidied(typed).replace(/^[([]\s*|\s*[)\]]$/g, "");
  for (const separator of [/;/, /, /, /,/, / and /, / /]) {
    const parts = text.split(separator);
    if (parts.length !== count) continue;
    const numbers = parts.map((part) => readNumber(part));
    return numbers.find((each) => each instanceof Unclear) ?? (numbers as Typed[]);
  }
  return new Unclear(say("response.not_a_point", { typed, count }));
}

function tidied(typed: string): string {
  return typed
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .replace(/[²³]/g, "^$&")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–—]/g, "-")
    .replace(/[⁄÷]/g, "/")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^(\p{L}+ ?)?[=≈] ?/u, "")
    .replace(/(?<=[\d)\p{L}])\.$/u, "");
}

function withoutUnit(text: string, unit: string): string {
  const allowed = tidied(unit).split(" ");
  const known = (word: string) =>
    allowed.some((each) => each.replace(/s$/, "") === word.replace(/s$/, ""));
  const words = /[^\d\s.,/+()-][^\s\d]*(?:(?<=\^)\d)?/g;
  return text.replace(words, (word) => (unit && known(word) ? "" : word)).trim();
}
