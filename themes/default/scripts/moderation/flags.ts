/** Says whose judgements are not in the figures, and why. */

import { button, html } from "../dom";
import { say } from "../settings";
import type { Judgement, Marker } from "./file";
import { given, strays } from "./marker";
import type { Sitting } from "./sitting";
import { folded, nameOf, table, words } from "./widgets";

interface Caution {
  kind: "not_counted" | "counted" | "strays" | "elsewhere" | "twins" | "same_tab";
  marker: Marker;
  told: string;
}

/** The record prints these too. */
export function cautions(sitting: Sitting): Caution[] {
  const { agreed } = sitting.meeting;
  const { pooled, items } = sitting;
  const shown = new Set(items.map((item) => item.id));
  return [...sitting.everyone, agreed].flatMap((marker) => {
    const name = marker === agreed ? say("moderation.agreed_levels") : nameOf(marker);
    const [doubt, lost] = [sitting.doubtOf(marker), strays(marker).length];
    const hidden = marker.judgements.filter(({ item }) => !shown.has(item)).length - lost;
    const earlier = pooled.slice(0, Math.max(pooled.indexOf(marker), 0));
    const twin = earlier.some((each) => nameOf(each).toLowerCase() === name.toLowerCase());
    const other = earlier.find((each) => each.id === marker.id);
    const isOwnChoice = marker === sitting.mine && !given(marker, items);
    const kinds: (Caution["kind"] | false)[] = sitting.counts(marker)
      ? [
          doubt !== "" && "counted",
          lost > 0 && "strays",
          hidden > 0 && !isOwnChoice && "elsewhere",
          twin ? "twins" : other !== undefined && "same_tab",
        ]
      : ["not_counted"];
    const values = { name, doubt, count: hidden, other: other && nameOf(other) };
    return kinds.flatMap((kind) =>
      kind ? [{ kind, marker, told: say(`moderation.${kind}`, values) }] : [],
    );
  });
}

export function flags(sitting: Sitting, redraw: () => void): HTMLElement[] {
  return cautions(sitting).map(({ kind, marker, told }) => {
    if (kind === "strays") return flag(told, listed(marker, strays(marker)));
    if (kind !== "not_counted") return flag(told);
    const count = button(say("moderation.count_anyway"), () => {
      sitting.countAnyway(marker);
      sitting.keep("meeting");
      redraw();
    });
    const removal = sitting.markers.includes(marker) && remover(marker, sitting, redraw);
    const choices = html("div", { class: "buttons" }, count, removal);
    return flag(told, listed(marker, marker.judgements), choices);
  });
}

export function remover(marker: Marker, sitting: Sitting, redraw: () => void): HTMLElement {
  const name = nameOf(marker);
  const remove = () => {
    if (
      marker.paper &&
      marker.judgements.length &&
      !confirm(say("moderation.lose_paper", { name }))
    )
      return;
    sitting.markers = sitting.markers.filter((each) => each !== marker);
    sitting.keep("meeting");
    redraw();
  };
  const made = button(say("moderation.remove"), remove, "link");
  made.setAttribute("aria-label", `${say("moderation.remove")}: ${name}`);
  return made;
}

function flag(told: string, ...more: Node[]): HTMLElement {
  return html("div", { class: "flag" }, html("p", {}, told), ...more);
}

function listed(marker: Marker, judgements: Judgement[]): HTMLElement {
  const title = (id: string) => marker.rubric.criteria.find((each) => each.id === id)?.title ?? id;
  const rows = judgements.map((each) => [each.label, title(each.criterion), each.level, each.note]);
  const header = words("item", "criterion", "level", "evidence");
  return folded(say("moderation.see_theirs"), table(nameOf(marker), header, rows));
}
