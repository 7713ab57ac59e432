/** Step 3: the record to print and sign. Also a moderator's recording sheet. */

import { button, html } from "../dom";
import { say } from "../settings";
import { agreementTable, hasPairs } from "./figures";
import { cautions } from "./flags";
import { criteria, kit, levels } from "./kit";
import { given, judgementOf } from "./marker";
import type { Sitting } from "./sitting";
import { field, named, nameOf, table, typedInto, words } from "./widgets";

export function recording(sitting: Sitting, redraw: () => void): Node[] {
  const { meeting } = sitting;
  const shown = html("div", { class: "record" }, ...record(sitting));
  const entry = (
    part: "chair" | "date" | "actions",
    input: HTMLInputElement | HTMLTextAreaElement,
  ) =>
    field(
      say(`moderation.${part}`),
      typedInto(input, meeting[part], (value) => {
        meeting[part] = value;
        sitting.keep("meeting");
        shown.replaceChildren(...record(sitting));
      }),
    );
  const clear = () => {
    if (sitting.unsaved.has("meeting") && !confirm(say("moderation.lose_meeting"))) return;
    sitting.startAgain("meeting");
    redraw();
  };
  return [
    html(
      "div",
      { class: "in-a-row" },
      entry("chair", html("input", { maxlength: 60 })),
      entry("date", html("input", { type: "date" })),
    ),
    entry("actions", html("textarea", { rows: 3 })),
    html(
      "div",
      { class: "buttons" },
      button(say("moderation.print"), print, "primary"),
      button(say("moderation.save"), () => sitting.export("meeting")),
      button(say("moderation.clear"), clear),
    ),
    shown,
  ];
}

/** Whatever is not filled in yet is left to be written in. */
export function recordingSheet(sitting: Sitting): Node[] {
  const { mine, items } = sitting;
  const rows = items.flatMap((item) =>
    criteria.map(({ id, title }) => {
      const { level = "", note = "" } = judgementOf(mine, item, id) ?? {};
      return [named(item), title, level, note];
    }),
  );
  return [
    html("h2", {}, say("moderation.sheet")),
    facts([
      ["moderator", mine.name],
      ["date", ""],
      ["item", workOf(sitting)],
      ["levels", levels.join(" · ")],
    ]),
    table(say("moderation.sheet"), words("item", "criterion", "level", "evidence"), rows),
  ];
}

function record(sitting: Sitting): Node[] {
  const { items, meeting } = sitting;
  const present = sitting.pooled.filter((marker) => given(marker, items));
  const withReference = sitting.showsReference && sitting.set !== "own";
  const rows = items.flatMap((item) =>
    criteria.map(({ id, title }) => {
      const agreed = sitting.counts(meeting.agreed)
        ? judgementOf(meeting.agreed, item, id)
        : undefined;
      const first = present.map((marker) => judgementOf(marker, item, id)?.level);
      const spread = levels.flatMap((level) => {
        const count = first.filter((each) => each === level).length;
        return count ? [`${level}\u00a0×${count}`] : [];
      });
      const reference = withReference ? [item.reference?.[id] ?? ""] : [];
      return [
        named(item),
        title,
        spread.join("\n"),
        ...reference,
        html("strong", {}, agreed?.level),
        agreed?.note ?? "",
      ];
    }),
  );
  const header = words(
    "item",
    "criterion",
    "first",
    ...(withReference ? ["reference"] : []),
    "agreed",
    "settled_by",
  );
  const remarks = cautions(sitting).map(({ told }) => told);
  if (withReference) remarks.push(...new Set(items.map((item) => item.labelled ?? "")));
  const agreed = table(say("moderation.record"), header, rows);
  agreed.classList.add("levels");
  const signers = [...new Set([meeting.chair.trim(), ...present.map(nameOf)])].filter(Boolean);
  const signatures = table(
    say("moderation.signature"),
    words("moderator", "signature"),
    (signers.length ? signers : ["–"]).map((name) => [name, ""]),
  );
  signatures.classList.add("signatures");
  const signedFor = [kit.lesson.title, meeting.date, workOf(sitting)].filter(Boolean).join(" · ");
  signatures.querySelector("table")?.createCaption().append(signedFor);
  return [
    html("h2", {}, say("moderation.record")),
    facts([
      ["date", meeting.date],
      ["chair", meeting.chair],
      ["item", workOf(sitting)],
    ]),
    agreed,
    html("p", { class: "small" }, remarks.join(" ")),
    ...(hasPairs(sitting)
      ? [html("h3", {}, say("moderation.before")), agreementTable(sitting)]
      : []),
    html("h3", {}, say("moderation.actions")),
    html("p", { class: "said actions" }, meeting.actions || "\u00a0"),
    signatures,
  ];
}

function workOf({ set, items, batch }: Sitting): string {
  const told = say(`moderation.set_${set}`, { count: items.length });
  return [told, set === "own" && batch, kit.code].filter(Boolean).join(" · ");
}

function facts(pairs: [string, string][]): HTMLElement {
  const each = pairs.flatMap(([name, value]) => [
    html("dt", {}, ...words(name)),
    html("dd", {}, value),
  ]);
  return html("dl", { class: "facts" }, ...each);
}
