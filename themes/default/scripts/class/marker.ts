/** Marks every answer afresh, with Python's share in the background. No mark comes from a file. */

import type { Activity, Lab, Pairs, Place } from "../activity";
import { type Run, Runner } from "../lab/runner";
import { goalsMet } from "../marking/placings";
import { isMarked } from "../marking/worth";
import { python } from "../python/python";
import { say } from "../settings";
import type { Entry } from "../work/project";
import { type Mark, markOfAnswer, markOfLab, markOfPlacing, unlessChanged } from "./marks";
import { type Program, Reruns } from "./reruns";
import type { Student } from "./roll";

/** The work that Python has yet to do for one student. */
type Jobs = ((runner: Runner) => Promise<void>)[];

const SEED = 1;
const WORKERS = Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 4);
/** A long table takes long to draw, and so is drawn less often. */
const REDRAW_MS = { least: 400, perStudent: 10 };

export class Marker {
  private first = false;
  private students: Student[] = [];
  private marks = new Map<Entry, Mark>();
  private readonly reruns = new Reruns();
  /** The goals that each distinct placing meets. */
  private readonly placings = new Map<string, boolean[]>();
  private queue: Jobs[] = [];
  private workers = 0;
  private failure = "";
  private timer = 0;

  constructor(
    private readonly activities: Activity[],
    private readonly changed: () => void,
  ) {}

  get busy(): boolean {
    return this.workers > 0;
  }

  get news(): string {
    if (this.failure) return say("class.unmarked", { reason: this.failure });
    return this.busy ? say("class.pending", { count: this.queue.length + this.workers }) : "";
  }

  markOf({ id }: Activity, { entries }: Student): Mark | undefined {
    const entry = entries.get(id);
    return entry && this.marks.get(entry);
  }

  useFirst(first: boolean): void {
    this.first = first;
    this.setClass(this.students);
  }

  setClass(students: Student[]): void {
    [this.students, this.failure] = [students, ""];
    this.queue = this.markAll();
    while (this.workers < Math.min(WORKERS, this.queue.length)) void this.work();
    this.changed();
  }

  /** Returns the work that Python has yet to do. */
  private markAll(): Jobs[] {
    const marked = this.activities.filter(isMarked);
    this.marks = new Map();
    const jobs = this.students.map(({ entries }) => {
      const own: Jobs = [];
      for (const activity of marked) {
        const entry = entries.get(activity.id);
        const mark = entry && this.mark(activity, entry, own);
        if (entry && mark) this.marks.set(entry, unlessChanged(mark, activity, entry));
      }
      return own;
    });
    return jobs.filter((own) => own.length > 0);
  }

  private async work(): Promise<void> {
    this.workers++;
    for (let jobs = this.queue.shift(); jobs && !this.failure; jobs = this.queue.shift()) {
      const runner = new Runner();
      try {
        for (const job of jobs) await job(runner);
      } catch (error) {
        this.failure = (error as Error).message;
      }
      runner.close();
      const wait = Math.max(REDRAW_MS.least, REDRAW_MS.perStudent * this.students.length);
      this.timer ||= window.setTimeout(() => this.redraw(), wait);
    }
    if (--this.workers === 0) this.redraw();
  }

  private redraw(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    this.markAll();
    this.changed();
  }

  private mark(activity: Activity, entry: Entry, jobs: Jobs): Mark | undefined {
    if (activity.kind === "lab") return this.markLab(activity as Lab, entry, jobs);
    const answer = (this.first && entry.checks[0]) || entry.placed?.answer || entry.answer;
    if (answer.length === 0) return undefined;
    if (activity.kind === "place") return this.markPlacing(activity as Place, answer, jobs);
    return markOfAnswer(activity, entry, answer);
  }

  private markPlacing(place: Place, answer: Pairs, jobs: Jobs): Mark {
    const key = JSON.stringify([place.id, answer]);
    const known = this.placings.get(key);
    if (known) return markOfPlacing(place, known);
    jobs.push(async () => {
      const met = this.placings.get(key) ?? (await goalsMet(place, answer));
      if (!met) throw new Error(python.message);
      this.placings.set(key, met);
    });
    return this.unfinished();
  }

  /** The best run and the timed run are each run again, with the seed that the student had. */
  private markLab(lab: Lab, entry: Entry, jobs: Jobs): Mark | undefined {
    const code = new Map(entry.answer).get("");
    const best = entry.best ?? (code === undefined ? undefined : { code, seed: SEED });
    if (!best) return undefined;
    const slips = (entry.slips ?? []).slice(0, lab.mistakes.length).map((slip) => slip.run);
    const runs = [best, entry.timed ?? best, ...slips].map((program: Program) => {
      const run = this.reruns.of(lab, entry, program);
      if (!run) jobs.push((runner) => this.reruns.run(lab, entry, program, runner));
      return run;
    });
    if (runs.includes(undefined)) return this.unfinished();
    return markOfLab(lab, entry, runs as [Run, Run, ...Run[]]);
  }

  private unfinished(): Mark {
    return { words: "", mistakes: [], waiting: !this.failure };
  }
}
