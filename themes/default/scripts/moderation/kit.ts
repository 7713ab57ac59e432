/** What the build gave the page: the rubric, the samples and their commentary. */

import { notesOf } from "../block";
import { dataOf, find } from "../dom";
import type { Lesson } from "../work/project";
import type { Rubric } from "./file";

/** A sample, or one of the school's own scripts. */
export interface Item {
  id: string;
  label: string;
  origin: string;
  core?: boolean;
  /** A sentence on who gave the reference levels. */
  labelled?: string;
  /** A level for each criterion. */
  reference?: Record<string, string>;
}

export const element = find(document, ".interactive.moderation");
export const kit = dataOf<{ lesson: Lesson; code: string; rubric: Rubric; samples: Item[] }>(
  element,
);
export const note = notesOf(element);
export const { levels, criteria } = kit.rubric;
