/** Brings files into the sitting. Each function returns a sentence on whatever it left out. */

import { say } from "../settings";
import { readFile, type Saved } from "./file";
import { kit } from "./kit";
import type { Sitting } from "./sitting";

export async function addFiles(files: File[], sitting: Sitting): Promise<string[]> {
  const read = await Promise.allSettled(files.map((file) => readFile(file, kit.lesson)));
  return read.flatMap((result, at) =>
    result.status === "rejected"
      ? [(result.reason as Error).message]
      : add(result.value, files[at]?.name ?? "", sitting),
  );
}

/** A moderator's own file, to go on with. */
export async function reopen(file: File, sitting: Sitting): Promise<string[]> {
  try {
    const saved = await readFile(file, kit.lesson);
    const [marker] = saved.markers;
    if (saved.meeting || !marker) return [say("moderation.is_meeting", { file: file.name })];
    const { mine } = sitting;
    if (mine.name && mine.judgements.length && mine.id !== marker.id) sitting.handOver();
    if (sitting.unsaved.has("mine") && !confirm(say("moderation.lose_mine"))) return [];
    sitting.startAgain("mine");
    sitting.follow(saved);
    sitting.mine = marker;
    sitting.keep();
    return [];
  } catch (error) {
    return [(error as Error).message];
  }
}

function add(saved: Saved, file: string, sitting: Sitting): string[] {
  const { agreed, actions } = sitting.meeting;
  const hasRecord = Boolean(agreed.judgements.length || actions);
  if (saved.meeting && hasRecord) return [say("moderation.has_meeting", { file })];
  const isFirst = !sitting.markers.length && !hasRecord;
  const hadAll = sitting.set === "all" && !isFirst;
  if (saved.meeting || (isFirst && !sitting.mine.judgements.length)) sitting.follow(saved);
  // So that the order of the files makes no difference.
  if (sitting.set === "core" && (saved.set === "all" || hadAll)) sitting.set = "all";
  if (!sitting.batch) sitting.nameBatch(saved.batch);
  if (saved.set === "own") sitting.scripts = Math.max(sitting.scripts, saved.scripts);
  if (saved.meeting) sitting.meeting = saved.meeting;
  const superseded = saved.markers.filter((marker) => !sitting.add(marker));
  sitting.keep(saved.meeting && isFirst ? undefined : "meeting");
  return superseded.map(({ name }) => say("moderation.superseded", { name }));
}
