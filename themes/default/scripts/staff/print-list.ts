/** The plan and the class size that the teacher's page is shown for. */

import { find, html } from "../dom";
import { say } from "../settings";
import { showPlan } from "./plan";

const SIZE = "lessonpress class size";

export function startPrintList(list: HTMLElement): void {
  const plans = [...list.querySelectorAll<HTMLDetailsElement>("details")];
  const choices = html("div", { class: "choices" });
  if (plans.length > 1) choices.append(planChooser(plans));
  else if (plans[0]) showPlan(plans[0], plans);
  choices.append(sizeField(plans));
  find(list, "h2").after(choices);
}

function planChooser(plans: HTMLDetailsElement[]): HTMLElement {
  const options = plans.map((plan) =>
    html("option", { value: plan.dataset.plan }, find(plan, "summary").textContent ?? ""),
  );
  const chooser = html("select", {}, ...options);
  const address = new URL(location.href);
  const asked = plans.findIndex((plan) => plan.dataset.plan === address.searchParams.get("plan"));
  chooser.selectedIndex = Math.max(asked, 0);
  const show = () => showPlan(plans[chooser.selectedIndex] as HTMLDetailsElement, plans);
  chooser.addEventListener("change", () => {
    show();
    address.searchParams.set("plan", chooser.value);
    history.replaceState(null, "", address);
  });
  show();
  return html("label", {}, html("span", {}, say("print.plan")), chooser);
}

function sizeField(plans: HTMLElement[]): HTMLElement {
  const field = html("input", { inputmode: "numeric", size: 4, autocomplete: "off" });
  const fault = html("span", { class: "small", role: "alert" });
  const counters = plans.map(counter);
  const count = () => {
    const typed = field.value.trim();
    const size = /^\d{1,3}$/.test(typed) ? Number(typed) : 0;
    fault.textContent = typed && !size ? say("print.bad_size") : "";
    for (const each of counters) each(size);
  };
  field.addEventListener("input", count);
  try {
    field.value = localStorage.getItem(SIZE) ?? "";
    field.addEventListener("change", () => localStorage.setItem(SIZE, field.value));
  } catch {
    // A browser that keeps nothing asks for the size on each visit.
  }
  count();
  return html("label", {}, html("span", {}, say("print.class_size")), field, fault);
}

/** What it returns fills in the copies for a class of some size, or for 0 puts the rates back. */
function counter(plan: HTMLElement): (size: number) => void {
  const rows = [...plan.querySelectorAll<HTMLElement>("tbody tr:not(.some)")].map((row) => {
    const cell = find(row, ".copies");
    const [serves, sheets] = [Number(row.dataset.serves), Number(row.dataset.sheets)];
    return { cell, rate: cell.textContent, serves, sheets };
  });
  return (size) => {
    let total = 0;
    for (const { cell, rate, serves, sheets } of rows) {
      const copies = serves ? Math.ceil(size / serves) : 1;
      cell.textContent = size ? String(copies) : rate;
      total += copies * sheets;
    }
    find(plan, ".total").textContent = size && total ? say("print.total", { sheets: total }) : "";
  };
}
