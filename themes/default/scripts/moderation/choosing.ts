/** Which work is being moderated. */

import { html, radios } from "../dom";
import { say } from "../settings";
import { MOST_SCRIPTS, type Saved } from "./file";
import { kit } from "./kit";
import { given, hasScripts } from "./marker";
import { openScan, readable, SCAN_TYPES, scanned } from "./scans";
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
  const own = ownScripts(sitting, update);
  own.hidden = sitting.set !== "own";
  const at = sets.findIndex(([set]) => set === sitting.set);
  choice.labels[Math.max(at, 0)]?.querySelector("input")?.toggleAttribute("checked");
  const group = html("fieldset", {}, html("legend", {}, say("moderation.which")), ...choice.labels);
  group.addEventListener("change", () => {
    sitting.set = sets[choice.chosen()]?.[0] ?? "own";
    update();
  });
  return html("div", { class: "choosing" }, group, own);
}

function ownScripts(sitting: Sitting, update: () => void): HTMLElement {
  const count = html("input", { type: "number", min: 1, max: MOST_SCRIPTS, required: "" });
  typedInto(count, String(sitting.scripts), () => {
    if (count.reportValidity()) sitting.scripts = count.valueAsNumber;
    update();
  });
  const faults = html("div", { role: "alert" });
  const attributes = { multiple: "", accept: SCAN_TYPES.join() };
  const scans = filePicker(say("moderation.open_scans"), attributes, (files) => {
    faults.replaceChildren(...sentences(addScans(files, sitting)));
    count.value = String(sitting.scripts);
    update();
  });
  const fields = [
    field(say("moderation.count"), count),
    field(say("moderation.batch"), batchName(sitting, update)),
  ];
  const about = html("p", { class: "small" }, say("moderation.own_about"));
  return html("div", {}, about, html("div", { class: "in-a-row" }, ...fields), scans, faults);
}

/** A first name covers the levels given so far. A later one may mean other scripts, so it asks. */
function batchName(sitting: Sitting, update: () => void): HTMLElement {
  let was = sitting.batch;
  const under = (name: string) =>
    sitting.local.filter((each) => hasScripts(each) && each.batch === name);
  const input = typedInto(html("input", { maxlength: 60, name: "batch" }), was, (name) => {
    sitting.nameBatch(name.trim(), was ? [] : under(sitting.batch));
    update();
  });
  input.addEventListener("change", () => {
    const renamed = was && was !== sitting.batch ? under(was) : [];
    if (renamed.length && confirm(say("moderation.rename", { was, now: sitting.batch }))) {
      sitting.nameBatch(sitting.batch, renamed);
      update();
    }
    was = sitting.batch;
  });
  return input;
}

/** They follow any that are open. If one cannot be shown none is, or the rest would be misnumbered. */
function addScans(files: File[], sitting: Sitting): string[] {
  const [[sound, told], first] = [readable(files), scanned(sitting.items)];
  const last = first + sound.length;
  if (last > MOST_SCRIPTS) told.push(say("moderation.too_many", { count: MOST_SCRIPTS }));
  if (told.length) return told;
  const isJudged = given(sitting.mine, sitting.items.slice(first, last)) > 0;
  if (isJudged && !confirm(say("moderation.same_scripts", { first: first + 1, last }))) return [];
  sitting.scripts = Math.max(last, sitting.everyone.length ? sitting.scripts : 1);
  for (const [at, item] of sitting.items.slice(first, last).entries()) {
    openScan(item, sound.slice(at, at + 1));
  }
  return [];
}
