/** The class view: project files in; marks, mistakes and journals out. Nothing is stored or sent. */

import type { Activity } from "./activity";
import { asCsv } from "./class/csv";
import { Marker } from "./class/marker";
import { Roll } from "./class/roll";
import { marksTable, mistakesTable } from "./class/tables";
import { writingSections } from "./class/writing";
import { button, dataOf, download, find, html, radios } from "./dom";
import { say } from "./settings";
import type { Lesson } from "./work/project";

const block = find(document, ".class-view");
const { lesson, activities } = dataOf<{ lesson: Lesson; activities: Activity[] }>(block);
const roll = new Roll(lesson);
const marker = new Marker(activities, drawMarks);

const input = html("input", { type: "file", multiple: "" });
const [status, running] = [html("p", { role: "status" }), html("p", { class: "small" })];
const problems = html("ul", { class: "error" });
const [marks, mistakes, writing] = [html("div"), html("div"), html("div")];
const which = radios([[say("class.last")], [say("class.first")]]);
const whichGroup = html(
  "div",
  { role: "radiogroup", "aria-label": say("class.which") },
  ...which.labels,
);
const exporter = button(
  say("class.export"),
  () => {
    download(`${lesson.id}-class.csv`, asCsv(roll.students, activities, marker), "text/csv");
  },
  "primary",
);
const clearer = button(say("class.clear"), () => {
  roll.clear();
  void add([]);
  input.focus();
});
const results = html(
  "div",
  { hidden: "" },
  html("div", { class: "buttons" }, exporter, clearer),
  running,
  html("h2", {}, say("class.marks")),
  whichGroup,
  marks,
  html("h2", {}, say("class.mistakes")),
  html("p", { class: "small" }, say("class.mistakes_about")),
  mistakes,
  writing,
);

async function add(files: File[]): Promise<void> {
  const faults = await roll.add(files);
  const count = roll.students.length;
  status.textContent = say(count === 1 ? "class.count_one" : "class.count", { count });
  problems.replaceChildren(...faults.map((fault) => html("li", {}, fault)));
  results.hidden = count === 0;
  writing.replaceChildren(...writingSections(roll.students, activities));
  marker.setClass(roll.students);
}

/** Redrawn as Python's marks come in, so whichever name has the focus gets it back. */
function drawMarks(): void {
  const focused = [...marks.querySelectorAll("button, .table")].indexOf(
    document.activeElement as Element,
  );
  const scrolled = marks.querySelector(".table");
  const [left, top] = [scrolled?.scrollLeft ?? 0, scrolled?.scrollTop ?? 0];
  marks.replaceChildren(...marksTable(roll.students, activities, marker));
  if (left || top) marks.querySelector(".table")?.scrollTo(left, top);
  marks.querySelectorAll<HTMLElement>("button, .table")[focused]?.focus({ preventScroll: true });
  mistakes.replaceChildren(mistakesTable(roll.students, activities, marker));
  running.textContent = marker.news;
  // A file with gaps in it would pass for the class's marks.
  exporter.setAttribute("aria-disabled", String(marker.busy));
}

which.labels[0]?.querySelector("input")?.click();
whichGroup.addEventListener("change", () => marker.useFirst(which.chosen() === 1));
input.addEventListener("change", () => {
  void add([...(input.files ?? [])]);
  input.value = "";
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  void add([...(event.dataTransfer?.files ?? [])]);
});
const drop = html("label", { class: "drop" }, say("class.drop"), input);
find(block, ".screen").append(drop, status, html("div", { role: "alert" }, problems), results);
block.classList.add("live");
