/** Shows one slide at a time, as large as will fit. The address remembers which. */

import { button, find, html } from "../dom";
import { say } from "../settings";

const FORWARD = ["ArrowRight", "PageDown"];
const BACK = ["ArrowLeft", "PageUp"];
const SIZES = [1, 0.92, 0.84, 0.76, 0.68, 0.6];

export function startProjector(deck: HTMLElement): void {
  const opening = html("section", { id: "start" }, find(document, ".kicker"), find(document, "h1"));
  opening.append(find(document, ".colophon"));
  deck.prepend(opening);
  const slides = [...deck.querySelectorAll<HTMLElement>(":scope > section")];
  let index = 0;
  const go = (to: number) => {
    const slide = slides[to];
    if (slide) location.replace(`#${slide.id}`);
  };
  // A slide that is too tall even at the smallest size is shown a screenful at a time.
  const advance = (step: number) => {
    const before = deck.scrollTop;
    if (!slides[index]?.querySelector(".live")) deck.scrollTop += step * deck.clientHeight * 0.9;
    if (Math.abs(deck.scrollTop - before) < 2) go(index + step);
  };
  const previous = button(say("projector.previous"), () => advance(-1));
  const next = button(say("projector.next"), () => advance(1), "primary");
  const position = html("span", { class: "small", role: "status" });
  const notes = button(say("projector.notes"), () => showNotes(!deck.classList.contains("noted")));
  const fullScreen = button(say("projector.full_screen"), () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
  );
  fullScreen.hidden = !document.fullscreenEnabled;
  const home = html("a", { href: "index.html" }, say("projector.close"));
  const controls = [find(document, ".brand"), home, notes, fullScreen, previous, position, next];
  find(document, ".brand > a").remove();
  deck.after(html("nav", { "aria-label": say("projector.controls") }, ...controls));

  // Of a stepper or a map, only the picture has to fit.
  const fit = () =>
    SIZES.some((size) => {
      document.documentElement.style.setProperty("--fit", String(size));
      const picture = slides[index]?.querySelector(".picture");
      if (!picture) return deck.scrollHeight <= deck.clientHeight;
      return picture.getBoundingClientRect().bottom + deck.scrollTop <= deck.clientHeight;
    });
  const showNotes = (shown: boolean) => {
    deck.classList.toggle("noted", shown);
    notes.setAttribute("aria-pressed", String(shown));
    for (const each of deck.querySelectorAll<HTMLDetailsElement>(".notes")) each.open = true;
  };
  const show = () => {
    index = Math.max(
      slides.findIndex((slide) => `#${slide.id}` === location.hash),
      0,
    );
    for (const slide of slides) slide.classList.toggle("offstage", slide !== slides[index]);
    position.textContent = say("projector.position", { number: index + 1, count: slides.length });
    previous.setAttribute("aria-disabled", String(index === 0));
    showNotes(false);
    notes.hidden = !slides[index]?.querySelector(".notes");
    deck.scrollTop = 0;
    fit();
    const more = index < slides.length - 1 || deck.scrollHeight > deck.clientHeight;
    next.setAttribute("aria-disabled", String(!more));
  };
  document.documentElement.classList.add("projecting");
  deck.tabIndex = 0;
  show();
  addEventListener("hashchange", show);
  addEventListener("resize", fit);
  addEventListener("keydown", (event) => {
    const field = (event.target as Element).closest("input, textarea, select");
    const typing = field && event.key.startsWith("Arrow");
    if (event.defaultPrevented || typing || event.altKey || event.ctrlKey || event.metaKey) return;
    const step = Number(FORWARD.includes(event.key)) - Number(BACK.includes(event.key));
    if (step) event.preventDefault();
    if (step) advance(step);
  });
}
