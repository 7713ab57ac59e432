/** Makes the teacher's page follow one plan: its files, its timings, and its stages in order. */

import { dataOf, find, html } from "../dom";

export function showPlan(chosen: HTMLDetailsElement, plans: HTMLDetailsElement[]): void {
  for (const plan of plans) {
    plan.open = true;
    plan.hidden = plan !== chosen;
    find(plan, "summary").hidden = true;
    document.getElementById(`plan-${plan.dataset.plan}`)?.toggleAttribute("hidden", plan.hidden);
  }
  for (const stage of document.querySelectorAll<HTMLElement>("#stages > section")) {
    stage.hidden = true;
    stage.querySelector(".when")?.remove();
  }
  for (const [anchor, when] of dataOf<[string, string][]>(chosen)) {
    const stage = document.getElementById(anchor);
    if (!stage) continue;
    stage.hidden = false;
    if (when) find(stage, ".heading").append(html("span", { class: "aside when" }, when));
    stage.parentElement?.append(stage);
  }
}
