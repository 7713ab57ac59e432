/** A student's project: the format of the file, and of what the browser keeps. */

import * as v from "valibot";
import { say } from "../settings";

export const FORMAT = "lessonpress-project";
export const VERSION = 1;
const LARGEST = 20_000_000;

const Pairs = v.array(v.tuple([v.string(), v.string()]));
const Change = v.object({
  name: v.string(),
  fields: v.array(v.array(v.string())),
  rows: v.array(v.string()),
});
const Case = v.object({ shown: Pairs, note: v.string(), changes: v.array(Change) });
const LabRun = v.object({
  code: v.string(),
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31)),
  score: v.number(),
});

export const Entry = v.object({
  id: v.string(),
  label: v.string(),
  /** The question as it stood, so that the answer still makes sense if it is later changed. */
  asked: v.string(),
  edition: v.string(),
  answer: Pairs,
  /** The answers that were checked, oldest first. */
  checks: v.optional(v.array(Pairs), () => []),
  shown: v.optional(v.boolean(), false),
  /** What the student's own page said. The class view never reads it. */
  result: v.optional(v.object({ right: v.boolean(), words: v.string() })),
  earlier: v.optional(v.array(v.object({ asked: v.string(), answer: Pairs })), () => []),
  cases: v.optional(v.array(Case), () => []),
  /** The placing that earned most stars. */
  placed: v.optional(v.object({ answer: Pairs, stars: v.number() })),
  best: v.optional(LabRun),
  timed: v.optional(LabRun),
  /** The first run that showed each of a lab's foreseen mistakes. */
  slips: v.optional(v.array(v.object({ name: v.string(), run: LabRun }))),
  /** When a lab's clock was started, in milliseconds since 1970. */
  started: v.optional(v.number()),
});

const Project = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  lesson: v.object({ id: v.string(), title: v.string(), course: v.string() }),
  /** Made at random, to tell a later export of this work from another student's. */
  id: v.string(),
  name: v.string(),
  saved: v.pipe(v.string(), v.isoTimestamp()),
  work: v.array(Entry),
  /** In the browser only: whether there is work that no file holds. */
  unexported: v.optional(v.boolean()),
});

export type Project = v.InferOutput<typeof Project>;
export type Entry = v.InferOutput<typeof Entry>;
export type Case = v.InferOutput<typeof Case>;
export type LabRun = v.InferOutput<typeof LabRun>;
export type Lesson = Project["lesson"];

export function newProject(lesson: Lesson): Project {
  const id = [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
  const saved = new Date().toISOString();
  return { format: FORMAT, version: VERSION, lesson, id, name: "", saved, work: [] };
}

/** Throws an Error whose message is for the student. */
export function parseProject(text: string, file: string): Project {
  let parsed: { format?: unknown; version?: unknown } | null = null;
  try {
    parsed = JSON.parse(text);
  } catch {
    // Reported below, with every other kind of damage.
  }
  if (parsed?.format === FORMAT && Number(parsed.version) > VERSION) {
    throw new Error(say("project.newer", { file }));
  }
  const result = v.safeParse(Project, parsed, { abortEarly: true });
  if (!result.success) throw new Error(say("project.damaged", { file }));
  return result.output;
}

/** Two courses may each have a `lesson-1`, so one of the two titles must match as well. */
export function isSameLesson({ id, title, course }: Lesson, other: Lesson): boolean {
  return id === other.id && (title === other.title || course === other.course);
}

export async function readProject(file: File, lesson: Lesson): Promise<Project> {
  if (file.size > LARGEST) throw new Error(say("project.too_large", { file: file.name }));
  const project = parseProject(await file.text().catch(() => ""), file.name);
  if (!isSameLesson(project.lesson, lesson)) {
    throw new Error(say("project.other_lesson", { file: file.name, title: project.lesson.title }));
  }
  return project;
}
