/** A multiple-choice question that marks itself. */

import { button, find, html, radios } from "./dom";
import { say } from "./settings";

export function startChoice(screen: HTMLElement, data: { answer: number }): void {
  const options = [...find(screen, ".options").children].map((item) => [...item.childNodes]);
  const { labels, chosen } = radios(options);
  const question = screen.closest(".asked")?.querySelector("p")?.textContent;
  const group = html(
    "div",
    { role: "radiogroup", "aria-label": question },
    ...labels.map((label) => html("div", {}, label)),
  );
  const verdict = html("strong", { role: "status" });
  const check = button(say("choice.check"), () => {
    const outcome = chosen() < 0 ? "choose" : chosen() === data.answer ? "right" : "wrong";
    verdict.textContent = say(`choice.${outcome}`);
  });
  group.addEventListener("change", () => verdict.replaceChildren());
  screen.replaceChildren(group, html("p", {}, check, " ", verdict));
}
