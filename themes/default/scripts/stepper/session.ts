/** A stepper's run: the one that the build recorded, until a change calls for another. */

import { python } from "../python/python";
import { chooser } from "./choices";
import { withDotsAt } from "./dots";
import type { Axis, Change, Playback, Scene } from "./types";

type Reply = Playback | { error: string };

/** What Python needs to make a run. Its scenes are drawn on `axes`, if they fit. */
interface Request {
  recipe: Playback["recipe"];
  changes: Change[];
  axes: Axis[];
}

export interface Viewer {
  /** The step to show of the next run, or null for its last. */
  wantedStep(): number | null;
  updated(before: Playback): void;
}

export class Session {
  playback: Playback;
  /** Why the pending changes cannot be run. */
  error = "";
  /** Changes that `playback` does not show yet, oldest first. */
  readonly pending = new Map<string, Change>();
  /** Every change since the start, oldest first. */
  readonly made = new Map<string, Change>();
  /** Whether the latest change was a drag, under which the axes must hold still. */
  private dragged = false;
  /** What gave `playback`, unless the build did. */
  private request?: Request;
  private busy = false;
  private resets = 0;
  private readonly choose?: ReturnType<typeof chooser>;

  constructor(
    readonly recorded: Playback,
    others: string | undefined,
    private readonly viewer: Viewer,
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

  change(change: Change, dragged = false): void {
    this.dragged = dragged;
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
    this.viewer.updated(this.playback);
  }

  /** Has Python make this step and the next, if `playback` lacks either. */
  async fetch(step: number): Promise<"needless" | "failed" | "fetched"> {
    const { playback, request } = this;
    if (!request || !playback.frames.slice(step, step + 2).includes(null)) return "needless";
    const reply = await replayed(request, step);
    if (playback !== this.playback) return "needless";
    if (!reply || "error" in reply) {
      this.error = reply?.error ?? "";
      return "failed";
    }
    playback.frames = playback.frames.map((each, at) => each ?? reply.frames[at] ?? null);
    playback.code = playback.code.map((each, at) => each ?? reply.code[at] ?? null);
    completed(playback);
    return "fetched";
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
    const [changes, { playback, resets }] = [[...this.pending.values()], this];
    // Otherwise the build's axes, so that they come back once an extreme value has gone.
    const scene = (this.dragged ? playback : this.recorded).frames[0]?.scene;
    const request = { recipe: playback.recipe, changes, axes: scene ? [scene.x, scene.y] : [] };
    const reply = await (this.choose?.(playback, changes) ??
      replayed(request, this.viewer.wantedStep()));
    this.busy = false;
    if (reply === undefined) {
      for (const name of this.pending.keys()) this.made.delete(name);
      this.pending.clear();
    }
    const fresh = [...this.pending.values()].some((change) => !changes.includes(change));
    if (resets === this.resets) this.accept(reply, request);
    if (fresh) void this.run();
  }

  private accept(reply: Reply | undefined, request: Request): void {
    if (!reply || "error" in reply) {
      this.error = reply?.error ?? "";
      this.viewer.updated(this.playback);
      return;
    }
    for (const change of request.changes) {
      if (this.pending.get(change.name) === change) this.pending.delete(change.name);
    }
    this.adopt(completed(reply), request);
  }

  private adopt(playback: Playback, request?: Request): void {
    const before = this.playback;
    [this.playback, this.request, this.error] = [playback, request, ""];
    this.viewer.updated(before);
  }
}

async function replayed(request: Request, step: number | null): Promise<Reply | undefined> {
  const reply = await python.call("playback.replay", JSON.stringify({ ...request, step }));
  return reply ? JSON.parse(reply) : undefined;
}

/** Dots that are sent with no places are where they were in the first frame. */
function completed(playback: Playback): Playback {
  for (const frame of playback.frames) {
    frame?.scene?.dots.forEach((dots, layer) => {
      if (dots.at.length < dots.groups.length) {
        dots.at = playback.frames[0]?.scene?.dots[layer]?.at ?? [];
      }
    });
  }
  return playback;
}
