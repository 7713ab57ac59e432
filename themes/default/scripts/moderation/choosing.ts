/** Which work is being moderated. */

import { html, radios } from "../dom";
import { say } from "../settings";
import { MOST_SCRIPTS, type Saved } from "./file";
import { kit } from "./kit";
import { openScan, readable, SCAN_TYPES } from "./scans";
import type { Sitting } from "./sitting";
import { field, filePicker, sentences, typedInto } from "./widgets";

/** `changed` redraws the step below, and leaves these controls as they are. */
export function choosing(sitting: Sitting, changed: () => void): HTMLElement {
  const core = kit.samples.filter((each) => each.core).length;
  const counts: [Saved["set"], number][] = [
    ["core", core],
    ["all", kit.samples.length > core ? kit.samples.length : 0],
    ["own", 1],
  ];
  const sets = counts.filter(([, count]) => count);
  const choice = radios(sets.map(([set, count]) => [say(`moderation.set_${set}`, { count })]));
  const update = () => {
    own.hidden = sitting.set !== "own";
    sitting.keep();
    changed();
  };
  const count = html("input", { type: "number", min: 1, max: MOST_SCRIPTS, required: "" });
  typedInto(count, String(sitting.scripts), () => {
    if (count.reportValidity()) sitting.scripts = count.valueAsNumber;
    update();
  });
  const batch = typedInto(html("input", { maxlength: 60 }), sitting.batch, (name) => {
    sitting.nameBatch(name);
    update();
  });
  const faults = html("div", { role: "alert" });
  const scans = filePicker(
    say("moderation.open_scans"),
    { multiple: "", accept: SCAN_TYPES.join() },
    (files) => {
      const [sound, told] = readable(files);
      if (sound.length > MOST_SCRIPTS)
        told.push(say("moderation.too_many", { count: MOST_SCRIPTS }));
      faults.replaceChildren(...sentences(told));
      if (told.length) return; // Leaving one out would shift the numbers of the rest.
      const judged = sitting.everyone.length > 0;
      sitting.scripts = Math.max(sound.length, judged ? sitting.scripts : 1);
      count.value = String(sitting.scripts);
      for (const [at, item] of sitting.items.entries()) openScan(item, sound.slice(at, at + 1));
      update();
    },
  );
  const own = html(
    "div",
    { hidden: sitting.set === "own" ? undefined : "" },
    html("p", { class: "small" }, say("moderation.own_about")),
    html(
      "div",
      { class: "in-a-row" },
      field(say("moderation.count"), count),
      field(say("moderation.batch"), batch),
    ),
    scans,
    faults,
  );
  const at = Math.max(
    0,
    sets.findIndex(([set]) => set === sitting.set),
  );
  choice.labels[at]?.querySelector("input")?.toggleAttribute("checked");
  const group = html("fieldset", {}, html("legend", {}, say("moderation.which")), ...choice.labels);
  group.addEventListener("change", () => {
    sitting.set = sets[choice.chosen()]?.[0] ?? "own";
    update();
  });
  return html("div", { class: "choosing" }, group, own);
}
