/** The class as a spreadsheet: marks first, then every answer. */

import Papa from "papaparse";
import type { Activity, Lab } from "../activity";
import { isMarked, outOf } from "../marking/worth";
import { say } from "../settings";
import { inWords, titleOf } from "../work/report";
import type { Marker } from "./marker";
import type { Student } from "./roll";
import { markInBrief, totals } from "./tables";

/** Text that a spreadsheet would take for a formula or a date, or strip of its zeros. */
const NOT_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r]|^\s*\d+\s*[/:-]\s*\d|^0\d|^\(\d[\d.,]*\)$/;

export function asCsv(students: Student[], all: Activity[], marker: Marker): string {
  const marked = all.filter(isMarked);
  const timed = marked.filter((each) => (each as Lab).minutes);
  const answered = all.filter(({ id }) =>
    students.some(({ entries }) => entries.get(id)?.answer.length),
  );
  const [most, total] = totals(all, marker);
  const header = [
    ...["student", "file", "saved", "total", "out_of"].map((name) => say(`class.${name}`)),
    ...marked.map((each) => `${titleOf(each)} /${outOf(each)}`),
    ...timed.map((each) => say("class.timed_column", { label: titleOf(each) })),
    say("class.shown_column"),
    ...answered.map((each) => say("class.answer_column", { label: titleOf(each) })),
  ];
  const rows = students.map((student) => {
    const { name, file, project, entries } = student;
    const marks = marked.map((each) => marker.markOf(each, student));
    return [
      ...[name, file, new Date(project.saved), total(student), most],
      ...marks.map((mark) => (mark ? markInBrief(mark) : null)),
      ...timed.map((each) => marker.markOf(each, student)?.timed),
      marked
        .filter(({ id }) => entries.get(id)?.shown)
        .map(titleOf)
        .join(", "),
      ...answered.map(({ id }) => {
        const { best, placed, answer = [] } = entries.get(id) ?? {};
        return best?.code ?? inWords(placed?.answer ?? answer);
      }),
    ];
  });
  // The byte-order mark tells Excel that this is UTF-8.
  return `\ufeff${Papa.unparse([header, ...rows], { escapeFormulae: NOT_TEXT, quotes: (value) => typeof value === "string" })}\r\n`;
}
