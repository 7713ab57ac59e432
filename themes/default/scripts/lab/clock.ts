/** A lab's optional clock. Its start is saved, so a reload does not set it back. */

import type { Lab } from "../activity";
import type { Block } from "../block";
import { button, html } from "../dom";
import { resultInWords } from "../marking/lab";
import { say } from "../settings";
import type { Slot } from "../work/work";

export function secondsLeft({ entry }: Slot, { minutes }: Lab): number {
  if (entry.started === undefined || !minutes) return 0;
  return Math.max(Math.ceil(minutes * 60 - (Date.now() - entry.started) / 1000), 0);
}

export function clock({ slot, signal }: Block, lab: Lab, started: () => void): HTMLElement {
  const start = button(say("lab.clock_start", lab), () => {
    slot.update({ started: Date.now() });
    show();
    started();
  });
  const face = html("strong", { role: "timer", "aria-label": say("lab.clock_left") });
  const news = html("span", { role: "status" });

  function show(): void {
    const [{ started, timed }, left] = [slot.entry, secondsLeft(slot, lab)];
    const result = timed ? resultInWords(lab, timed.score) : say("lab.clock_none");
    start.hidden = started !== undefined;
    face.hidden = left === 0;
    face.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    let words = left > 60 ? say("lab.clock_left") : say("lab.clock_minute");
    if (left === 0) words = say(start.hidden ? "lab.clock_over" : "lab.clock_help", { result });
    if (news.textContent !== words) news.textContent = words;
  }

  const timer = setInterval(show, 250);
  signal.addEventListener("abort", () => clearInterval(timer));
  show();
  return html("div", { class: "clock" }, start, face, news);
}
