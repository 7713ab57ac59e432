/** A stepper's run: the one that the build recorded, until a change calls for another. */

import { python } from "../python/python";
import { chooser } from "./choices";
import { withDotsAt } from "./scene";
import type { Change, Playback, Scene } from "./types";

type Reply = Playback | { error: string };

export class Session {
  playback: Playback;
  /** Why the pending changes cannot be run. */
  error = "";
  /** Changes that `playback` does not show yet, oldest first. */
  readonly pending = new Map<string, Change>();
  /** Every change since the start, oldest first. */
  readonly made = new Map<string, Change>();
  private busy = false;
  private resets = 0;
  private readonly choose?: ReturnType<typeof chooser>;

  constructor(
    readonly recorded: Playback,
    others: string | undefined,
    private readonly updated: (before: Playback) => void,
  ) {
    this.playback = completed(recorded);
    if (others) this.choose = chooser(recorded, others);
  }

  /** Otherwise every run that it offers came with the page. */
  get usesPython(): boolean {
    return !this.choose;
  }

  /** A run of one step, such as a chart, has nothing to step through. */
  get live(): boolean {
    return this.recorded.frames.length === 1;
  }

  change(change: Change): void {
    for (const changes of [this.pending, this.made]) {
      changes.delete(change.name);
      changes.set(change.name, change);
    }
    void this.run();
  }

  reset(): void {
    this.resets++;
    this.pending.clear();
    this.made.clear();
    this.adopt(this.recorded);
  }

  /** Goes back to a saved case. A control that the lesson no longer has is left out. */
  restore(changes: Change[]): void {
    this.reset();
    const offered = this.recorded.controls.map(({ name }) => name);
    for (const change of changes) if (offered.includes(change.name)) this.change(change);
    this.updated(this.playback);
  }

  /** The scene with its dots where the learner has put them, even before Python answers. */
  withPending(scene: Scene): Scene {
    const changes = this.error ? [] : [...this.pending.values()];
    return changes.reduce((shown, { name, fields }) => withDotsAt(shown, name, fields), scene);
  }

  /** One request at a time. Changes made meanwhile go together in the next. */
  private async run(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const [changes, resets] = [[...this.pending.values()], this.resets];
    const reply = await (this.choose ?? replayed)(this.playback, changes);
    this.busy = false;
    if (reply === undefined) {
      for (const name of this.pending.keys()) this.made.delete(name);
      this.pending.clear();
    }
    const fresh = [...this.pending.values()].some((change) => !changes.includes(change));
    if (resets === this.resets) this.accept(reply ?? this.playback, changes);
    if (fresh) void this.run();
  }

  private accept(reply: Reply, changes: Change[]): void {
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

async function replayed({ recipe, frames }: Playback, changes: Change[]) {
  const axes = [frames[0]?.scene?.x, frames[0]?.scene?.y].filter(Boolean);
  const reply = await python.call("playback.replay", JSON.stringify({ recipe, changes, axes }));
  return reply ? (JSON.parse(reply) as Reply) : undefined;
}

/** Dots that are sent with no places are where they were in the first frame. */
function completed(playback: Playback): Playback {
  for (const { scene } of playback.frames) {
    scene?.dots.forEach((dots, layer) => {
      if (dots.at.length < dots.groups.length) {
        dots.at = playback.frames[0]?.scene?.dots[layer]?.at ?? [];
      }
    });
  }
  return playback;
}
