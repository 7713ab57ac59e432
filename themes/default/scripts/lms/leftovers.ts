/** The entries that the LMS does not have in full, kept in this browser for their owner alone. */

import * as v from "valibot";
import { attempt } from "../storage";
import { Entry } from "../work/project";

const Leftover = v.object({
  entry: Entry,
  /** The print of what the LMS had for this task. If that changes, it was redone elsewhere. */
  base: v.optional(v.number()),
  /** Whether the LMS had this answer, and lacked only its history. */
  sent: v.boolean(),
});
export type Leftover = v.InferOutput<typeof Leftover>;

/** Each entry has its own key, so that one tab never removes what another has left. */
export class Leftovers {
  private keys: string[] = [];

  read(owners: string[]): Leftover[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const own = keys.filter((key) => owners.some((owner) => key.startsWith(prefix(owner))));
    return own.flatMap((key) => {
      const found = attempt(() => v.parse(Leftover, JSON.parse(localStorage.getItem(key) ?? "")));
      if (found) this.keys.push(key);
      return found ?? [];
    });
  }

  /** False if the browser refuses, and then what it had is left. */
  write(owner: string, leftovers: Leftover[]): boolean {
    const texts = new Map(leftovers.map((e) => [prefix(owner) + e.entry.id, JSON.stringify(e)]));
    const written = attempt(() => {
      for (const [key, text] of texts) localStorage.setItem(key, text);
      for (const key of this.keys) if (!texts.has(key)) localStorage.removeItem(key);
      this.keys = [...texts.keys()];
      return true;
    });
    return written ?? false;
  }
}

function prefix(owner: string): string {
  return `lessonpress lms ${JSON.stringify(owner)} `;
}
