/** Each answer as text in the LMS's own reports. A page can write these, but never read them. */

import { isMarked, outOf } from "../marking/worth";
import { say } from "../settings";
import { inWords } from "../work/report";
import type { Slot } from "../work/work";
import { marksIn } from "./marks";
import type { Session } from "./session";

/** A response holds 255 characters. The last is left for the second half of an emoji. */
const PIECE = /.{1,254}[\udc00-\udfff]?/g;
const MOST_PIECES = 40;

export class Interactions {
  /** What the LMS was last told of each task. */
  private readonly told = new Map<string, string>();
  /** The places that each task's pieces have taken on this visit. Earlier visits' are left. */
  private readonly places = new Map<string, number[]>();

  constructor(
    private readonly session: Session,
    told: Slot[],
  ) {
    for (const slot of told) this.told.set(slot.activity.id, textOf(slot));
  }

  tell(slot: Slot): void {
    const [{ id, label }, text] = [slot.activity, textOf(slot)];
    if (this.told.get(id) === text) return;
    this.told.set(id, text);
    const [pieces, places] = [piecesOf(text), this.places.get(id) ?? []];
    this.places.set(id, places);
    for (let piece = 0; piece < Math.max(pieces.length, places.length, 1); piece++) {
      const place = places[piece] ?? this.session.get("cmi.interactions._count");
      if (place === undefined) return;
      places[piece] = Number(place);
      const fields = {
        id: `Q${label.replace(/\W/g, "")}${piece > 0 ? `_${piece + 1}` : ""}`,
        type: "fill-in",
        student_response: pieces[piece] ?? "",
        result: piece > 0 ? "neutral" : resultOf(slot),
      };
      for (const [name, value] of Object.entries(fields)) {
        this.session.set(`cmi.interactions.${place}.${name}`, value);
      }
    }
  }
}

/** Of the answer that is marked. An LMS may refuse a line break. */
function textOf({ entry: { answer, placed, best, shown } }: Slot): string {
  const text = (best?.code ?? inWords(placed?.answer ?? answer)).trim();
  return `${shown ? "* " : ""}${text.replace(/[\n\r\u2028\u2029]+/g, " | ")}`;
}

function piecesOf(text: string): string[] {
  const pieces = text.match(PIECE) ?? [];
  return pieces.length > MOST_PIECES ? [...pieces.slice(0, MOST_PIECES), say("lms.cut")] : pieces;
}

function resultOf(slot: Slot): string {
  if (!isMarked(slot.activity)) return "neutral";
  return marksIn(slot) === outOf(slot.activity) ? "correct" : "wrong";
}
