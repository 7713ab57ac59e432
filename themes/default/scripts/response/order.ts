/** Items to put in order, by their arrows or by dragging. */

import type { Pairs, Question } from "../activity";
import { type Block, phrase } from "../block";
import { button, html } from "../dom";
import { say } from "../settings";
import { draggable, flagCards } from "./dragging";
import type { Input } from "./inputs";

export function orderInput(block: Block, { options }: Question, changed: () => void): Input {
  const saved = [...block.slot.answer.values()];
  const list = html("ol", { class: "cards" });
  const announcer = html("p", { class: "unseen", role: "status" });
  const cards = options.map((item, at) => {
    const element = html("li", { class: "card" }, phrase(block, `option ${at}`));
    const card = { item, element };
    for (const [name, sign, by] of [
      ["up", "↑", -1],
      ["down", "↓", 1],
    ] as const) {
      const arrow = button(sign, () => {
        move(card, cards.indexOf(card) + by);
        arrow.focus();
      });
      arrow.setAttribute("aria-label", say(`response.${name}`, { item }));
      element.append(arrow);
    }
    draggable(element, (_, y) => {
      const above = cards.filter((other) => {
        const { top, height } = other.element.getBoundingClientRect();
        return other !== card && top + height / 2 < y;
      });
      move(card, above.length);
    });
    return card;
  });
  if (options.every((item) => saved.includes(item))) {
    cards.sort((first, second) => saved.indexOf(first.item) - saved.indexOf(second.item));
  }

  function move(card: (typeof cards)[number], to: number): void {
    if (to < 0 || to >= cards.length) return;
    cards.splice(to, 0, ...cards.splice(cards.indexOf(card), 1));
    list.append(...cards.map(({ element }) => element));
    announcer.textContent = say("response.moved", { ...card, place: to + 1, count: cards.length });
    changed();
  }

  list.append(...cards.map(({ element }) => element));
  const help = html("p", { class: "small" }, say("response.order_help"));
  return {
    element: html("div", {}, help, list, announcer),
    read: (): Pairs => cards.map(({ item }, at) => [String(at + 1), item]),
    flag: (wrong) =>
      flagCards(
        cards.map(({ element }, at) => [String(at + 1), element]),
        wrong,
      ),
  };
}
