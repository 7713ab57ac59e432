/** Plays a run one step at a time. */

import type { Activity } from "../activity";
import type { Block } from "../block";
import { carry } from "../challenge/carry";
import { button, html } from "../dom";
import { python } from "../python/python";
import { say } from "../settings";
import { textTable, unbroken } from "../table";
import { CasesPanel } from "./cases";
import { ringed } from "./dots";
import { codePanel, predictionForm, readouts } from "./panels";
import { type Mover, Picture } from "./picture";
import { Session, type Viewer } from "./session";
import { SettingsPanel } from "./settings-panel";
import type { Frame, Playback, XY } from "./types";

interface Options extends Activity {
  panels: string[];
  /** Whether a change goes back to the start, so that its result can be predicted first. */
  restart: boolean;
  cases: boolean;
  /** The challenge whose centres it starts from, and the control that takes them. */
  carry: [id: string, control: string] | null;
  playback: Playback;
  /** The other runs that its controls choose among, packed. */
  others?: string;
}

export function startStepper(block: Block, options: Options): void {
  new Stepper(block, options);
}

class Stepper implements Mover, Viewer {
  private index = 0;
  /** The step on show. It is that of `index`, except while Python is making that one. */
  private frame: Frame;
  private predicting = false;
  /** The learner's prediction for this step, beside what happened. */
  private comparison = "";
  private readonly session: Session;
  private readonly settings: SettingsPanel;
  private readonly picture = new Picture(this);
  private readonly beside = new Picture({});
  private readonly telling = html("div", { class: "telling" });
  private readonly details = html("div", { class: "step-details" });
  private readonly announcer = html("p", { class: "unseen announcer", role: "status" });
  private readonly buttons = {
    back: button(say("stepper.back"), () => this.go(this.index - 1)),
    next: button(say("stepper.next"), () => this.go(this.index + 1), "primary"),
    predict: button(say("stepper.predict"), () => this.predict()),
    end: button(say("stepper.end"), () => this.go(this.last)),
    restart: button(say("stepper.restart"), () => this.go(0)),
  };

  private readonly panels: string[];

  constructor(
    private readonly block: Block,
    { panels, restart, cases, carry: source, playback: recorded, others }: Options,
  ) {
    const { screen, slot, work, signal } = block;
    this.panels = panels;
    this.session = new Session(recorded, others, this);
    this.frame = recorded.frames[0] as Frame;
    const controlled = new Set(recorded.controls.map(({ name }) => name));
    const pictured = panels.includes("picture") && this.frame.scene !== undefined;
    const draggable = this.frame.scene?.dots.some(
      ({ role, control }) => pictured && role === "centre" && controlled.has(control),
    );
    const edited = () => (restart ? this.go(0) : this.drawPicture());
    this.settings = new SettingsPanel(
      this.session,
      !!draggable,
      edited,
      () => this.drawPicture(),
      signal,
    );
    this.buttons.predict.hidden = !recorded.frames.some((frame) => frame?.prediction);
    const ended = () => this.index === this.last;
    const carried =
      source &&
      carry(block, source[0], (fields) => {
        this.session.change({ name: source[1], fields, rows: [] });
        this.go(0);
      });
    this.drawButtons();
    this.draw();
    screen.classList.toggle("live-data", this.session.live);
    screen.replaceChildren(
      carried ?? "",
      this.session.live ? "" : html("div", { class: "transport" }, ...Object.values(this.buttons)),
      html(
        "div",
        { class: this.frame.beside ? "stage paired" : "stage" },
        pictured && this.picture.element,
        this.frame.beside ? this.beside.element : "",
        this.telling,
      ),
      controlled.size > 0 || source ? this.settings.element : "",
      cases && work.saves ? new CasesPanel(slot, this.session, ended).element : "",
      this.details,
      this.announcer,
    );
    for (const reach of others ? [] : ["pointerdown", "focusin"]) {
      screen.addEventListener(reach, ({ target }) => {
        if (target instanceof Element && target.closest(".fields, .handle")) python.start();
      });
    }
  }

  canMove(control: string): boolean {
    return this.settings.canMove(control);
  }

  grab(control: string): void {
    const { frames } = this.session.playback;
    const unmoved = (frame?: Frame | null) =>
      frame && !frame.scene?.dots.some((dots) => dots.control === control && dots.moved);
    if (unmoved(this.frame)) return;
    let index = this.index;
    while (index > 0 && !unmoved(frames[index])) index--;
    this.go(index);
  }

