/** Marks a question. The students' page and the class view both call this. */

import type { Expected, Marking, Pairs } from "../activity";
import { say } from "../settings";
import { readNumber, readPoint, Unclear } from "./numbers";
import { compareWords } from "./words";

export interface Verdict {
  state: "empty" | "unfinished" | "unclear" | "wrong" | "right";
  /** Of the marks, from 0 to 1. */
  share: number;
  /** The labels of the fields that are not right. */
  wrong: string[];
  /** Which of the foreseen mistakes this is, or -1. */
  mistake: number;
  advice: string;
}

type Match = boolean | "short" | "rounded" | Unclear;

export function markQuestion(kind: string, { right, mistakes }: Marking, answer: Pairs): Verdict {
  const given = new Map(answer);
  const match = ([label, expected]: [string, Expected]) =>
    compare(given.get(label) ?? "", expected);
  const matches = right.map(match);
  const wrong = right.filter((_, at) => matches[at] !== true).map(([label]) => label);
  const inParts = kind === "table" || kind === "sort";
  const share = inParts ? 1 - wrong.length / right.length : Number(wrong.length === 0);
  const verdict = (state: Verdict["state"], advice = "", mistake = -1) => {
    return { state, share, wrong, mistake, advice };
  };

  const blank = right.filter(([label]) => !given.get(label)?.trim());
  if (blank.length === right.length) return verdict("empty", say("response.empty"));
  if (wrong.length === 0) return verdict("right");
  const unclear = matches.findIndex((each) => each instanceof Unclear);
  if (unclear >= 0) {
    const [label, { message }] = [right[unclear]?.[0], matches[unclear] as Unclear];
    return verdict("unclear", label ? `${label}: ${message}` : message);
  }
  if (inParts && blank.length > 0) return verdict("unfinished", say("response.unfinished"));

  // A letter may match by chance, so a mistake with numbers is named only if one of those matches.
  const mistake = mistakes.findIndex(({ answer: fields }) => {
    const found = fields.filter((field) => match(field) === true);
    const numeric = ([, { numbers }]: [string, Expected]) => numbers.length > 0;
    const explains = wrong.every((label) => found.some(([each]) => each === label));
    const telling = fields.some(numeric) ? found.some(numeric) : found.length > 0;
    return telling && (explains || found.length === fields.length);
  });
  let advice = "";
  if (matches.every(Boolean)) {
    advice = say(matches.includes("short") ? "response.places" : "response.rounding");
  } else if (kind === "choices" && wrong.every((label) => !given.has(label))) {
    advice = say("response.too_few");
  } else if (inParts || kind === "order") {
    advice = say("response.partly", { right: right.length - wrong.length, count: right.length });
  }
  return verdict("wrong", advice, mistake);
}

function compare(typed: string, expected: Expected): Match {
  if (!expected.typed) return typed.trim() === expected.text;
  if (!typed.trim()) return false;
  const { numbers, tolerances, unit } = expected;
  if (numbers.length === 0) {
    return compareWords(typed, expected.text, expected.ordered);
  }
  const read = numbers.length > 1 ? readPoint(typed, numbers.length) : readNumber(typed, unit);
  if (read instanceof Unclear) return read;
  const fractions =
    numbers.length === 1 && [typed, expected.text].every((e) => /\d ?\/ ?\d/.test(e));
  const each = [read].flat().map(({ value, places }, at): Match => {
    const off = Math.abs(value - (numbers[at] ?? 0));
    const within = tolerances[at] ?? 0;
    // 13/24 is within rounding of 6/11, but is another fraction. An author's own tolerance is wider.
    if (fractions && within <= 0.00501) return off < 1e-9;
    if (off <= within) return true;
    return places > 0 && off < 10 ** -places && (10 ** -places > 2 * within ? "short" : "rounded");
  });
  return each.every(Boolean) && (each.find((match) => match !== true) ?? true);
}
