/**
 * A project in the 4,096 characters that SCORM 1.2 allows: its format's number, then deflated JSON
 * in base64. Nothing in it depends on the lesson's text, so it outlasts a new package.
 */

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { Entry } from "../work/project";

const LIMIT = 4096;
const FORMAT = "1";

/** An entry without its question, which the page has. */
const Row = v.omit(Entry, ["asked"]);
/** Stands in for an entry that did not fit, and keeps what it earned. */
const Stub = v.object({ id: v.string(), print: v.number(), marks: v.number(), done: v.boolean() });
const Suspended = v.object({
  attempt: v.string(),
  /** Moodle sends only what has changed, so a retry must differ from the try that failed. */
  saved: v.number(),
  rows: v.array(Row),
  stubs: v.array(Stub),
});
export type Row = v.InferOutput<typeof Row>;
export type Stub = v.InferOutput<typeof Stub>;
export type Suspended = v.InferOutput<typeof Suspended>;

export function whole(entry: Row): Row {
  return v.parse(Row, entry);
}

/** Without the history of its tries. The first is kept, since a teacher may mark it. */
export function brief(entry: Row): Row {
  const checks = entry.checks.filter((_, at, all) => at === 0 || at === all.length - 1);
  return whole({ ...entry, checks, earlier: [], slips: undefined });
}

/** Tells one state of an entry from another. */
export function printOf(entry: Row): number {
  const bytes = strToU8(JSON.stringify(whole(entry)));
  return bytes.reduce((sum, byte) => (sum * 257 + byte) % 999_999_937, 0);
}

/** As much as fits: every task's marks, then the shortest answers, then their histories. */
export function fitted(start: Suspended, entries: Row[], stubOf: (row: Row) => Stub): Suspended {
  const fits = (tried: Suspended) => encode(tried).length <= LIMIT;
  const all = { ...start, rows: entries.map(whole) };
  if (fits(all)) return all;
  const length = (entry: Row) => JSON.stringify(brief(entry)).length;
  const shortest = entries.toSorted((a, b) => length(a) - length(b));
  let forms = new Map<string, Row | Stub>();
  let best = start;
  for (const form of [stubOf, brief, whole]) {
    for (const entry of shortest) {
      const more = new Map(forms).set(entry.id, form(entry));
      const rows = [...more.values()].filter((each) => "answer" in each);
      const stubs = [...start.stubs, ...[...more.values()].filter((each) => "print" in each)];
      const tried = { ...start, rows, stubs };
      if (fits(tried)) [forms, best] = [more, tried];
    }
  }
  return best;
}

/** The entries whose answers did not fit, and those that lost only their history. */
export function cutFrom(work: Row[], rows: Row[]): { answers: Row[]; histories: Row[] } {
  const prints = new Map(rows.map((row) => [row.id, printOf(row)]));
  const cut = work.filter((entry) => prints.get(entry.id) !== printOf(entry));
  const answers = cut.filter(({ id }) => !prints.has(id));
  return { answers, histories: cut.filter((entry) => !answers.includes(entry)) };
}

export function encode(suspended: Suspended): string {
  return FORMAT + btoa(strFromU8(deflateSync(strToU8(JSON.stringify(suspended))), true));
}

/** Throws if it is damaged, or from a newer Lessonpress. */
export function decode(text: string): Suspended {
  if (!text.startsWith(FORMAT)) throw new Error("another format");
  const bytes = inflateSync(strToU8(atob(text.slice(FORMAT.length)), true));
  return v.parse(Suspended, JSON.parse(strFromU8(bytes)));
}
