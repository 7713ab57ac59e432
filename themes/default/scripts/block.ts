/** An interactive block of the page, as its script is given it. */

import { html } from "./dom";
import type { Slot, Work } from "./work/work";

export interface Block {
  screen: HTMLElement;
  /** Its saved work. */
  slot: Slot;
  work: Work;
  /** Aborted when other work is opened, and the block is started afresh. */
  signal: AbortSignal;
  /** A copy of some rich text that came with the block. Empty if there is none by that name. */
  note(name: string): Node[];
}

export function notesOf(element: Element): Block["note"] {
  return (name) => {
    const found = element.querySelector<HTMLTemplateElement>(`[data-note="${name}"]`);
    return found ? [...(found.content.cloneNode(true) as DocumentFragment).children] : [];
  };
}

/** A note of one paragraph, to go inside a label or a button. */
export function phrase(block: Block, name: string): HTMLElement {
  return html("span", {}, ...(block.note(name)[0]?.childNodes ?? []));
}

/** Where a verdict appears and is announced. It is told by its words, not by colour alone. */
export class Feedback {
  readonly element = html("div", { class: "feedback", role: "status" });

  show(tone: "right" | "wrong" | "plain", headline: string, ...rest: (Node | string)[]): void {
    const more = rest.filter(Boolean).map((x) => (typeof x === "string" ? html("p", {}, x) : x));
    this.element.className = `feedback ${tone}`;
    this.element.replaceChildren(html("p", {}, html("strong", {}, headline)), ...more);
  }

  clear(): void {
    this.element.className = "feedback";
    this.element.replaceChildren();
  }
}
