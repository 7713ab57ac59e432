/**
 * Work that an LMS keeps.
 *
 * Whatever the LMS has not confirmed, or has no room for, is kept in this browser under the
 * student's attempt, and the page says so. Nothing is kept for the tab or the device as a whole,
 * since the next student may sign in on either.
 */

import type { Activity } from "../activity";
import { outOf } from "../marking/worth";
import { say } from "../settings";
import { attempt } from "../storage";
import type { Entry, Lesson, Project } from "../work/project";
import { titleOf } from "../work/report";
import { type KeptWork, Work } from "../work/work";
import { Interactions } from "./interactions";
import { type Leftover, Leftovers } from "./leftovers";
import { marksIn, reportProgress, type Standing } from "./marks";
import type { Session } from "./session";
import {
  brief,
  cutFrom,
  decode,
  encode,
  fitted,
  printOf,
  type Row,
  type Stub,
} from "./suspend-data";
import { together } from "./together";

/** An LMS may stop the page while it commits, so that is not done at every key. */
const PAUSE_MS = 3000;
const RETRY_MS = 20_000;

export class WorkInLms extends Work implements KeptWork {
  private state: "saved" | "failed" | "review" | "absent" | "unreadable";
  /** What the LMS is known to have of this page's entries. Undefined until it has anything. */
  private confirmed?: { rows: Row[]; stubs: Stub[] };
  /** For answers that are on another device. */
  private away: Stub[] = [];
  private cut = cutFrom([], []);
  private inBrowser = true;
  private timer?: number;
  private readonly leftovers = new Leftovers();
  private readonly interactions: Interactions;
  private readonly tasks: Activity[];

  constructor(
    lesson: Lesson,
    private readonly activities: Activity[],
    private readonly session: Session,
  ) {
    super(lesson);
    this.tasks = activities.filter(({ label }) => label);
    this.project.name = session.get("cmi.core.student_name") ?? "";
    this.state = this.resume();
    this.interactions = new Interactions(
      session,
      this.tasks.map((task) => this.slot(task)),
    );
    const found = this.leftovers.read(this.owners);
    for (const leftover of found) this.takeBack(leftover);
    this.project.unexported = found.length > 0;
    if (session.counts || found.length > 0) this.save();
  }

  get where(): string {
    return say(`lms.${this.state}`);
  }

  get alarm(): string {
    if (this.state !== "saved") return this.project.unexported ? say("lms.alarm") : "";
    return this.cut.answers.length > 0 ? say("lms.alarm_full") : "";
  }

  get notices(): string[] {
    const { answers, histories } = this.cut;
    const some = this.state !== "saved" || answers.length + histories.length > 0;
    return [
      answers.length > 0 && say("lms.full", { labels: this.titles(answers) }),
      histories.length > 0 && say("lms.history", { labels: this.titles(histories) }),
      some && say(this.inBrowser ? "lms.in_browser" : "lms.nowhere"),
      this.away.length > 0 && say("lms.away", { labels: this.titles(this.away) }),
    ].filter((sentence) => sentence !== false);
  }

  atRisk(): boolean {
    this.saveInHaste();
    return this.alarm !== "";
  }

  /** A file adds to the work here, and replaces none of it. */
  open({ id, name, work }: Project): boolean {
    const own = id === this.project.id;
    if (!own && !confirm(say("lms.open_other", { name: name || say("report.no_name") }))) {
      return false;
    }
    for (const entry of work) this.takeBack({ entry, sent: false });
    this.save();
    this.announceReplaced();
    return true;
  }

  /** A new answer takes over from one on another device, once it earns as much. */
  put(entry: Entry): void {
    super.put(entry);
    const { marks } = this.standing(entry.id, []);
    if (entry.answer.length === 0) return;
    this.away = this.away.filter((stub) => stub.id !== entry.id || stub.marks > marks);
  }

  isDone({ id }: Activity): boolean {
    return this.standing(id).done;
  }

  /** As a page closes, an LMS may report a commit that never arrives. */
  saveInHaste(): void {
    if (this.timer !== undefined) this.save(false);
  }

  protected store(): void {
    this.timer ??= window.setTimeout(() => this.save(), PAUSE_MS);
    this.keepLeftovers();
  }

