/** Marks every answer afresh. No verdict or score that a file holds is read. */

import type { Activity, Lab, Pairs, Pick, Place, Question } from "../activity";
import { type Run, Runner } from "../lab/runner";
import { faultInWords } from "../lab/verdict";
import { attempt, faultInPicks, fieldsOf, starsInWords } from "../marking/challenges";
import { marksFor, mistakeOf, resultInWords, scoreOf, shareOf } from "../marking/lab";
import { markQuestion } from "../marking/questions";
import { python } from "../python/python";
import { say } from "../settings";
import type { Entry } from "../work/project";
import { inWords } from "../work/report";
import type { Student } from "./roll";

export interface Mark {
  /** Undefined while Python is at work, or if only a person can say. */
  marks?: number;
  words: string;
  mistakes: string[];
  waiting?: boolean;
  /** A lab's marks within its clock. */
  timed?: number;
}

const SEED = 1;
const WORKERS = Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 4);
const REDRAW_MS = 400;

export function isMarked(activity: Activity): boolean {
  const { kind, goals, marking } = activity as Activity & Partial<Place & Question>;
  return Boolean(marking || goals?.length || ["lab", "pick"].includes(kind as string));
}

export class Marker {
  private first = false;
  private students: Student[] = [];
  private marks = new Map<Entry, Mark>();
  /** What Python said of each distinct program or placing. */
  private readonly known = new Map<string, Run | boolean[]>();
  /** Python's work, a student at a time. */
  private queue: ((runner: Runner) => Promise<void>)[][] = [];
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
  private markAll(): Marker["queue"] {
    const marked = this.activities.filter(isMarked);
    this.marks = new Map();
    const jobs = this.students.map(({ entries }) => {
      const own: Marker["queue"][number] = [];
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
    const runner = new Runner();
    for (let jobs = this.queue.shift(); jobs && !this.failure; jobs = this.queue.shift()) {
      try {
        for (const job of jobs) await job(runner);
      } catch (error) {
        this.failure = (error as Error).message;
      }
      this.timer ||= window.setTimeout(() => this.redraw(), REDRAW_MS);
    }
    if (--this.workers === 0) this.redraw();
  }

  private redraw(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    this.markAll();
    this.changed();
  }

  private mark(activity: Activity, entry: Entry, jobs: Marker["queue"][number]): Mark | undefined {
    const answer = (this.first && entry.checks[0]) || entry.placed?.answer || entry.answer;
    if (activity.kind === "lab") return this.markLab(activity as Lab, entry, jobs);
    if (answer.length === 0) return undefined;
    if (activity.kind === "place") return this.markPlacing(activity as Place, answer, jobs);
    const judge = activity.kind === "pick" ? judgePicks : judgeQuestion;
    const all = [...entry.checks, entry.answer].filter((each) => each.length > 0);
    const mistakes = all.flatMap((each) => judge(activity as never, each).mistakes);
    return { ...judge(activity as never, answer), mistakes };
  }

  private markPlacing(place: Place, answer: Pairs, jobs: Marker["queue"][number]): Mark {
    const key = JSON.stringify([place.id, answer]);
    const met = this.known.get(key) as boolean[] | undefined;
    if (met) {
      const share = met.filter(Boolean).length / place.goals.length;
      return { marks: marksFor(outOf(place), share), words: starsInWords(met), mistakes: [] };
    }
    jobs.push(async () => {
      const fits = answer.length === place.control.rows.length;
      const reply = fits ? await attempt(place, fieldsOf(answer), true) : { error: "" };
      if (!reply) throw new Error(python.message);
      this.known.set(key, "met" in reply ? reply.met : place.goals.map(() => false));
    });
    return this.unfinished();
  }

  /** The best run and the timed run are each run again, with the seed that the student had. */
  private markLab(lab: Lab, entry: Entry, jobs: Marker["queue"][number]): Mark | undefined {
    const code = new Map(entry.answer).get("");
    const best = entry.best ?? (code === undefined ? undefined : { code, seed: SEED });
    if (!best) return undefined;
    const slips = (entry.slips ?? []).slice(0, lab.mistakes.length).map((slip) => slip.run);
    const runs = [best, entry.timed ?? best, ...slips].map(({ code, seed }) => {
      const key = JSON.stringify([lab.id, code, code.includes("random") && seed]);
      if (!this.known.has(key)) {
        jobs.push(async (runner) => {
          if (this.known.has(key)) return;
          await runner.prepare(lab, code);
          this.known.set(key, await runner.run(lab, code, seed));
        });
      }
      return this.known.get(key) as Run | undefined;
    });
    const [run, timed] = runs;
    if (!run || !timed || runs.includes(undefined)) return this.unfinished();
    const [score, timedScore] = [scoreOf(lab, run), entry.timed && scoreOf(lab, timed)];
    const marks = (each?: number) =>
      each === undefined ? 0 : marksFor(lab.marks, shareOf(lab, each));
    const words = [
      run.fault && faultInWords(run.fault),
      score !== undefined && `${resultInWords(lab, score)}.`,
      timedScore !== undefined && say("class.timed", { result: resultInWords(lab, timedScore) }),
    ];
    return {
      marks: marks(score),
      timed: entry.started === undefined ? undefined : marks(timedScore),
      words: words.filter(Boolean).join(" "),
      mistakes: (runs as Run[]).flatMap((each) => lab.mistakes[mistakeOf(lab, each)]?.did ?? []),
    };
  }

  private unfinished(): Mark {
    return { words: "", mistakes: [], waiting: !this.failure };
  }
}

/** Where a lesson gives marks, a task that has none stays out of the total, as on the sheet. */
export function inTotal(activity: Activity, all: Activity[]): boolean {
  return activity.marks !== null || all.every(({ marks }) => marks === null);
}

/** A task with no marks counts as one, and a challenge as one for each star. */
export function outOf(activity: Activity): number {
  return activity.marks ?? ((activity as Partial<Place>).goals?.length || 1);
}

function judgeQuestion({ kind, marking, marks }: Question, answer: Pairs): Mark {
  if (!marking) return { words: "", mistakes: [] };
  const { state, share, mistake, advice, wrong } = markQuestion(kind, marking, answer);
  const right = marking.right.filter(
    ([label, { text }]) => text && (kind === "choices" || wrong.includes(label)),
  );
  const key = say("class.key", {
    key: inWords(
      right.map(([label, { text }]) => [label, text]),
      "; ",
    ),
  });
  if (state === "unclear" || state === "empty") return { words: `${advice} ${key}`, mistakes: [] };
  const given = answer.filter(([label]) => label !== "Working");
  const short = ["choice", "choices", "number", "point"].includes(kind);
  const other = short
    ? say("class.answered", { answer: inWords(given, "; ").trim() })
    : say("class.other");
  return {
    marks: marksFor(marks, share),
    words: state === "right" ? say("response.right") : `${say("class.wrong")} ${key}`,
    mistakes: state === "wrong" ? [marking.mistakes[mistake]?.did ?? other] : [],
  };
}

function judgePicks(pick: Pick, answer: Pairs): Mark {
  const wrong = faultInPicks(pick, answer) !== "";
  return {
    marks: marksFor(pick.marks, Number(!wrong)),
    words: say(wrong ? "class.wrong" : "response.right"),
    mistakes: wrong ? [say("class.other")] : [],
  };
}

/** An answer to an earlier edition may have been right then, so it is never marked wrong now. */
function unlessChanged(mark: Mark, activity: Activity, { edition }: Entry): Mark {
  const fine = edition === activity.edition || mark.waiting || mark.marks === outOf(activity);
  return fine ? mark : { words: say("class.changed"), mistakes: [] };
}
