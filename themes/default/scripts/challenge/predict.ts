/** Moving a ring to where a centre will go. The first prediction is the one that is kept. */

import type { Predict } from "../activity";
import { type Block, Feedback } from "../block";
import { button, html } from "../dom";
import { say } from "../settings";
import { ControlView } from "../stepper/controls";
import { ringed } from "../stepper/dots";
import { Picture } from "../stepper/picture";
import type { XY } from "../stepper/types";

export function startPredict({ screen, slot, note }: Block, predict: Predict): void {
  const { scene, after, start, end, ending, tolerance } = predict;
  const saved = slot.answer.get("")?.slice(1, -1).split(", ").map(Number);
  let ring = saved?.length === 2 && saved.every(Number.isFinite) ? (saved as XY) : start;
  const feedback = new Feedback();
  const move = (to: XY) => fields.set(0, to.map(String));
  const picture = new Picture({
    fine: true,
    canMove: (control) => control === "ring",
    move: (_control, _row, to) => move(to),
    tap: move,
  });
  const control = {
    name: "ring",
    label: say("challenge.ring_fields"),
    fields: [ring.map(String)],
    columns: [scene.x.label, scene.y.label],
    shown: scene.y.label ? [0, 1] : [0],
    ...{ rows: [], options: [], resizable: false },
  };
  const fields: ControlView = new ControlView(control, (change) => {
    const [x, y] = change.fields[0] ?? [];
    ring = [Number(x), Number(y)];
    if (slot.entry.checks.length === 0) slot.update({ answer: [["", `(${ring.join(", ")})`]] });
    feedback.clear();
    draw(scene);
  });
  const draw = (shown: typeof scene) => picture.show(ringed(shown, [ring], say("challenge.ring")));

  function reveal(): void {
    if (String(ring) === String(start)) return feedback.show("plain", say("challenge.ring_first"));
    const gap = Math.hypot(ring[0] - end[0], ring[1] - end[1]);
    const near = gap <= tolerance + 1e-9;
    const words = say(`challenge.${near ? "near" : "far"}`, { to: ending, gap: +gap.toFixed(2) });
    if (slot.entry.checks.length === 0) {
      slot.check([["", `(${ring.join(", ")})`]], { right: false, words });
    }
    feedback.show(near ? "right" : "plain", words, ...note("explanation"));
    draw(after);
  }

  const side = html(
    "div",
    { class: "telling" },
    html("p", { class: "small" }, say("challenge.ring_help")),
    html("div", { class: "fields" }, fields.element),
    html("div", { class: "buttons" }, button(say("challenge.reveal"), reveal, "primary")),
    feedback.element,
  );
  screen.append(html("div", { class: "stage" }, picture.element, side));
  draw(scene);
  if (slot.checked) reveal();
}
