/** A stepper's run: the one that the build recorded, until a change has Python run it again. */

import { python } from "../python/python";
import type { Change, Playback, Scene, XY } from "./types";

export class Session {
  playback: Playback;
  /** Why the pending changes cannot be run. */
  error = "";
  /** Changes that `playback` does not show yet, oldest first. */
  readonly pending = new Map<string, Change>();
  private busy = false;
  private resets = 0;

  constructor(
    readonly recorded: Playback,
    private readonly updated: (before: Playback) => void,
  ) {
    this.playback = completed(recorded);
  }

  change(change: Change): void {
    this.pending.delete(change.name);
    this.pending.set(change.name, change);
    void this.run();
  }

  reset(): void {
    this.resets++;
    this.pending.clear();
    this.adopt(this.recorded);
  }

  /** The scene with its dots where the learner has put them, even before Python answers. */
  withPending(scene: Scene): Scene {
    const dots = scene.dots.map((each) => {
      const fields = this.pending.get(each.control)?.fields;
      if (!fields || each.moved || this.error || fields.length !== each.at.length) return each;
      return { ...each, at: fields.map(([x, y]): XY => [Number(x), Number(y ?? 0)]) };
    });
    return { ...scene, dots };
  }

  /** One request at a time. Changes made meanwhile go together in the next. */
  private async run(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const { recipe, frames } = this.playback;
    const [changes, resets] = [[...this.pending.values()], this.resets];
    const axes = [frames[0]?.scene.x, frames[0]?.scene.y];
    const reply = await python.replay(JSON.stringify({ recipe, changes, axes }));
    this.busy = false;
    if (reply === undefined) this.pending.clear();
    const fresh = [...this.pending.values()].some((change) => !changes.includes(change));
    if (resets === this.resets) this.accept(reply ? JSON.parse(reply) : this.playback, changes);
    if (fresh) void this.run();
  }

  private accept(reply: Playback | { error: string }, changes: Change[]): void {
    if ("error" in reply) {
      this.error = reply.error;
      this.updated(this.playback);
      return;
    }
    for (const change of changes) {
      if (this.pending.get(change.name) === change) this.pending.delete(change.name);
    }
    this.adopt(completed(reply));
  }

  private adopt(playback: Playback): void {
    const before = this.playback;
    [this.playback, this.error] = [playback, ""];
    this.updated(before);
  }
}

/** Dots that are sent with no places are where they were in the first frame. */
function completed(playback: Playback): Playback {
  for (const { scene } of playback.frames) {
    scene.dots.forEach((dots, layer) => {
      if (dots.at.length < dots.groups.length) {
        dots.at = playback.frames[0]?.scene.dots[layer]?.at ?? [];
      }
    });
  }
  return playback;
}
