/** Agreement, who marks harder or softer, and what to discuss first. */

import { html } from "../dom";
import { say } from "../settings";
import {
  type Cell,
  type Gaps,
  gaps,
  gapsFromReference,
  leans,
  tally,
  toDiscuss,
} from "./agreement";
import type { Marker } from "./file";
import { criteria, type Item, note } from "./kit";
import { given, judgementOf, rankOf } from "./marker";
import { scanOf } from "./scans";
import type { Sitting } from "./sitting";
import { folded, named, nameOf, table, words } from "./widgets";

/** A smaller lean than this, in levels, is called being in line. */
const IN_LINE = 0.25;

function cellsOf(pooled: Marker[], items: Item[], wanted = criteria): Cell[] {
  return items.flatMap((item) =>
    wanted.map(({ id }) => ({
      ranks: pooled.map((marker) => rankOf(judgementOf(marker, item, id)?.level)),
      reference: rankOf(item.reference?.[id]),
    })),
  );
}

function shares(apart: Gaps): string[] {
  const { pairs, exact, adjacent } = tally(apart);
  const share = (count: number) =>
    say("moderation.share", { count, pairs, percent: Math.round((100 * count) / pairs) });
  return pairs ? [share(exact), share(adjacent)] : ["–", "–"];
}

export function hasPairs({ pooled, items }: Sitting): boolean {
  return items.some((item) => gaps(cellsOf(pooled, [item])).length > 0);
}

export function agreementTable({ pooled, items }: Sitting): HTMLElement {
  const row = (title: string, wanted = criteria) => [
    title,
    ...shares(gaps(cellsOf(pooled, items, wanted))),
  ];
  const rows = criteria.map((each) => row(each.title, [each]));
  if (criteria.length > 1) rows.push(row(say("moderation.all_criteria")));
  const header = words("criterion", "exact", "adjacent");
  return table(say("moderation.agreement"), header, rows);
}

export function markersTable(sitting: Sitting): HTMLElement {
  const { items, pooled } = sitting;
  const cells = cellsOf(pooled, items);
  const withReference = sitting.showsReference && sitting.set !== "own";
  const leaning = leans(cells);
  const rows = pooled.map((marker, at) => {
    const above = leaning[at];
    const size = Math.round(Math.abs(above ?? 0) * 100 + 1e-9) / 100;
    const how = size < IN_LINE ? "in_line" : (above ?? 0) < 0 ? "harder" : "softer";
    const by = `${size ? ((above ?? 0) < 0 ? "−" : "+") : ""}${size.toFixed(2)}`;
    const count = say("moderation.of", { given: given(marker, items), count: cells.length });
    const told = above === undefined ? "–" : say(`moderation.${how}`, { by });
    return [
      nameOf(marker),
      count,
      told,
      ...(withReference ? shares(gapsFromReference(cells, at)) : []),
    ];
  });
  const header = [
    "moderator",
    "given",
    "lean",
    ...(withReference ? ["as_reference", "near_reference"] : []),
  ];
  return table(say("moderation.leaning"), words(...header), rows);
}

export function discussion(sitting: Sitting): HTMLElement {
  const { pooled, items } = sitting;
  const differing = toDiscuss(items, (item) => cellsOf(pooled, [item]));
  const entries = differing.map(({ item, widest: count }) => {
    const apart = say(count === 1 ? "moderation.apart_one" : "moderation.apart", { count });
    const entry = folded(html("span", {}, named(item), ` · ${apart}`));
    entry.addEventListener("toggle", () => entry.append(...views(item, sitting)), { once: true });
    return html("li", {}, entry);
  });
  return entries.length
    ? html("ol", { class: "discussion" }, ...entries)
    : html("p", {}, say("moderation.all_agree"));
}

/** The work itself, and what each moderator gave it and why. */
function views(item: Item, { pooled, showsReference }: Sitting): Node[] {
  const given = criteria.flatMap(({ id, title }) => {
    const lines = pooled.flatMap((marker) => {
      const { level, note: said } = judgementOf(marker, item, id) ?? {};
      const quoted = said && html("span", { class: "said" }, ` “${said}”`);
      return level
        ? [html("dd", {}, `${nameOf(marker)}: `, html("strong", {}, level), quoted)]
        : [];
    });
    return lines.length ? [html("dt", {}, title), ...lines] : [];
  });
  const work = note(`${showsReference ? "marked" : "plain"}-${item.id}`);
  return [...work, ...scanOf(item), html("dl", {}, ...given)];
}
