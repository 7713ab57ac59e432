/** Where a student sees their progress, and what has become of their work. */

import type { Activity } from "../activity";
import { button, html } from "../dom";
import { say } from "../settings";
import { changesIn } from "./changes";
import { WorkDialog } from "./dialog";
import type { KeptWork } from "./work";

export function startWorkPanel(home: HTMLElement, work: KeptWork, activities: Activity[]): void {
  const dialog = new WorkDialog(work, activities);
  const tasks = activities.filter(({ label }) => label);
  const kept = html("p", { class: "small" });
  const notices = html("div", { role: "status" });
  const meter = html("progress", { max: tasks.length, "aria-labelledby": "progress" });
  const progress = html("span", { id: "progress" });
  const open = button(say("work.open_panel"), () => dialog.open());
  home.replaceChildren(kept, notices);
  document.documentElement.classList.add("with-work-bar");
  document.body.append(
    html(
      "aside",
      { class: "work-bar", "aria-label": say("work.title") },
      tasks.length > 0 && html("div", {}, progress, meter),
      open,
    ),
    dialog.element,
  );

  const show = () => {
    const done = tasks.filter((task) => work.isDone(task)).length;
    const right = tasks.filter((task) => work.slot(task).entry.result?.right).length;
    const counts = [say("work.progress", { done, count: tasks.length })];
    if (right > 0) counts.push(say("work.right", { right }));
    progress.textContent = work.alarm || counts.join(" · ");
    meter.value = done;
    kept.textContent = work.where;
    const news = [...work.notices, ...changesIn(work.project, activities)];
    if (notices.textContent === news.join("")) return;
    notices.replaceChildren(...news.map((text) => html("p", { class: "notice" }, text)));
  };
  show();
  work.addEventListener("changed", show);
  warnBeforeClosing(work);
}

function warnBeforeClosing(work: KeptWork): void {
  let followedAt = 0;
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) followedAt = Date.now();
  });
  addEventListener("beforeunload", (event) => {
    const atRisk = work.atRisk(Date.now() - followedAt < 1000);
    if (atRisk && work.project.unexported) event.preventDefault();
  });
}
