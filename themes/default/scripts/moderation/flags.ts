/** Says whose judgements are not in the figures, and why. */

import { button, html } from "../dom";
import { say } from "../settings";
import type { Judgement, Marker } from "./file";
import { doubtOf, given, strays } from "./marker";
import type { Sitting } from "./sitting";
import { folded, nameOf, table } from "./widgets";

export function flags(sitting: Sitting, redraw: () => void): HTMLElement[] {
  const { agreed } = sitting.meeting;
  const made = [...sitting.everyone, agreed].flatMap((marker) => {
    const name = marker === agreed ? say("moderation.agreed_levels") : nameOf(marker);
    const [doubt, lost] = [doubtOf(marker, sitting.batch), strays(marker)];
    if (!sitting.counts(marker)) {
      const count = button(say("moderation.count_anyway", { name }), () => {
        sitting.countAnyway(marker);
        sitting.keep("meeting");
        redraw();
      });
      const removal = sitting.markers.includes(marker) && remover(marker, sitting, redraw);
      const choices = html("div", { class: "buttons" }, count, removal);
      return [
        flag(
          say("moderation.not_counted", { name, doubt }),
          listed(marker, marker.judgements),
          choices,
        ),
      ];
    }
    const elsewhere =
      marker !== agreed && marker.judgements.length > lost.length && !given(marker, sitting.items);
    return [
      doubt && flag(say("moderation.counted", { name, doubt })),
      lost.length > 0 && flag(say("moderation.strays", { name }), listed(marker, lost)),
      elsewhere && marker !== sitting.mine && flag(say("moderation.elsewhere", { name })),
    ].filter((each) => each instanceof HTMLElement);
  });
  const names = sitting.pooled.map((marker) => nameOf(marker).toLowerCase());
  const twins = sitting.pooled.filter((_, at) => names.indexOf(names[at] ?? "") < at);
  return [...made, ...twins.map((each) => flag(say("moderation.twins", { name: nameOf(each) })))];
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
  const header = ["item", "criterion", "level", "evidence"].map((name) =>
    say(`moderation.${name}`),
  );
  return folded(say("moderation.see_theirs"), table(nameOf(marker), header, rows));
}
