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
  const [bare, typedUnit] = withoutUnit(tidied(typed).replace(/^.*[=≈] ?/, ""));
  if (typedUnit && /\d/.test(bare) && !sameUnit(typedUnit, unit)) {
    return new Unclear(say(unit ? "response.other_unit" : "response.no_unit", { unit }));
  }
  const text = bare.replace(/^\((.*)\)$/, "$1");
  const [, sign = "", digits = ""] = /^([+-]?) ?(.*)$/s.exec(text) ?? [];
  const made = (value: number, places = 0) =>
    Number.isFinite(value)
      ? { value: sign === "-" ? -value : value, places }
      : new Unclear(say("response.not_a_number", { typed }));

  const fraction = /^(?:(\d+) )?(\d*\.?\d+) ?\/ ?(\d*\.?\d+)$/.exec(digits);
  if (fraction) return made(Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]));
  // Money has no third decimal place, so $1,250 is not in doubt.
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits) && !/\p{Sc}/u.test(unit)) {
    const [large, small] = ["", "."].map((mark) => sign + Number(digits.replace(",", mark)));
    return new Unclear(say("response.ambiguous", { typed, large, small }));
  }
  const plain = /^[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?$/.test(digits)
    ? digits.replace(/[, ]/g, "")
    : digits.replace(/^(\d*),(\d+)$/, "$1.$2");
  const decimal = /^(?:\d+|(?=\.\d))(?:\.(\d*))?(?:[eE][+-]?\d+)?$/.exec(plain);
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
    .replace(/(?<=\d)[²³]/g, "^$&")
    .normalize("NFKC")
    .replace(/[−–—]/g, "-")
    .replace(/[⁄÷]/g, "/")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(?<=[\d)\p{L}])\.$/u, "");
}

/** The number, and the currency sign and words around it. */
function withoutUnit(text: string): [string, string] {
  const around = /^([+-]?)(\p{Sc}?) ?(.*?\d\.?)(?: ?((?![eE][+-]?\d+$)[\p{L}\p{Sc}%°].*))?$/u;
  const [, sign, money, number, unit = ""] = around.exec(text) ?? [];
  return number ? [`${sign}${number}`, `${money} ${unit}`.trim()] : [text, ""];
}

/** Any part of the unit will do, or "min" for "minutes". Capitals matter only where the key has them, as in mW. */
function sameUnit(typed: string, unit: string): boolean {
  const words = (text: string) =>
    (/\p{Lu}/u.test(unit) ? text : text.toLowerCase())
      .normalize("NFKC")
      .replace(/[°^]|(?<=\p{L}{3})s\b/gu, "")
      .split(" ");
  const fits = (word: string) =>
    words(unit).some((each) => each === word || (word.length > 2 && each.startsWith(word)));
  return unit !== "" && words(typed).every((word) => !word || fits(word));
}
