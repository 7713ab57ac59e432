/** Picking points: by tapping the map, or from a list. */

import { type Pairs, type Pick, TICK } from "../activity";
import { type Block, Feedback } from "../block";
import { button, html } from "../dom";
import { faultInPicks, pickLabel } from "../marking/picks";
import { say } from "../settings";
import { ringed } from "../stepper/dots";
import { Picture } from "../stepper/picture";
import type { XY } from "../stepper/types";

const REACH = 24;

export function startPick({ screen, slot, note }: Block, pick: Pick): void {
  const places = pick.scene.dots[0]?.at ?? [];
  const boxes = pick.points.map((_, row) => {
    const box = html("input", { type: "checkbox", autocomplete: "off" });
    box.checked = slot.answer.has(pickLabel(pick, row));
    box.addEventListener("change", changed);
    return box;
  });
  const rows = () => boxes.flatMap((box, row) => (box.checked ? [row] : []));
  const read = (): Pairs => rows().map((row) => [pickLabel(pick, row), TICK]);
  const [feedback, picked] = [new Feedback(), html("p", { role: "status" })];
  const picture = new Picture({
    tap(at: XY) {
      const gaps = places.map((place) => picture.pixelsBetween(place, at));
      if (Math.min(...gaps) <= REACH) boxes[gaps.indexOf(Math.min(...gaps))]?.click();
    },
  });

  function draw(): void {
    picture.show(
      ringed(
        pick.scene,
        rows().map((row) => places[row] as XY),
      ),
    );
    const names = rows()
      .map((row) => pick.points[row]?.[0])
      .join(", ");
    picked.textContent = names && say("challenge.pick_count", { names });
  }

  function changed(): void {
    slot.update({ answer: read(), result: undefined });
    feedback.clear();
    draw();
  }

  function check(): void {
    if (rows().length === 0) return feedback.show("plain", say("response.empty"));
    const fault = faultInPicks(pick, read());
    const words = say(fault ? "response.wrong" : "response.right");
    slot.check(read(), { right: !fault, words });
    feedback.show(fault ? "wrong" : "right", words, ...(fault ? [fault] : note("explanation")));
  }

  const list = pick.points.map(([, at], row) =>
    html("label", { class: "pick" }, boxes[row], `${pickLabel(pick, row)} ${at}`),
  );
  const side = html(
    "div",
    { class: "telling" },
    html("p", { class: "small" }, say("challenge.pick_help")),
    picked,
    html("details", {}, html("summary", {}, say("challenge.pick_list")), ...list),
    html("div", { class: "buttons" }, button(say("response.check"), check, "primary")),
    feedback.element,
  );
  screen.append(html("div", { class: "stage" }, picture.element, side));
  draw();
  if (slot.checked) check();
}
