/** The class's marks, and its commonest mistakes. */

import type { Activity, Question } from "../activity";
import { button, html } from "../dom";
import { inTotal, isMarked, outOf } from "../marking/worth";
import { say } from "../settings";
import { tableGroup, textTable } from "../table";
import { showReport } from "../work/report";
import type { Marker } from "./marker";
import type { Mark } from "./marks";
import type { Student } from "./roll";

const MOST_MISTAKES = 15;
const MOST_NAMES = 12;

export function markInBrief(mark?: Mark): number | string {
  return mark ? (mark.marks ?? (mark.waiting ? "…" : "?")) : "–";
}

function totalOf(marks: (Mark | undefined)[]): number {
  return marks.reduce((sum, mark) => sum + (mark?.marks ?? 0), 0);
}

/** What the total is out of, and a student's total. */
export function totals(all: Activity[], marker: Marker): [number, (student: Student) => number] {
  const counted = all.filter((each) => isMarked(each) && inTotal(each, all));
  const most = counted.reduce((sum, activity) => sum + outOf(activity), 0);
  return [most, (student) => totalOf(counted.map((each) => marker.markOf(each, student)))];
}

function verdict(activity: Activity, mark?: Mark): string | undefined {
  const { key } = activity as Question;
  if (!mark) return key && say("class.key", { key });
  const given = say("class.given", { marks: mark.marks, most: outOf(activity) });
  return mark.marks === undefined || activity.kind === "lab"
    ? mark.words
    : `${given} ${mark.words}`;
}

export function marksTable(students: Student[], all: Activity[], marker: Marker): HTMLElement[] {
  const marked = all.filter(isMarked);
  const [most, total] = totals(all, marker);
  const grid = students.map((student) => marked.map((each) => marker.markOf(each, student)));
  const number = (value: number | string, style = "") =>
    html("td", { class: `number ${style}` }, String(value));
  const rows = students.map((student, row) => {
    const open = () =>
      showReport(student.project, all, (each) => verdict(each, marker.markOf(each, student)));
    const cells = marked.map((activity, column) => {
      const mark = grid[row]?.[column];
      const shown = student.entries.get(activity.id)?.shown ? "*" : "";
      const short = mark?.marks !== undefined && mark.marks < outOf(activity);
      return number(markInBrief(mark) + shown, short ? "short" : "");
    });
    const name = html("th", { scope: "row" }, button(student.name, open, "link"));
    return html("tr", {}, name, number(total(student)), ...cells);
  });
  const mean = (sum: number) => number((sum / students.length).toFixed(1));
  const heading = (title: string, marks: string, about?: string) =>
    html("th", { scope: "col", class: "number", title: about }, title, html("small", {}, marks));
  const table = tableGroup(
    say("class.marks"),
    "marks-table",
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        html("th", { scope: "col" }, say("class.student")),
        heading(say("class.total"), `/${most}`),
        ...marked.map((each) =>
          heading(
            each.label,
            inTotal(each, all) ? `/${outOf(each)}` : `(${outOf(each)})`,
            each.asked,
          ),
        ),
      ),
    ),
    html("tbody", {}, ...rows),
    html(
      "tfoot",
      {},
      html(
        "tr",
        {},
        html("th", { scope: "row" }, say("class.mean")),
        mean(students.map(total).reduce((sum, each) => sum + each, 0)),
        ...marked.map((_, column) => mean(totalOf(grid.map((marks) => marks[column])))),
      ),
    ),
  );
  return [table, html("p", { class: "small" }, say("class.legend"))];
}

export function mistakesTable(students: Student[], all: Activity[], marker: Marker): HTMLElement {
  const found = all.filter(isMarked).flatMap((activity) => {
    const makers = new Map<string, string[]>();
    for (const student of students) {
      for (const mistake of new Set(marker.markOf(activity, student)?.mistakes)) {
        makers.set(mistake, [...(makers.get(mistake) ?? []), student.name]);
      }
    }
    return [...makers].map(([mistake, names]) => ({ label: activity.label, mistake, names }));
  });
  if (found.length === 0) return html("p", {}, say("class.no_mistakes"));
  const rows = found
    .sort((first, second) => second.names.length - first.names.length)
    .slice(0, MOST_MISTAKES)
    .map(({ label, mistake, names }) => {
      const who = names.slice(0, MOST_NAMES).join(", ") + (names.length > MOST_NAMES ? " …" : "");
      return [label, mistake, String(names.length), who];
    });
  const header = ["question", "mistake", "students", "who"].map((name) => say(`class.${name}`));
  const table = textTable({ caption: say("class.mistakes"), header, rows });
  table.querySelector("caption")?.remove();
  return table;
}
