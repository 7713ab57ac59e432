/** Lets a card be dragged. A finger drags by the grip, so that the page can still be scrolled. */

import { html } from "../dom";

export function draggable(card: HTMLElement, dropped: (x: number, y: number) => void): void {
  card.prepend(html("span", { class: "grip", "aria-hidden": "true" }));
  card.addEventListener("pointerdown", (down) => {
    const onGrip = down.target instanceof Element && down.target.matches(".grip");
    if (down.button !== 0 || (down.pointerType === "touch" && !onGrip)) return;
    const drag = new AbortController();
    const { signal } = drag;
    let moving = false;
    const move = ({ pageX, pageY, clientY }: PointerEvent) => {
      const [across, downward] = [pageX - down.pageX, pageY - down.pageY];
      moving ||= Math.hypot(across, downward) > 6;
      card.classList.toggle("dragged", moving);
      if (moving) card.style.translate = `${across}px ${downward}px`;
      if (moving && (clientY < 40 || clientY > innerHeight - 80))
        scrollBy(0, clientY < 40 ? -12 : 12);
    };
    const end = (event: PointerEvent) => {
      drag.abort();
      card.classList.remove("dragged");
      card.style.translate = "";
      if (!moving || event.type !== "pointerup") return;
      // The click that follows a drag is not a tap.
      const swallow = (click: Event) => click.stopPropagation();
      addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(0) });
      dropped(event.clientX, event.clientY);
    };
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", end, { signal });
    addEventListener("pointercancel", end, { signal });
  });
}

export function flagCards(cards: Iterable<[string, HTMLElement]>, wrong: string[]): void {
  for (const [label, card] of cards) card.classList.toggle("flagged", wrong.includes(label));
}
