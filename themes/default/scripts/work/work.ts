/**
 * The project that is open in this tab.
 *
 * It lives in sessionStorage, which a reload keeps and a new tab does not inherit. Only when the
 * student asks does it move to localStorage, which the device keeps.
 */

import type { Activity, Pairs } from "../activity";
import { attempt } from "../storage";
import { type Entry, type Lesson, newProject, type Project, parseProject } from "./project";

const KEY = `lessonpress ${new URL(".", location.href).pathname}`;
const MOST_CHECKS = 20;
export type Place = "in_tab" | "on_device" | "nowhere";

/** Dispatches `changed` after any edit, and `replaced` when other work is put in its place. */
export class Work extends EventTarget {
  project: Project;
  place: Place = "in_tab";
  /** Whether stored work could not be read. It is left alone, for a later version to open. */
  unreadable = false;

  /** With no lesson, nothing is stored. */
  constructor(private readonly lesson?: Lesson) {
    super();
    this.project = newProject(lesson ?? { id: "", title: "", course: "" });
    if (!lesson) return;
    this.load();
    addEventListener("storage", ({ key }) => (key ?? KEY) === KEY && this.followOtherTab());
  }

  get saves(): boolean {
    return this.lesson !== undefined;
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

  /** Whether opening this project would put an end to work that no file holds. */
  wouldLose(project: Project): boolean {
    return Boolean(this.project.unexported) && !this.staysOnDevice(project);
  }

  /** Someone else's file is not put on the device, and what the device has is left there. */
  private staysOnDevice({ id, name }: Project): boolean {
    return this.place === "on_device" && (id !== this.project.id || name !== this.project.name);
  }

  replace(project: Project): void {
    if (this.staysOnDevice(project)) this.place = "in_tab";
    this.project = { ...project, lesson: this.project.lesson, unexported: false };
    this.store();
    this.announceReplaced();
  }

  /** Whether the device has work for this lesson that is not this tab's. */
  get otherWorkOnDevice(): boolean {
    return this.place !== "on_device" && Boolean(attempt(() => localStorage.getItem(KEY)));
  }

  keepOnDevice(keep: boolean): void {
    this.place = keep ? "on_device" : "in_tab";
    this.store();
    if (this.place === "on_device") attempt(() => sessionStorage.removeItem(KEY));
    if (!keep) attempt(() => localStorage.removeItem(KEY));
    this.dispatchEvent(new Event("changed"));
  }

  /** Work that another student keeps on the device is left there. */
  clear(): void {
    attempt(() => sessionStorage.removeItem(KEY));
    const kept = attempt(() => parseProject(localStorage.getItem(KEY) ?? "", ""));
    if (!kept || kept.id === this.project.id) attempt(() => localStorage.removeItem(KEY));
    this.forget();
  }

  private load(): void {
    const inTab = attempt(() => sessionStorage.getItem(KEY));
    const stored = inTab ?? attempt(() => localStorage.getItem(KEY));
    if (inTab === undefined) this.place = "nowhere";
    const project = stored && attempt(() => parseProject(stored, ""));
    this.unreadable = Boolean(stored && !project);
    if (!project) return;
    this.project = { ...project, lesson: this.project.lesson };
    this.place = inTab ? "in_tab" : "on_device";
  }

  /** Two tabs that share the device's copy show the same work, so neither undoes the other's. */
  private followOtherTab(): void {
    if (this.place !== "on_device") return;
    const project = attempt(() => parseProject(localStorage.getItem(KEY) ?? "", ""));
    if (!project) return this.forget();
    this.project = project;
    this.announceReplaced();
  }

  private forget(): void {
    [this.project, this.place, this.unreadable] = [
      newProject(this.project.lesson),
      "in_tab",
      false,
    ];
    this.announceReplaced();
  }

  private announceReplaced(): void {
    this.dispatchEvent(new Event("replaced"));
    this.dispatchEvent(new Event("changed"));
  }

  /** Falls back from the device to the tab, and then to nowhere, if storage is full or refused. */
  private store(): void {
    if (!this.saves) return;
    const text = JSON.stringify(this.project);
    const into = (storage: () => Storage) => attempt(() => storage().setItem(KEY, text) ?? true);
    if (this.place === "on_device" && into(() => localStorage)) return;
    this.place = into(() => sessionStorage) ? "in_tab" : "nowhere";
  }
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
