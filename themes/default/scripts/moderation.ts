/** The moderation page: judge, compare, record. Nothing leaves the browser. */

import { find, html } from "./dom";
import { choosing } from "./moderation/choosing";
import { comparing } from "./moderation/comparing";
import { addFiles } from "./moderation/intake";
import { judging } from "./moderation/judging";
import { element } from "./moderation/kit";
import { recording } from "./moderation/record";
import { Sitting } from "./moderation/sitting";
import { sentences } from "./moderation/widgets";
import { say } from "./settings";

const STEPS = ["judge", "compare", "record"];
const sitting = new Sitting();
const links = STEPS.map((name) => html("a", { href: `#${name}` }, say(`moderation.step_${name}`)));
const [choice, faults] = [html("div"), html("div", { role: "alert" })];
const panel = html("div", { class: "step", tabindex: -1 });

function drawStep(): void {
  const step = Math.max(STEPS.indexOf(location.hash.slice(1)), 0);
  for (const [at, link] of links.entries())
    link.setAttribute("aria-current", at === step ? "step" : "false");
  const drawers = [judging, comparing, recording];
  panel.replaceChildren(...(drawers[step]?.(sitting, redraw, add) ?? []));
}

/** Whatever had the focus is gone, so it goes to `focus`, or else to the top of the step. */
function redraw(focus?: string): void {
  choice.replaceChildren(choosing(sitting, drawStep));
  drawStep();
  (focus ? find(panel, focus) : panel).focus();
}

async function add(files: File[]): Promise<void> {
  const told = await addFiles(files, sitting);
  history.replaceState(null, "", "#compare");
  redraw();
  faults.replaceChildren(...sentences(told));
}

addEventListener("hashchange", () => {
  if (location.hash === "#main") return;
  faults.replaceChildren();
  drawStep();
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const onPicker = (event.target as Element).closest(".opener input");
  if (onPicker || !event.dataTransfer?.files.length) return;
  event.preventDefault();
  void add([...event.dataTransfer.files]);
});
addEventListener("beforeunload", (event) => sitting.unsaved.size && event.preventDefault());

document.documentElement.classList.add("moderating");
const steps = html("nav", { "aria-label": say("moderation.steps") }, ...links);
find(element, ".screen").append(choice, steps, faults, panel);
choice.append(choosing(sitting, drawStep));
drawStep();
