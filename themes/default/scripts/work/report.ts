/** A project laid out to be read or printed. */

import type { Activity, Pairs } from "../activity";
import { button, find, html } from "../dom";
import { say } from "../settings";
import { casesTable } from "./cases-table";
import type { Entry, Project } from "./project";

/** What to say of an answer: the student's own page and the class view each have their verdict. */
type Verdicts = (activity: Activity, entry: Entry) => string | undefined;

export function titleOf({ label, asked }: Activity): string {
  return label ? say("report.question", { label }) : asked;
}

export function inWords(answer: Pairs, between = "\n"): string {
  return answer.map(([label, value]) => (label ? `${label}: ${value}` : value)).join(between);
}

/** Shows the report in place of the page, until the reader goes back. */
export function showReport(project: Project, activities: Activity[], verdicts: Verdicts): void {
  const [main, opener, scrolled] = [find(document, "main"), document.activeElement, scrollY];
  const name = project.name.trim() || say("report.no_name");
  const heading = html("h1", { tabindex: -1 }, say("report.title", project.lesson));
  const back = () => {
    report.remove();
    document.body.classList.remove("reporting");
    if (opener instanceof HTMLElement) opener.focus();
    scrollTo(0, scrolled);
  };
  const entries = new Map(project.work.map((entry) => [entry.id, entry]));
  const current = activities.flatMap((activity) => {
    const entry = entries.get(activity.id);
    entries.delete(activity.id);
    if (!entry && !activity.label) return [];
    return [section(titleOf(activity), activity, entry, entry && verdicts(activity, entry))];
  });
  const removed = [...entries.values()].map((entry) =>
    section(say("report.removed"), { ...entry, kind: "", marks: null }, entry),
  );
  const report = html(
    "article",
    { class: "report" },
    heading,
    html(
      "p",
      {},
      say("report.by", {
        name,
        date: new Date(project.saved).toLocaleString(document.documentElement.lang, {
          dateStyle: "long",
          timeStyle: "short",
        }),
      }),
    ),
    html(
      "div",
      { class: "buttons" },
      button(say("report.print"), () => print(), "primary"),
      button(say("report.back"), back),
    ),
    ...current,
    ...removed,
  );
  main.append(report);
  document.body.classList.add("reporting");
  heading.focus();
  scrollTo(0, 0);
}

function section(title: string, activity: Activity, entry?: Entry, verdict?: string): HTMLElement {
  const given = (answer: Pairs) =>
    answer.length > 0 &&
    html(activity.kind === "lab" ? "pre" : "p", { class: "given" }, inWords(answer));
  const small = (text: string) => html("p", { class: "small" }, text);
  const head = [html("h2", {}, title), title !== activity.asked && html("p", {}, activity.asked)];
  if (!entry) return html("section", {}, ...head, small(say("report.unanswered")));
  const { answer, best, cases, checks, earlier } = entry;
  const stale = entry.edition !== activity.edition;
  const facts = [
    verdict,
    checks.length > 1 && say("report.tries", { count: checks.length }),
    entry.shown && say("report.shown"),
  ].filter(Boolean);
  const betterCode = best && best.code !== answer[0]?.[1] ? best.code : "";
  return html(
    "section",
    {},
    ...head,
    stale && small(say("report.earlier", entry)),
    given(entry.placed?.answer ?? answer),
    betterCode !== "" && small(say("report.best_code")),
    betterCode !== "" && given([["", betterCode]]),
    cases.length > 0 && casesTable(cases),
    facts.length > 0 && small(facts.join(" ")),
    ...earlier.flatMap((each) => [small(say("report.earlier", each)), given(each.answer)]),
  );
}
