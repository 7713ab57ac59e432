/** Step 1: a moderator judges blind. Seeing an item's reference levels fixes their own. */

import { button, html, radios } from "../dom";
import { say } from "../settings";
import { reopen } from "./intake";
import { criteria, type Item, levels, note } from "./kit";
import { given, judge, judgementOf, rankOf } from "./marker";
import { recordingSheet } from "./record";
import { openScan, readable, SCAN_TYPES, scanOf } from "./scans";
import type { Sitting } from "./sitting";
import { field, filePicker, folded, sentences, typedInto } from "./widgets";

export function judging(sitting: Sitting, redraw: (focus?: string) => void): Node[] {
  const { mine, items } = sitting;
  const [progress, faults] = [html("p", { role: "status" }), html("div", { role: "alert" })];
  const sheet = html("div", { class: "for-print" });
  const left = () => items.length * criteria.length - given(mine, items);
  const unseen = items.filter((item) => item.reference && !mine.seen.includes(item.id));
  const reveal = button(say("moderation.reveal"), () => {
    sitting.seeReference();
    redraw(".outcome");
  });
  const update = () => {
    const values = { given: given(mine, items), count: items.length * criteria.length };
    const then = unseen.length
      ? say(left() ? "moderation.reveal_later" : "moderation.reveal_now")
      : "";
    progress.textContent = `${say("moderation.progress", values)} ${then}`;
    reveal.setAttribute("aria-disabled", String(left() > 0));
    next.hidden = !mine.judgements.length;
    sheet.replaceChildren(...recordingSheet(sitting));
  };
  const changed = () => {
    sitting.keep("mine");
    update();
  };
  const name = typedInto(
    html("input", { maxlength: 60, autocomplete: "name" }),
    mine.name,
    (typed) => {
      mine.name = typed.trim();
      changed();
    },
  );
  /** Without their names, neither a moderator nor their scripts can be told from others. */
  const named = (action: () => void) => () => {
    const lacks = !mine.name ? "name" : sitting.set === "own" && !mine.batch ? "batch_name" : "";
    faults.replaceChildren(...sentences(lacks ? [say(`moderation.no_${lacks}`)] : []));
    if (!lacks) action();
    if (lacks === "name") name.focus();
  };
  const exporter = button(
    say("moderation.export"),
    named(() => sitting.export("mine")),
    "primary",
  );
  const next = button(
    say("moderation.next"),
    named(() => {
      sitting.handOver();
      redraw();
    }),
  );
  const again = button(say("moderation.again"), () => {
    if (sitting.unsaved.has("mine") && !confirm(say("moderation.lose_mine"))) return;
    sitting.startAgain("mine");
    redraw();
  });
  const opener = filePicker(say("moderation.reopen"), { accept: ".json" }, async ([file]) => {
    const told = file ? await reopen(file, sitting) : [];
    faults.replaceChildren(...sentences(told));
    if (sitting.mine !== mine) redraw();
  });
  const doubt = sitting.doubtOf(mine);
  reveal.hidden = !unseen.length;
  update();
  return [
    ...sentences(doubt ? [say("moderation.mine_doubted", { doubt })] : []),
    folded(say("moderation.brief"), ...note("brief")),
    ...outcome(sitting),
    ...items.map((item) => card(item, sitting, changed)),
    html("h2", {}, say("moderation.finish")),
    progress,
    field(say("moderation.your_name"), name),
    html(
      "div",
      { class: "buttons" },
      exporter,
      reveal,
      button(say("moderation.print_sheet"), print),
      next,
      again,
    ),
    faults,
    opener,
    sheet,
  ];
}

function outcome({ mine, items }: Sitting): HTMLElement[] {
  const seen = items.filter((item) => mine.seen.includes(item.id));
  const same = seen.flatMap((item) =>
    criteria.filter(({ id }) => judgementOf(mine, item, id)?.level === item.reference?.[id]),
  );
  const told = say("moderation.outcome", {
    same: same.length,
    count: given(mine, seen),
  });
  const summary = html(
    "p",
    { class: "outcome", tabindex: -1 },
    `${told} ${say("moderation.marks")}`,
  );
  return given(mine, seen) ? [summary] : [];
}

function card(item: Item, { mine }: Sitting, changed: () => void): HTMLElement {
  const heading = html(
    "div",
    { class: "heading" },
    html("h2", {}, item.label),
    html("span", { class: "aside" }, item.origin),
  );
  if (mine.seen.includes(item.id)) {
    const own = criteria.map(({ id, title }) => {
      const { level, note: said = "" } = judgementOf(mine, item, id) ?? {};
      const how = !level ? "none" : level === item.reference?.[id] ? "same" : "other";
      const values = { title, level, reference: item.reference?.[id] };
      const words = said && html("span", { class: "said" }, ` “${said}”`);
      return html("li", { class: how }, say(`moderation.yours_${how}`, values), words);
    });
    const labelled = html("p", { class: "small" }, item.labelled ?? "");
    return html(
      "section",
      { class: "item" },
      heading,
      html("ul", { class: "yours" }, ...own),
      ...note(`marked-${item.id}`),
      labelled,
    );
  }
  const questions = criteria.map(({ id, title }, row) => {
    const was = judgementOf(mine, item, id);
    const choice = radios(
      levels.map((level, rank) => [
        html("strong", {}, `${level}:`),
        " ",
        ...(note(`descriptor-${row}-${rank}`)[0]?.childNodes ?? []),
      ]),
    );
    choice.labels[rankOf(was?.level) ?? -1]?.querySelector("input")?.toggleAttribute("checked");
    const picks = html("div", { class: "picks" }, ...choice.labels);
    picks.addEventListener("change", () => {
      judge(mine, item, id, { level: levels[choice.chosen()] ?? "" });
      changed();
    });
    const evidence = typedInto(html("textarea", { rows: 1 }), was?.note ?? "", (typed) => {
      judge(mine, item, id, { note: typed });
      changed();
    });
    const legend = html("legend", {}, html("span", { class: "unseen" }, `${item.label}: `), title);
    return html("fieldset", {}, legend, picks, field(say("moderation.evidence"), evidence));
  });
  const work = html(
    "div",
    { class: "sample" },
    ...(item.reference ? note(`plain-${item.id}`) : scanPicker(item)),
  );
  return html("section", { class: "item blind" }, heading, work, html("div", {}, ...questions));
}

function scanPicker(item: Item): Node[] {
  const [shown, faults] = [html("div", {}, ...scanOf(item)), html("div", { role: "alert" })];
  const label = say("moderation.open_scan", { item: item.label });
  const picker = filePicker(label, { multiple: "", accept: SCAN_TYPES.join() }, (files) => {
    const [pages, told] = readable(files);
    if (pages.length) openScan(item, pages);
    faults.replaceChildren(...sentences(told));
    shown.replaceChildren(...scanOf(item));
  });
  return [shown, picker, faults];
}
