/** Shows a lesson one stage at a time. The address remembers which, so Back and reload work. */

import { button, find, html } from "../dom";
import { say } from "../settings";

export function startScreens(): void {
  const main = find(document, "main");
  const screens: Element[][] = [[]];
  for (const child of main.querySelectorAll(":scope > :not(h1, .kicker, .work)")) {
    if (child.id.startsWith("stage-")) screens.push([]);
    screens.at(-1)?.push(child);
  }
  let index = 0;
  const go = (to: number) => {
    location.hash = to > 0 ? (screens[to]?.[0]?.id ?? "") : "main";
  };
  const back = button(say("work.back"), () => go(index - 1));
  const next = button("", () => go(index + 1), "primary");
  const position = html("span", { class: "small" });
  const pager = html(
    "nav",
    { class: "pager", "aria-label": say("work.screens") },
    back,
    position,
    next,
  );

  const show = () => {
    const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    const found = screens.findIndex((parts) => parts.some((part) => part.contains(target)));
    index = Math.max(found, 0);
    screens.forEach((parts, each) => {
      for (const part of parts) part.classList.toggle("offstage", each !== index);
    });
    if (index > 0) main.append(pager);
    else find(main, ".work").after(pager);
    main.classList.toggle("on-stage", index > 0);
    const count = screens.length - 1;
    position.textContent = index > 0 ? say("work.screen", { number: index, count }) : "";
    next.textContent = say(index > 0 ? "work.next" : "work.begin");
    [back.hidden, next.hidden] = [index === 0, index === count];
    return target;
  };
  show();
  addEventListener("hashchange", () => {
    const heading = show()?.querySelector<HTMLElement>("h1, h2");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
    if (heading?.closest("section:not([id^=stage-])")) heading.scrollIntoView();
    else scrollTo(0, 0);
  });
}