  move(control: string, row: number, to: XY, fields: XY): void {
    const values = fields.map((field, axis) => [field, String(to[axis])]);
    this.settings.views.get(control)?.set(row, Object.fromEntries(values), true);
  }

  wantedStep(): number | null {
    return this.index === this.last ? null : this.index;
  }

  /** Someone watching the end of a run wants to see how the new one ends. */
  updated(before: Playback): void {
    const wasAtEnd = this.index === before.frames.length - 1;
    this.go(wasAtEnd ? this.last : Math.min(this.index, this.last));
  }

  /** Until Python has started, the steps on show are not those of the settings on show. */
  private get waiting(): boolean {
    return this.session.usesPython && this.session.pending.size > 0 && !python.ready;
  }

  private get last(): number {
    return this.session.playback.frames.length - 1;
  }

  private get prediction() {
    return this.session.playback.frames[this.index + 1]?.prediction;
  }

  private go(index: number, comparison = ""): void {
    [this.index, this.predicting, this.comparison] = [index, false, comparison];
    this.show();
    void this.fetch(index);
  }

  private async fetch(index: number): Promise<void> {
    const outcome = await this.session.fetch(index);
    const { frames } = this.session.playback;
    if (outcome === "failed" && index === this.index) {
      this.index = Math.max(frames.indexOf(this.frame), 0);
      this.show();
    } else if (outcome === "fetched" && frames[this.index] !== this.frame) this.show();
    else this.drawButtons();
  }

  private show(): void {
    const frame = this.session.playback.frames[this.index];
    this.drawButtons();
    if (!frame) return;
    this.frame = frame;
    this.draw();
    const { title, sentence } = this.frame;
    if (this.waiting) return;
    const values = readouts(this.frame, this.panels).map((each) => `${each.textContent}.`);
    const news = this.session.live
      ? values
      : [this.comparison, `${this.position}.`, `${title}.`, sentence, ...values];
    this.announcer.textContent = news.join(" ").trim();
  }

  private predict(): void {
    this.predicting = true;
    this.draw();
    this.telling.querySelector("input")?.focus();
  }

  private get position(): string {
    return say("stepper.position", { number: this.index + 1, count: this.last + 1 });
  }

  private drawButtons(): void {
    const { index, last } = this;
    const idle = {
      back: index === 0,
      restart: index === 0,
      next: index === last,
      end: index === last,
      predict: !this.prediction || !this.session.playback.frames[index],
    };
    // Not `disabled`, which would drop the keyboard's focus at either end of the run.
    for (const [name, each] of Object.entries(this.buttons)) {
      each.setAttribute("aria-disabled", String(idle[name as keyof typeof idle]));
    }
  }

  private draw(): void {
    const { frame, panels, index, prediction, comparison } = this;
    const reveal = (compared: string) => {
      const { slot } = this.block;
      slot.update({ answer: [...slot.entry.answer, [prediction?.question ?? "", compared]] });
      this.go(index + 1, compared);
      this.buttons.predict.focus({ preventScroll: true });
    };
    const position = html("span", { class: "position" }, this.position);
    this.telling.replaceChildren(
      html("p", { class: "wait" }, say("stepper.waiting")),
      this.session.live ? "" : html("p", {}, position, html("strong", {}, frame.title)),
      comparison && html("p", { class: "predicted" }, comparison),
      panels.includes("sentence") ? html("p", { class: "sentence" }, unbroken(frame.sentence)) : "",
      ...readouts(frame, panels),
      this.predicting && prediction ? predictionForm(prediction, reveal) : "",
    );
    this.details.replaceChildren(
      panels.includes("table") && frame.table ? textTable(frame.table) : "",
      panels.includes("code") ? codePanel(this.session.playback.code[index] ?? "") : "",
    );
    this.drawPicture();
  }

  private drawPicture(): void {
    const scene = this.frame.scene && this.session.withPending(this.frame.scene);
    const rings = (this.predicting && this.prediction?.ring) || [];
    if (scene) this.picture.show(rings.length > 0 ? ringed(scene, rings) : scene);
    if (this.frame.beside) this.beside.show(this.frame.beside);
    this.block.screen.classList.toggle("waiting", this.waiting);
    this.settings.show();
  }
}
