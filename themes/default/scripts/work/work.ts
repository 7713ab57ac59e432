/** The project that is open on this page. */

import type { Activity, Pairs, Question } from "../activity";
import { type Entry, type Lesson, newProject, type Project } from "./project";

const MOST_CHECKS = 20;

/** Dispatches `changed` after any edit, and `replaced` when other work is put in its place. */
export class Work extends EventTarget {
  project: Project;
  readonly saves: boolean;

  /** With no lesson, nothing is stored. */
  constructor(lesson?: Lesson) {
    super();
    this.project = newProject(lesson ?? { id: "", title: "", course: "" });
    this.saves = lesson !== undefined;
  }

  slot(activity: Activity): Slot {
    return new Slot(this, activity);
  }

  entry(id: string): Entry | undefined {
    return this.project.work.find((entry) => entry.id === id);
  }

  put(entry: Entry): void {
    const others = this.project.work.filter(({ id }) => id !== entry.id);
    this.edit({ work: [...others, entry], unexported: true });
  }

  edit(change: Partial<Project>): void {
    this.project = { ...this.project, ...change, saved: new Date().toISOString() };
    this.store();
    this.dispatchEvent(new Event("changed"));
  }

  isDone(activity: Activity): boolean {
    const { stale, entry } = this.slot(activity);
    const needsCheck = (activity as Question).marking || activity.kind === "lab";
    const tried = entry.checks.length > 0 || (!needsCheck && entry.answer.length > 0);
    return !stale && Boolean(entry.shown || entry.best || tried);
  }

  protected store(): void {}

  protected announceReplaced(): void {
    this.dispatchEvent(new Event("replaced"));
    this.dispatchEvent(new Event("changed"));
  }
}

/** Work that is kept somewhere, and what a student is told of that. */
export interface KeptWork extends Work {
  readonly where: string;
  /** Shown in place of their progress, if there is one. */
  readonly alarm: string;
  readonly notices: string[];
  /** Whether work would be lost by leaving, unless it is exported. */
  atRisk(byLink: boolean): boolean;
  /** False if the student thinks better of it. */
  open(project: Project): boolean;
  choices?(tell: (message: string) => void): Node[];
}

/** One activity's part of the project. */
export class Slot {
  constructor(
    private readonly work: Work,
    readonly activity: Activity,
  ) {}

  get saved(): Entry | undefined {
    return this.work.entry(this.activity.id);
  }

  /** Whether the saved work answers an earlier edition of the activity. */
  get stale(): boolean {
    return this.saved !== undefined && this.saved.edition !== this.activity.edition;
  }

  /** What is saved, with anything that applied only to an earlier edition moved to `earlier`. */
  get entry(): Entry {
    const { saved } = this;
    const { id, label, asked, edition } = this.activity;
    if (saved && !this.stale) return { ...saved, label };
    const fresh = { id, label, asked, edition, checks: [], shown: false };
    if (!saved) return { ...fresh, answer: [], earlier: [], cases: [] };
    const code = [saved.best, saved.timed].flatMap((run): Pairs => (run ? [["", run.code]] : []));
    const earlier = [...saved.earlier, { asked: saved.asked, answer: [...saved.answer, ...code] }];
    return { ...fresh, answer: saved.answer, earlier, cases: saved.cases };
  }

  get answer(): Map<string, string> {
    return new Map(this.saved?.answer);
  }

  /** Whether the answer on show is the one that was last checked. */
  get checked(): boolean {
    const { answer, checks } = this.entry;
    return JSON.stringify(checks.at(-1)) === JSON.stringify(answer);
  }

  update(change: Partial<Entry>): void {
    const entry = { ...this.entry, ...change };
    if (JSON.stringify(entry) !== JSON.stringify(this.saved)) this.work.put(entry);
  }

  /** The first check and the latest ones are kept. */
  check(answer: Pairs, result: Entry["result"]): void {
    const { checks } = this.entry;
    const repeated = JSON.stringify(checks.at(-1)) === JSON.stringify(answer);
    const all = repeated ? checks : [...checks, answer];
    this.update({
      answer,
      result,
      checks: all.filter((_, i) => !i || all.length - i < MOST_CHECKS),
    });
  }
}
