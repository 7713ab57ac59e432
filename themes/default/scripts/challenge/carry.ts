/** Brings the centres that a student placed in one challenge to a later block. */

import type { Block } from "../block";
import { html } from "../dom";
import { fieldsOf } from "../marking/placings";
import { say } from "../settings";

/**
 * Calls `use` when the block is in view and the centres are new to it, so that Python does no
 * work for a screen that nobody is looking at. Returns a line that says whose centres they are.
 */
export function carry(block: Block, id: string, use: (fields: string[][]) => void): HTMLElement {
  const { screen, work, signal } = block;
  const note = html("p", { class: "small" }, say("stepper.not_carried"));
  let [inView, used] = [false, "[]"];
  const follow = () => {
    const { placed, answer: latest = [] } = work.entry(id) ?? {};
    const answer = placed?.answer ?? latest;
    if (!inView || JSON.stringify(answer) === used || answer.length === 0) return;
    used = JSON.stringify(answer);
    note.textContent = say("stepper.carried");
    use(fieldsOf(answer));
  };
  const observer = new IntersectionObserver((entries) => {
    inView = entries.at(-1)?.isIntersecting ?? false;
    follow();
  });
  observer.observe(screen);
  signal.addEventListener("abort", () => observer.disconnect());
  work.addEventListener("changed", follow, { signal });
  return note;
}
