/** One person's judgements, and whether they can be pooled with those made against this kit. */

import { unique } from "../dom";
import { say } from "../settings";
import type { Judgement, Marker, Rubric } from "./file";
import { criteria, type Item, kit, levels } from "./kit";

export function newMarker(batch: string, name = "", paper = false): Marker {
  const saved = new Date().toISOString();
  return { id: unique(), name, saved, rubric: kit.rubric, batch, judgements: [], seen: [], paper };
}

/** A list of judgements is replaced and never changed, so its index stays true. */
const indexes = new WeakMap<Judgement[], Map<string, Map<string, Judgement>>>();

export function judgementOf(
  { judgements }: Marker,
  item: Item,
  criterion: string,
): Judgement | undefined {
  let index = indexes.get(judgements);
  if (!index) {
    index = new Map();
    for (const each of judgements) {
      index.set(each.item, (index.get(each.item) ?? new Map()).set(each.criterion, each));
    }
    indexes.set(judgements, index);
  }
  return index.get(item.id)?.get(criterion);
}

/** From 0 for the lowest level. */
export function rankOf(level?: string): number | undefined {
  return level && levels.includes(level) ? levels.indexOf(level) : undefined;
}

export function judge(
  marker: Marker,
  item: Item,
  criterion: string,
  change: Partial<Judgement>,
): void {
  const blank = { item: item.id, label: item.label, criterion, level: "", note: "" };
  const was = judgementOf(marker, item, criterion);
  const others = marker.judgements.filter((each) => each !== was);
  const now = { ...(was ?? blank), ...change };
  marker.judgements = now.level || now.note ? [...others, now] : others;
  marker.saved = new Date().toISOString();
}

/** How many levels they have given to these items. */
export function given(marker: Marker, items: Item[]): number {
  const own = items.flatMap((item) => criteria.map(({ id }) => judgementOf(marker, item, id)));
  return own.filter((each) => rankOf(each?.level) !== undefined).length;
}

function isScript(id: string): boolean {
  return id.startsWith("script-");
}

export function hasScripts(marker: Marker): boolean {
  return marker.judgements.some((each) => isScript(each.item));
}

/** Why they may not mean the same as the others', if there is a reason. `batch` is for scripts. */
export function doubtOf(marker: Marker, batch?: string): string {
  const changed = marker.judgements.length ? changesSince(marker.rubric) : [];
  if (changed.length) return say("moderation.other_rubric", { changed: changed.join("; ") });
  const plain = (name: string) => name.replace(/\s/g, "").toLowerCase();
  if (batch === undefined || !hasScripts(marker) || plain(batch) === plain(marker.batch)) return "";
  return say(marker.batch ? "moderation.other_batch" : "moderation.no_batch", marker);
}

export function isSamePerson(first: Marker, second: Marker): boolean {
  return first.id === second.id && first.name === second.name;
}

export function isLater(first: Marker, second: Marker): boolean {
  return Date.parse(first.saved) > Date.parse(second.saved);
}

/** Those on a sample that this kit no longer has, or has in other words. */
export function strays(marker: Marker): Judgement[] {
  const known = new Set(kit.samples.map((sample) => sample.id));
  return marker.judgements.filter(({ item }) => !known.has(item) && !isScript(item));
}

function changesSince(theirs: Rubric): string[] {
  const same = (first: unknown, second: unknown) =>
    JSON.stringify(first) === JSON.stringify(second);
  if (!same(theirs.levels, levels)) return [say("moderation.the_levels")];
  const wording = ({ criteria }: Rubric, id: string) => {
    const found = criteria.find((each) => each.id === id);
    return [found?.title, found?.descriptors];
  };
  const all = new Map([...theirs.criteria, ...criteria].map(({ id, title }) => [id, title]));
  return [...all]
    .filter(([id]) => !same(wording(theirs, id), wording(kit.rubric, id)))
    .map(([, title]) => title);
}
