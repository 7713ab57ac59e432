/** Cards to sort into boxes: by dragging, or by choosing a card and then its box. */

import type { Pairs, Question } from "../activity";
import { type Block, phrase } from "../block";
import { button, html } from "../dom";
import { say } from "../settings";
import { draggable, flagCards } from "./dragging";
import type { Input } from "./inputs";

export function sortInput(block: Block, question: Question, changed: () => void): Input {
  const pile = html("div", { class: "cards" });
  const announcer = html("p", { class: "small", role: "status" });
  let chosen: string | undefined;

  const boxes = question.categories.map((category, at) => {
    const held = html("div", { class: "cards" });
    const put = button(say("response.put"), () => {
      if (chosen === undefined) announcer.textContent = say("response.pick_first");
      else place(chosen, at);
      (pile.querySelector("button") ?? put).focus({ preventScroll: true });
    });
    put.setAttribute("aria-label", say("response.put_in", { category }));
    const title = html("strong", {}, phrase(block, `category ${at}`));
    const element = html(
      "div",
      { class: "box", role: "group", "aria-label": category },
      title,
      held,
      put,
    );
    return { category, element, held, put };
  });

  const cards = new Map(
    question.options.map((item, at) => {
      const card = html("button", { type: "button", class: "card" }, phrase(block, `option ${at}`));
      card.addEventListener("click", ({ detail }) => {
        choose(chosen === item ? undefined : item);
        if (detail === 0 && chosen !== undefined) boxes[0]?.put.focus();
      });
      draggable(card, (x, y) => {
        const under = document.elementFromPoint(x, y);
        place(
          item,
          boxes.findIndex(({ element }) => element.contains(under)),
        );
      });
      const box = boxes.find(({ category }) => category === block.slot.answer.get(item));
      (box?.held ?? pile).append(card);
      return [item, card];
    }),
  );

  function choose(item?: string): void {
    chosen = item;
    for (const [each, card] of cards) card.setAttribute("aria-pressed", String(each === item));
  }

  function place(item: string, at: number): void {
    const [box, card] = [boxes[at], cards.get(item)];
    if (!box || !card) return;
    box.held.append(card);
    announcer.textContent = say("response.placed", { item, category: box.category });
    choose();
    changed();
  }

  choose();
  return {
    element: html(
      "div",
      {},
      html("p", { class: "small" }, say("response.sort_help")),
      pile,
      html("div", { class: "boxes" }, ...boxes.map(({ element }) => element)),
      announcer,
    ),
    read: () =>
      [...cards].flatMap(([item, card]): Pairs => {
        const box = boxes.find(({ held }) => held.contains(card));
        return box ? [[item, box.category]] : [];
      }),
    flag: (wrong) => flagCards(cards, wrong),
  };
}
