/** The front page. Its filters work without this, which adds search, a count and an address. */

import { button, find, html } from "./dom";
import { resultFor } from "./index/results";
import { Search } from "./index/search";
import { say } from "./settings";

const PAGE = 20;
const form = find(document, ".finder") as HTMLFormElement;
const query = find(form, "[name=q]") as HTMLInputElement;
const status = find(form, "[role=status]");
const units = [...document.querySelectorAll<HTMLElement>(".lessons > section")];
const entries = [...document.querySelectorAll<HTMLElement>("[data-tags]")];
const list = html("ol");
const more = button(say("index.more"), showMore);
const results = html(
  "section",
  {},
  html("h2", { class: "unseen" }, say("index.results")),
  list,
  more,
);
const search = new Search(entries, () => query.value.trim() && show(shown));
let shown = PAGE;

function chosen(): [string, string][] {
  return [...new FormData(form)].flatMap(([name, value]) => (value ? [[name, `${value}`]] : []));
}

function show(count = PAGE): void {
  shown = count;
  const tags = chosen().flatMap(([name, tag]) => (name === "q" ? [] : [tag]));
  for (const entry of entries) {
    entry.hidden = !tags.every((tag) => entry.dataset.tags?.split(" ").includes(tag));
  }
  const searching = query.value.trim() !== "";
  for (const unit of units) unit.hidden = searching || !unit.querySelector("li:not([hidden])");
  results.hidden = !searching;
  const told = searching ? showResults() : counted(entries.filter((each) => !each.hidden).length);
  if (status.textContent !== told) status.textContent = told; // Or it would be read out again.
}

function showResults(): string {
  search.start();
  const { hits, near } = search.find(query.value, (entry) => !entry.hidden);
  list.replaceChildren(...hits.slice(0, shown).map(resultFor));
  more.hidden = hits.length <= shown;
  if (search.waiting) return say("index.searching");
  const notes = [near && say("index.near"), search.missing > 0 && say("index.missing")];
  return [counted(hits.length), ...notes].filter(Boolean).join(" ");
}

function showMore(): void {
  const first = shown;
  show(shown + PAGE);
  list.children[first]?.querySelector("a")?.focus();
}

function counted(count: number): string {
  const words =
    count === 0 ? "none" : count < entries.length ? "some" : count > 1 ? "all" : "all_one";
  return say(`index.${words}`, { count, total: entries.length });
}

/** So that Back returns to it, and a teacher can pass it on. */
function keepInAddress(): void {
  const address = new URL(location.href);
  address.search = new URLSearchParams(chosen()).toString();
  history.replaceState(null, "", address);
}

function takeFromAddress(): void {
  const asked = new URLSearchParams(location.search);
  query.value = asked.get("q") ?? "";
  for (const select of form.querySelectorAll("select")) {
    select.value = asked.get(select.name) ?? "";
    select.selectedIndex = Math.max(select.selectedIndex, 0); // The course may have changed since.
  }
  for (const box of form.querySelectorAll<HTMLInputElement>("[type=checkbox]")) {
    box.checked = asked.get(box.name) === box.value;
  }
}

function changed(): void {
  show();
  keepInAddress();
}

const lessons = find(document, ".lessons");
lessons.append(results);
lessons.classList.remove("unscripted");
find(form, ".query").hidden = false;
query.addEventListener("focus", () => search.start());
form.addEventListener("input", changed);
form.addEventListener("reset", () => setTimeout(changed)); // The event comes before the change.
form.addEventListener("submit", (event) => event.preventDefault());
takeFromAddress();
show();
