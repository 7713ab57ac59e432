/** Placing centres, with the groups following live, and perhaps goals to reach. */

import type { Pairs, Place } from "../activity";
import { type Block, Feedback, phrase } from "../block";
import { button, html } from "../dom";
import { attempt, fieldsOf, starsInWords } from "../marking/placings";
import { python } from "../python/python";
import { pythonStatus } from "../python/status";
import { say } from "../settings";
import { ControlView } from "../stepper/controls";
import { withDotsAt } from "../stepper/dots";
import { type Mover, Picture } from "../stepper/picture";
import type { Scene } from "../stepper/types";
import { carry } from "./carry";

export class Placing implements Mover {
  readonly fine = true;
  private fields: string[][];
  /** The first step, from the last placing that Python answered for. */
  private live: Scene;
  /** Where the run went, while that is on show. */
  private ran?: Scene;
  private busy = false;
  private readonly picture = new Picture(this);
  private readonly view: ControlView;
  private readonly feedback = new Feedback();
  private readonly sentence = html("p", { class: "unseen", role: "status" });
  private readonly best = html("p", { class: "small" });
  private readonly stars: HTMLElement[];

  constructor(
    private readonly block: Block,
    private readonly place: Place,
  ) {
    const { screen, slot, signal } = block;
    const { control, goals } = place;
    [this.fields, this.live] = [control.fields, place.scene];
    this.view = new ControlView(control, ({ fields }) => this.moved(fields));
    this.stars = goals.map(() => html("span", { class: "star", role: "img" }));
    const goalList = this.stars.map((star, at) =>
      html("li", {}, star, phrase(block, `goal ${at}`)),
    );
    const buttons = [
      button(say(goals.length ? "challenge.check" : "challenge.done"), () => this.run(), "primary"),
      button(say("challenge.reset"), () => this.moved(control.fields)),
    ];
    const side = html(
      "div",
      { class: "telling" },
      goals.length > 0 && html("ul", { class: "goals" }, ...goalList),
      html("div", { class: "buttons" }, ...buttons),
      this.feedback.element,
      this.best,
      html("p", { class: "small" }, say("stepper.handle_help")),
      html(
        "details",
        { class: "fields" },
        html("summary", {}, say("challenge.type")),
        this.view.element,
      ),
      pythonStatus(signal, () => void this.recolour()),
      this.sentence,
    );
    const carried =
      place.carry && carry(block, place.carry, (from) => slot.saved || this.show(from));
    screen.append(carried ?? "", html("div", { class: "stage" }, this.picture.element, side));
    // The colours need Python, so it starts at the first sign that someone is using the page.
    for (const sign of ["pointerdown", "keydown"]) {
      addEventListener(sign, () => python.start(), { once: true, signal });
    }
    const saved = fieldsOf(slot.entry.answer);
    const shape = (fields: string[][]) => String(fields.map((row) => row.length));
    this.show(shape(saved) === shape(control.fields) ? saved : control.fields);
    this.showBest();
  }

  canMove(control: string): boolean {
    return control === this.place.control.name;
  }

  grab(): void {
    if (!this.ran) return;
    this.ran = undefined;
    this.draw();
  }

  move(_control: string, row: number, to: number[]): void {
    this.view.set(row, to.map(String));
  }

  private get answer(): Pairs {
    return this.fields.map((row, at) => [this.place.control.rows[at] ?? "", row.join(", ")]);
  }

  private moved(fields: string[][]): void {
    this.show(fields);
    this.feedback.clear();
    this.block.slot.update({ answer: this.answer });
  }

  private show(fields: string[][]): void {
    [this.fields, this.ran] = [fields, undefined];
    this.view.show({ ...this.place.control, fields });
    this.showStars([]);
    // Until Python can say, no colour is better than the wrong one.
    if (fields === this.place.control.fields) this.live = this.place.scene;
    else if (!python.ready) this.live = uncoloured(this.live);
    this.draw();
    void this.recolour();
  }

  /** One request at a time. A drag's positions in between are skipped. */
  private async recolour(): Promise<void> {
    const { fields, place } = this;
    if (this.busy || fields === place.control.fields) return;
    this.busy = true;
    const reply = await attempt(place, fields, false);
    this.busy = false;
    if (reply && "error" in reply && fields === this.fields)
      this.feedback.show("plain", reply.error);
    if (reply && "scene" in reply && this.fields !== place.control.fields) {
      this.live = reply.scene;
      this.sentence.textContent = reply.sentence;
      this.draw();
    }
    if (reply && fields !== this.fields) void this.recolour();
  }

  private async run(): Promise<void> {
    const { fields, place, feedback, block } = this;
    if (place.goals.length === 0) {
      if (fields === place.control.fields)
        return feedback.show("plain", say("challenge.move_first"));
      block.slot.check(this.answer, undefined);
      return feedback.show("plain", say("challenge.placed"), ...block.note("explanation"));
    }
    feedback.show("plain", say("lab.running"));
    const reply = await attempt(place, fields, true);
    if (fields !== this.fields || block.signal.aborted) return;
    if (!reply || "error" in reply)
      return feedback.show("plain", reply?.error ?? say("challenge.no_python"));
    const won = reply.met.every(Boolean);
    const words = starsInWords(reply.met);
    // Running the start as it stands is watching, not a try.
    if (fields !== place.control.fields) this.record(reply.met, words);
    this.ran = reply.scene;
    this.draw();
    this.showStars(reply.met);
    const headline = won ? `${say("challenge.won")} ${words}` : words;
    const rest = won ? block.note("explanation") : [say("challenge.keep_trying")];
    feedback.show(won ? "right" : "wrong", headline, reply.sentence, ...rest);
  }

  private record(met: boolean[], words: string): void {
    const { slot } = this.block;
    const [stars, { placed, result }] = [met.filter(Boolean).length, slot.entry];
    const best = stars >= (placed?.stars ?? 0);
    slot.check(this.answer, best ? { right: stars === met.length, words } : result);
    if (best) slot.update({ placed: { answer: this.answer, stars } });
    this.showBest();
  }

  private showBest(): void {
    const { placed, result } = this.block.slot.entry;
    this.best.textContent = placed?.stars && result ? say("challenge.best", result) : "";
  }

  private showStars(met: boolean[]): void {
    this.stars.forEach((star, at) => {
      star.textContent = met[at] ? "★" : "☆";
      star.setAttribute("aria-label", say(met[at] ? "challenge.met" : "challenge.unmet"));
    });
  }

  private draw(): void {
    this.picture.show(this.ran ?? withDotsAt(this.live, this.place.control.name, this.fields));
  }
}

function uncoloured(scene: Scene): Scene {
  const dots = scene.dots.map((each) => (each.role === "point" ? { ...each, groups: [] } : each));
  return { ...scene, dots, lines: [] };
}
