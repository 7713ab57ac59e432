/** A moderation file: one moderator's judgements, or a whole meeting. The browser keeps the same. */

import * as v from "valibot";
import { say } from "../settings";
import { isSameLesson, type Lesson } from "../work/project";

export const FORMAT = "lessonpress-moderation";
export const VERSION = 1;
export const MOST_SCRIPTS = 40;
const LARGEST = 5_000_000;

const Rubric = v.object({
  /** Lowest first. */
  levels: v.array(v.string()),
  criteria: v.array(
    v.object({ id: v.string(), title: v.string(), descriptors: v.array(v.string()) }),
  ),
});

const Judgement = v.object({
  item: v.string(),
  /** What the item was called, for when a later kit no longer has it. */
  label: v.string(),
  criterion: v.string(),
  level: v.string(),
  note: v.string(),
});

const Marker = v.object({
  /** Made at random, to tell a later export from another moderator's. */
  id: v.string(),
  name: v.string(),
  saved: v.pipe(v.string(), v.isoTimestamp()),
  /** As it stood when they judged. */
  rubric: Rubric,
  /** The name of the scripts that they judged. */
  batch: v.string(),
  judgements: v.array(Judgement),
  /** The items whose reference levels they have seen. */
  seen: v.array(v.string()),
  /** Typed in by the chair. */
  paper: v.boolean(),
  /** The rubric and batch under which the chair chose to count them, though theirs differ. */
  countedUnder: v.optional(v.string()),
});

const Meeting = v.object({
  agreed: Marker,
  chair: v.string(),
  date: v.string(),
  actions: v.string(),
});

const ModerationFile = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  lesson: v.object({ id: v.string(), title: v.string(), course: v.string() }),
  set: v.picklist(["core", "all", "own"]),
  scripts: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_SCRIPTS)),
  batch: v.string(),
  markers: v.array(Marker),
  meeting: v.optional(Meeting),
  /** In the browser only: the moderator at this tab, and what no file holds yet. */
  tab: v.optional(v.object({ mine: Marker, unsaved: v.array(v.picklist(["mine", "meeting"])) })),
});

export type Rubric = v.InferOutput<typeof Rubric>;
export type Judgement = v.InferOutput<typeof Judgement>;
export type Marker = v.InferOutput<typeof Marker>;
export type Meeting = v.InferOutput<typeof Meeting>;
export type Saved = v.InferOutput<typeof ModerationFile>;

const Heading = v.object({ format: v.literal(FORMAT), version: v.number() });
const Json = v.pipe(v.string(), v.parseJson());

/** Throws an Error whose message is for the moderator. */
export function parseFile(text: string, file: string): Saved {
  const { output } = v.safeParse(Json, text);
  if (v.is(Heading, output) && output.version > VERSION) {
    throw new Error(say("project.newer", { file }));
  }
  const result = v.safeParse(ModerationFile, output, { abortEarly: true });
  if (!result.success) throw new Error(say("moderation.damaged", { file }));
  return result.output;
}

export async function readFile(file: File, lesson: Lesson): Promise<Saved> {
  const text = file.size > LARGEST ? "" : await file.text().catch(() => "");
  const saved = parseFile(text, file.name);
  if (!isSameLesson(saved.lesson, lesson)) {
    throw new Error(say("project.other_lesson", { file: file.name, title: saved.lesson.title }));
  }
  return saved;
}
