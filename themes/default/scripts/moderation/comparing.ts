/** Step 2: everyone's levels in one grid, from files or from paper, and the agreed ones beside them. */

import { html } from "../dom";
import { say } from "../settings";
import { agreementTable, discussion, hasPairs, markersTable } from "./figures";
import type { Marker } from "./file";
import { flags, remover } from "./flags";
import { criteria, type Item, levels, note } from "./kit";
import { given, judge, judgementOf, newMarker } from "./marker";
import type { Sitting } from "./sitting";
import { field, filePicker, folded, named, nameOf, table, typedInto, words } from "./widgets";

export function comparing(
  sitting: Sitting,
  redraw: (focus?: string) => void,
  add: (files: File[]) => void,
): Node[] {
  const name = html("input", {
    maxlength: 60,
    required: "",
    pattern: ".*\\S.*",
    name: "moderator",
  });
  const adder = html("button", {}, say("moderation.add"));
  const paper = html("form", { class: "in-a-row" }, field(say("moderation.paper"), name), adder);
  paper.addEventListener("submit", (event) => {
    event.preventDefault();
    sitting.markers.push(newMarker(sitting.batch, name.value.trim(), true));
    sitting.keep("meeting");
    redraw("[name=moderator]");
  });
  const figures = html("div");
  const update = () => figures.replaceChildren(...summary(sitting));
  update();
  return [
    folded(say("moderation.agenda"), ...note("agenda")),
    filePicker(say("moderation.drop"), { multiple: "" }, add, "drop"),
    paper,
    ...flags(sitting, redraw),
    html("h2", {}, say("moderation.grid")),
    ...referenceSwitch(sitting, redraw),
    grid(sitting, update, redraw),
    figures,
  ];
}

function summary(sitting: Sitting): Node[] {
  const small = (name: string) => html("p", { class: "small" }, say(name));
  if (!hasPairs(sitting)) return [small("moderation.too_few")];
  return [
    html("h2", {}, say("moderation.discuss")),
    discussion(sitting),
    html("h2", {}, say("moderation.agreement")),
    small("moderation.agreement_about"),
    agreementTable(sitting),
    html("h2", {}, say("moderation.leaning")),
    html("p", { class: "small" }, say("moderation.leaning_about", { levels: levels.join(" · ") })),
    markersTable(sitting),
  ];
}

function referenceSwitch(sitting: Sitting, redraw: (focus?: string) => void): HTMLElement[] {
  const input = html("input", { type: "checkbox", name: "reference" });
  input.checked = sitting.showsReference;
  input.addEventListener("change", () => {
    const { mine, items } = sitting;
    const unseen = items.filter((item) => !mine.seen.includes(item.id));
    const isEarly = given(mine, unseen) < unseen.length * criteria.length;
    sitting.showsReference = input.checked && (!isEarly || confirm(say("moderation.not_blind")));
    if (sitting.showsReference) sitting.seeReference();
    redraw("[name=reference]");
  });
  const told = new Set(sitting.items.map((item) => item.labelled ?? ""));
  const labelled = html("p", { class: "small" }, input.checked && [...told].join(" "));
  const label = html("label", { class: "pick" }, input, say("moderation.show_reference"));
  return sitting.set === "own" ? [] : [html("div", {}, label, labelled)];
}

function grid(sitting: Sitting, update: () => void, redraw: () => void): HTMLElement {
  const { pooled, meeting } = sitting;
  const withReference = sitting.showsReference && sitting.set !== "own";
  const isOpen = sitting.counts(meeting.agreed);
  const rows = sitting.items.flatMap((item: Item) =>
    criteria.map(({ id, title }) => {
      const entry = (marker: Marker, part: "level" | "note", who: string) => {
        const attributes = { "aria-label": `${who}: ${item.label}, ${title}` };
        const options = ["", ...levels].map((level) =>
          html("option", { value: level }, level || "–"),
        );
        const input =
          part === "note"
            ? html("textarea", { rows: 1, ...attributes })
            : html("select", attributes, ...options);
        return typedInto(input, judgementOf(marker, item, id)?.[part] ?? "", (value) => {
          judge(marker, item, id, { [part]: value });
          sitting.keep("meeting");
          if (marker.paper) update();
        });
      };
      const theirs = pooled.map((marker) =>
        marker.paper
          ? entry(marker, "level", nameOf(marker))
          : judgementOf(marker, item, id)?.level || "–",
      );
      const agreed = isOpen
        ? [
            entry(meeting.agreed, "level", say("moderation.agreed")),
            entry(meeting.agreed, "note", say("moderation.settled_by")),
          ]
        : ["–", "–"];
      return [
        html("span", {}, named(item), html("span", { class: "criterion" }, title)),
        ...theirs,
        ...(withReference ? [item.reference?.[id] ?? ""] : []),
        ...agreed,
      ];
    }),
  );
  const rename = (marker: Marker) => {
    const attributes = { maxlength: 60, size: 8, "aria-label": say("moderation.moderator") };
    return typedInto(html("input", attributes), marker.name, (name) => {
      marker.name = name.trim();
      sitting.keep("meeting");
      update();
    });
  };
  const heading = (marker: Marker) =>
    html(
      "span",
      {},
      marker.paper ? rename(marker) : nameOf(marker),
      " ",
      sitting.markers.includes(marker) && remover(marker, sitting, redraw),
    );
  const last = words(...(withReference ? ["reference"] : []), "agreed", "settled_by");
  const made = table(
    say("moderation.grid"),
    [...words("item"), ...pooled.map(heading), ...last],
    rows,
  );
  made.classList.add("grid");
  return made;
}