  private resume(): WorkInLms["state"] {
    const text = this.session.get("cmi.suspend_data");
    if (text === undefined || this.session.student === undefined) return "absent";
    const found = attempt(() => decode(text));
    if (text && !found) return "unreadable";
    if (found) {
      const work = found.rows.map((row) => ({ ...row, asked: this.askedIn(row) }));
      this.project = { ...this.project, id: found.attempt, work };
      [this.confirmed, this.away] = [{ rows: found.rows, stubs: [] }, found.stubs];
    }
    return this.session.counts ? "saved" : "review";
  }

  private takeBack({ entry, base, sent }: Leftover): void {
    const prints = [base, printOf(entry), printOf(brief(entry))];
    const stub = this.away.find(({ id, print }) => id === entry.id && prints.includes(print));
    this.away = this.away.filter((each) => each !== stub);
    if (stub) this.confirmed?.stubs.push(stub);
    const here = this.entry(entry.id);
    let kept = entry;
    if (here && !prints.includes(printOf(here))) {
      const superseded = sent ? { ...entry, answer: [] } : entry;
      kept = stub ? together(entry, here) : together(here, superseded);
    }
    this.project.work = [...this.project.work.filter((each) => each !== here), kept];
  }

  private save(trusted = true): void {
    const { session, project } = this;
    if (trusted) {
      clearTimeout(this.timer);
      this.timer = undefined;
    }
    if (this.state !== "absent" && this.state !== "unreadable") {
      const start = { attempt: project.id, saved: Date.now(), rows: [], stubs: this.away };
      const sent = fitted(start, project.work, (row) => {
        return { id: row.id, print: printOf(row), ...this.standing(row.id, []) };
      });
      this.cut = cutFrom(project.work, sent.rows);
      reportProgress(session, this.tasks, ({ id }) => this.standing(id));
      for (const task of this.tasks) this.interactions.tell(this.slot(task));
      const arrived = session.set("cmi.suspend_data", encode(sent)) && session.commit();
      if (trusted && session.counts) {
        this.state = arrived ? "saved" : "failed";
        const stubs = sent.stubs.filter((stub) => !this.away.includes(stub));
        if (arrived) this.confirmed = { rows: sent.rows, stubs };
        else this.timer = window.setTimeout(() => this.save(), RETRY_MS);
      }
    }
    this.keepLeftovers();
    this.dispatchEvent(new Event("changed"));
  }

  private keepLeftovers(): void {
    const { rows = [], stubs = [] } = this.confirmed ?? {};
    const leftovers = this.project.work.flatMap((entry) => {
      const row = rows.find(({ id }) => id === entry.id);
      const base = row ? printOf(row) : stubs.find(({ id }) => id === entry.id)?.print;
      const sent = JSON.stringify(row?.answer) === JSON.stringify(entry.answer);
      return row && base === printOf(entry) ? [] : [{ entry, base, sent }];
    });
    const [owner] = this.owners;
    this.inBrowser = owner !== undefined && this.leftovers.write(owner, leftovers);
  }

  /** The attempt, once the LMS can name it again. Before that, only the student is known. */
  private get owners(): string[] {
    const [{ student }, { id, lesson }] = [this.session, this.project];
    return [...(this.confirmed ? [id] : []), ...(student ? [`${lesson.id} ${student}`] : [])];
  }

  private standing(id: string, away = this.away): Standing {
    const activity = this.activities.find((each) => each.id === id);
    if (!activity) return { marks: 0, done: false };
    const here = { marks: marksIn(this.slot(activity)), done: super.isDone(activity) };
    const all = [here, ...away.filter((stub) => stub.id === id)];
    const marks = Math.min(Math.max(...all.map((each) => each.marks)), outOf(activity));
    return { marks, done: all.some(({ done }) => done) };
  }

  private askedIn({ id, edition, label }: Row): string {
    const same = this.activities.find((each) => each.id === id && each.edition === edition);
    return same?.asked ?? say("lms.earlier", { label });
  }

  private titles(some: { id: string }[]): string {
    const ids = new Set(some.map(({ id }) => id));
    const titles = this.activities.filter(({ id }) => ids.delete(id)).map(titleOf);
    return [...titles, ...(ids.size > 0 ? [say("report.removed")] : [])].join(", ");
  }
}
