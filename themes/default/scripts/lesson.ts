/** Brings a page's interactive blocks to life. Each reads well without this. */

import { startChoice } from "./choice";
import { find } from "./dom";
import { startStepper } from "./stepper/stepper";

const kinds = { stepper: startStepper, choice: startChoice };

for (const [kind, start] of Object.entries(kinds)) {
  for (const block of document.querySelectorAll<HTMLElement>(`.interactive.${kind}`)) {
    start(find(block, ".screen"), JSON.parse(find(block, "script").textContent ?? ""));
    block.classList.add("live");
  }
}
