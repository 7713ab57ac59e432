/** Naming the groups of a run, which may start from centres that the student placed earlier. */

import type { Naming } from "../activity";
import type { Block } from "../block";
import { button, html } from "../dom";
import { attempt } from "../marking/placings";
import { python } from "../python/python";
import { pythonStatus } from "../python/status";
import { textInput } from "../response/inputs";
import { say } from "../settings";
import { Picture } from "../stepper/picture";
import { carry } from "./carry";

export function startNaming(block: Block, naming: Naming): void {
  const { screen, slot, signal } = block;
  const picture = new Picture({});
  const inputs = naming.groups.map((group) =>
    textInput(block, group, say("challenge.name_for", { group })),
  );
  const names = html("div", {}, ...inputs.map(({ element }) => element));
  const explanation = html("div", {}, ...block.note("explanation"));
  const read = () => inputs.flatMap((input) => input.read());
  const explain = () => explanation.toggleAttribute("hidden", read().length < inputs.length);
  names.addEventListener("input", () => {
    slot.update({ answer: read() });
    explain();
  });
  const sentence = html("p", { role: "status" });
  let [carried, ended, latest]: [string[][] | undefined, boolean, number] = [undefined, false, 0];

  /** Without the student's centres, or without Python, the lesson's own run stands in. */
  async function show(): Promise<void> {
    const mine = ++latest;
    if (carried && !python.ready) sentence.textContent = say("stepper.waiting");
    const reply = carried && (await attempt(naming, carried, ended));
    if (mine !== latest) return;
    const own = reply && "scene" in reply ? reply : undefined;
    picture.show(own?.scene ?? (ended ? naming.after : naming.scene));
    sentence.textContent = ended && naming.carry ? say("challenge.settled", naming.words) : "";
    names.hidden = !ended;
    run.setAttribute("aria-disabled", String(ended));
  }

  const run = button(
    say("challenge.run"),
    () => {
      ended = true;
      void show();
    },
    "primary",
  );
  const from = (fields: string[][]) => {
    carried = fields;
    void show();
  };
  const side = html(
    "div",
    { class: "telling" },
    naming.carry !== null && html("div", { class: "buttons" }, run),
    sentence,
    names,
    explanation,
  );
  screen.append(
    naming.carry ? carry(block, naming.carry, from) : "",
    html("div", { class: "stage" }, picture.element, side),
    naming.carry ? pythonStatus(signal, () => void show()) : "",
  );
  ended = !naming.carry || read().length > 0;
  explain();
  void show();
}
