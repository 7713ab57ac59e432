/** What the class view shows. */

import type { Activity, Question } from "../activity";
import { button, html } from "../dom";
import { inTotal, isMarked, outOf } from "../marking/worth";
import { say } from "../settings";
import { tablePanel } from "../stepper/panels";
import { inWords, showReport, titleOf } from "../work/report";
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
  const table = html(
    "table",
    {},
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
  const group = { class: "table marks-table", role: "group", tabindex: 0 };
  return [
    html("div", { ...group, "aria-label": say("class.marks") }, table),
    html("p", { class: "small" }, say("class.legend")),
  ];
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
  const table = tablePanel({ caption: say("class.mistakes"), header, rows });
  table.querySelector("caption")?.remove();
  return table;
}

/** Journals, predictions and written answers: shown, and never marked here. */
export function writingSections(students: Student[], all: Activity[]): HTMLElement[] {
  const sectionOf = ({ kind }: Activity) => {
    if (kind === "journal") return "journals";
    return ["prediction", "predict", "stepper"].includes(kind) ? "predictions" : "written";
  };
  const answersTo = ({ id, edition }: Activity) =>
    students.flatMap(({ name, entries }) => {
      const entry = entries.get(id);
      const note = entry?.edition === edition ? "" : `\n(${say("class.changed")})`;
      return entry?.answer.length ? [[name, inWords(entry.answer) + note]] : [];
    });
  const unmarked = all.filter((each) => !isMarked(each) && each.kind !== "reveal");
  return ["journals", "predictions", "written"].flatMap((section) => {
    const shown = unmarked
      .filter((each) => sectionOf(each) === section && (each.label || answersTo(each).length > 0))
      .map((each) => answersList(each, answersTo(each), section === "journals"));
    return shown.length > 0 ? [html("h2", {}, say(`class.${section}`)), ...shown] : [];
  });
}

/** A list is made when it is first opened, since a large class has thousands of answers. */
function answersList(activity: Activity, answers: string[][], open: boolean): HTMLElement {
  const title = activity.label ? `${titleOf(activity)}. ${activity.asked}` : activity.asked;
  const details = html("details", {}, html("summary", {}, `${title} (${answers.length})`));
  const { key } = activity as Question;
  const fill = () => {
    if (details.children.length > 1) return;
    const items = answers.flatMap(([name, text]) => [html("dt", {}, name), html("dd", {}, text)]);
    details.append(
      key ? html("p", { class: "small" }, say("class.key", { key })) : "",
      items.length > 0 ? html("dl", {}, ...items) : html("p", {}, say("class.nobody")),
    );
  };
  details.addEventListener("toggle", fill);
  details.open = open;
  if (open) fill();
  return details;
}
