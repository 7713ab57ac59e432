/** Brings a page's interactive blocks to life. Each reads well without this. */

import type { Activity, Lab } from "./activity";
import { type Block, notesOf } from "./block";
import { startChallenge } from "./challenge/challenge";
import { dataOf, find } from "./dom";
import { startResponse } from "./response/response";
import { say } from "./settings";
import { startStepper } from "./stepper/stepper";
import { changedNote } from "./work/changes";
import { startWorkPanel } from "./work/panel";
import type { Lesson } from "./work/project";
import { startScreens } from "./work/screens";
import { type KeptWork, Work } from "./work/work";

declare global {
  var lessonpressLab: ((block: Block, lab: Lab) => void) | undefined;
}

const starters: Record<string, (block: Block, data: never) => void> = {
  stepper: startStepper,
  response: startResponse,
  challenge: startChallenge,
  lab: globalThis.lessonpressLab ?? (({ screen }) => screen.append(say("lab.no_editor"))),
};

export function startPage(keep: (lesson: Lesson, activities: Activity[]) => KeptWork): void {
  const blocks = [...document.querySelectorAll<HTMLElement>(".interactive")].flatMap((element) => {
    const start = starters[element.classList[1] ?? ""];
    const pristine = find(element, ".screen").cloneNode(true);
    return start ? [{ element, start, pristine, data: dataOf<Activity>(element) }] : [];
  });
  const activities = blocks.map(({ data }) => data);

  // The teacher's page has no such block, so its steppers save nothing.
  const home = document.querySelector<HTMLElement>(".interactive.work");
  const page = home && dataOf<{ lesson: Lesson; saves: boolean; screens: boolean }>(home);
  const kept = page && keep(page.lesson, activities);
  const work = kept ?? new Work();
  let running = new AbortController();

  function startBlocks(): void {
    running.abort();
    running = new AbortController();
    for (const { element, start, pristine, data } of blocks) {
      const screen = pristine.cloneNode(true) as HTMLElement;
      find(element, ".screen").replaceWith(screen);
      const slot = work.slot(data);
      start({ screen, slot, work, signal: running.signal, note: notesOf(element) }, data as never);
      screen.prepend(changedNote(slot));
      element.classList.add("live");
    }
  }

  startBlocks();
  work.addEventListener("replaced", startBlocks);
  if (home && kept && page.saves) startWorkPanel(find(home, ".screen"), kept, activities);
  home?.classList.add("live");
  if (page?.screens) startScreens();
}
