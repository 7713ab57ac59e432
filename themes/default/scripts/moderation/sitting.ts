/**
 * All that is open in this tab. It lives in sessionStorage, which a reload keeps and the next
 * person's tab does not inherit. Scans are never part of it.
 */

import { download } from "../dom";
import { say } from "../settings";
import { attempt } from "../storage";
import { FORMAT, type Marker, type Meeting, parseFile, type Saved, VERSION } from "./file";
import { type Item, kit } from "./kit";
import { doubtOf, hasScripts, isLater, isSamePerson, newMarker } from "./marker";

type Part = "mine" | "meeting";
const KEY = `lessonpress moderation ${location.pathname}`;
const STORE_AFTER_MS = 500;

function newMeeting(batch: string): Meeting {
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return {
    agreed: newMarker(batch),
    chair: "",
    date: today.toISOString().slice(0, 10),
    actions: "",
  };
}

export class Sitting {
  set: Saved["set"] = kit.samples.length ? "core" : "own";
  scripts = 6;
  batch = "";
  mine = newMarker("");
  /** Those whom the chair has added. */
  markers: Marker[] = [];
  meeting = newMeeting("");
  readonly unsaved = new Set<Part>();
  /** Not kept, so that a reload never shows them unasked. */
  showsReference = false;
  private storing = 0;

  constructor() {
    // A hidden tab may be discarded without another event.
    document.addEventListener("visibilitychange", () => this.store());
    addEventListener("pagehide", () => this.store());
    const kept = attempt(() => parseFile(sessionStorage.getItem(KEY) ?? "", ""));
    if (!kept?.tab || !kept.meeting) return;
    this.follow(kept);
    [this.mine, this.markers, this.meeting] = [kept.tab.mine, kept.markers, kept.meeting];
    for (const part of kept.tab.unsaved) this.unsaved.add(part);
  }

  get items(): Item[] {
    if (this.set !== "own") return kit.samples.filter((each) => this.set === "all" || each.core);
    return Array.from({ length: this.scripts }, (_, index) => ({
      id: `script-${index + 1}`,
      label: say("moderation.script", { number: index + 1 }),
      origin: say("moderation.own_origin"),
    }));
  }

  /** With this tab's own moderator, unless a later file of theirs has been added. */
  get everyone(): Marker[] {
    const own = this.markers.find((each) => isSamePerson(each, this.mine));
    if (!this.mine.judgements.length || (own && isLater(own, this.mine))) return this.markers;
    return [this.mine, ...this.markers.filter((each) => each !== own)];
  }

  /** Those whose levels were entered in this tab. */
  get local(): Marker[] {
    return [this.mine, this.meeting.agreed, ...this.markers.filter((each) => each.paper)];
  }

  /** Only these are in the figures and the record. */
  get pooled(): Marker[] {
    return this.everyone.filter((each) => this.counts(each));
  }

  doubtOf(marker: Marker): string {
    return doubtOf(marker, this.set === "own" ? this.batch : undefined);
  }

  counts(marker: Marker): boolean {
    return !this.doubtOf(marker) || marker.countedUnder === this.terms;
  }

  countAnyway(marker: Marker): void {
    marker.countedUnder = this.terms;
  }

  /** Turns to the work that a file is about. */
  follow({ set, scripts, batch }: Saved): void {
    [this.set, this.scripts] = [kit.samples.length ? set : "own", scripts];
    this.nameBatch(batch);
  }

  /** Levels already given stay with the name that they were given under, but for `renamed`. */
  nameBatch(batch: string, renamed: Marker[] = []): void {
    for (const marker of [...renamed, ...this.local.filter((each) => !hasScripts(each))]) {
      marker.batch = batch;
    }
    this.batch = batch;
  }

  /** False if two different sets of judgements were by this moderator. The later is kept. */
  add(marker: Marker): boolean {
    const other = this.markers.find((each) => isSamePerson(each, marker));
    if (!other) this.markers.push(marker);
    else if (isLater(marker, other)) this.markers[this.markers.indexOf(other)] = marker;
    const versions = [other, this.mine].filter((each) => each && isSamePerson(each, marker));
    return versions.every((each) => each?.saved === marker.saved);
  }

  /** This tab's moderator joins the meeting, and the next person starts blind. */
  handOver(): void {
    this.add(this.mine);
    this.unsaved.add("meeting");
    this.startAgain("mine");
  }

  /** From then on, this tab's moderator cannot judge those samples. */
  seeReference(): void {
    this.mine.seen = [...new Set([...this.mine.seen, ...this.items.map((item) => item.id)])];
    this.keep(this.mine.judgements.length ? "mine" : undefined);
  }

  startAgain(part: Part): void {
    if (part === "mine") this.mine = newMarker(this.batch);
    else [this.markers, this.meeting] = [[], newMeeting(this.batch)];
    this.showsReference = false;
    this.unsaved.delete(part);
    this.keep();
  }

  /** Call after any change, with the part that no file now holds. */
  keep(changed?: Part): void {
    if (changed) this.unsaved.add(changed);
    for (const marker of [this.mine, this.meeting.agreed, ...this.markers]) {
      if (!marker.judgements.length) marker.rubric = kit.rubric;
    }
    // A large meeting takes long to store, so that waits for a pause in the typing.
    clearTimeout(this.storing);
    this.storing = window.setTimeout(() => this.store(), STORE_AFTER_MS);
  }

  private store(): void {
    if (!this.storing) return;
    clearTimeout(this.storing);
    this.storing = 0;
    const tab = { mine: this.mine, unsaved: [...this.unsaved] };
    const kept = { ...this.file(this.markers), meeting: this.meeting, tab };
    attempt(() => sessionStorage.setItem(KEY, JSON.stringify(kept)));
  }

  export(part: Part): void {
    const whole = { ...this.file(this.everyone), meeting: this.meeting };
    const [name, saved] =
      part === "mine" ? [this.mine.name, this.file([this.mine])] : [this.meeting.date, whole];
    const words = [
      kit.lesson.id,
      say(`moderation.file_${part}`),
      this.set === "own" && this.batch,
      name,
    ];
    const file = words
      .filter(Boolean)
      .join("-")
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
      .slice(0, 120);
    download(`${file}.json`, JSON.stringify(saved, null, 1), "application/json");
    this.unsaved.delete(part);
    if (part === "meeting") this.unsaved.delete("mine");
    this.keep();
  }

  private get terms(): string {
    return JSON.stringify([kit.rubric, this.batch]);
  }

  private file(markers: Marker[]): Saved {
    const { set, scripts, batch } = this;
    return { format: FORMAT, version: VERSION, lesson: kit.lesson, set, scripts, batch, markers };
  }
}
