/** A coding lab: an editor, a way to run and stop the code, and its score. */

import type { Lab } from "../activity";
import { type Block, Feedback } from "../block";
import { button, html, unique } from "../dom";
import { mistakeOf, resultInWords, scoreInWords, scoreOf } from "../marking/lab";
import { say } from "../settings";
import type { LabRun } from "../work/project";
import { clock, secondsLeft } from "./clock";
import { createEditor, type Editor } from "./editor";
import { type Run, Runner } from "./runner";
import { casesTable, faultInWords, outputPanel } from "./verdict";

/** A page's labs share one, and so run one at a time. Each run has a new Python. */
const runner = new Runner();
let stopping: AbortController | undefined;

export function startLab(block: Block, lab: Lab): void {
  new LabView(block, lab);
}

class LabView {
  private readonly editor: Editor;
  private readonly feedback = new Feedback();
  private readonly details = html("div");
  private readonly best = html("p", { class: "small" });
  private failed = false;
  private readonly buttons = {
    run: button(say("lab.run"), () => void this.run(), "primary"),
    stop: button(say("lab.stop"), () => stopping?.abort()),
    reset: button(say("lab.reset"), () => this.reset()),
    restore: button(say("lab.restore"), () => this.editor.replace(this.bestRun?.code ?? "")),
  };

  constructor(
    private readonly block: Block,
    private readonly lab: Lab,
  ) {
    const { screen, slot, signal, note } = block;
    const keys = html("p", { class: "small", id: unique() }, say("lab.keys"));
    this.editor = createEditor({
      code: slot.answer.get("") ?? lab.starter,
      attributes: { "aria-label": say("lab.editor", lab), "aria-describedby": keys.id },
      changed: (code) => {
        slot.update({ answer: [["", code]] });
        this.showBest();
        this.prepare(code);
      },
      run: () => void this.run(),
    });
    const solution = note("solution");
    const summary = html("summary", {}, say("lab.solution"));
    const reveal = html("details", { class: "reveal" }, summary, ...solution);
    reveal.addEventListener("toggle", () => slot.update({ shown: true }));
    const [baseline, target] = [lab.baseline, lab.target].map((each) => scoreInWords(lab, each));
    screen.append(
      lab.minutes ? clock(block, lab, () => this.editor.showLine(1)) : "",
      this.editor.element,
      keys,
      html("div", { class: "buttons" }, ...Object.values(this.buttons)),
      this.feedback.element,
      html("p", { class: "small" }, say("lab.against", { baseline, target })),
      this.best,
      this.details,
      solution.length > 0 ? reveal : "",
    );
    screen.addEventListener("focusin", () => this.prepare(this.editor.code()), { once: true });
    signal.addEventListener("abort", () => {
      stopping?.abort();
      this.editor.destroy();
    });
    this.setRunning(false);
    this.showBest();
    this.details.append(casesTable(lab));
  }

  private get bestRun(): LabRun | undefined {
    return this.block.slot.entry.best;
  }

  /** Python starts while the student types. If it cannot, Run says why. */
  private prepare(code: string): void {
    if (stopping || this.failed) return;
    runner.prepare(this.lab, code).catch(() => {
      this.failed = true;
    });
  }

  private setRunning(running: boolean): void {
    this.buttons.run.setAttribute("aria-disabled", String(running));
    this.buttons.stop.setAttribute("aria-disabled", String(!running));
  }

  private reset(): void {
    if (this.editor.code() !== this.lab.starter && !confirm(say("lab.reset_confirm"))) return;
    this.editor.replace(this.lab.starter);
    this.feedback.show("plain", say("lab.reset_done"));
  }

  private async run(): Promise<void> {
    if (stopping) return this.feedback.show("plain", say("lab.busy"));
    const { lab, feedback, block } = this;
    const [code, seed] = [this.editor.code(), Math.floor(Math.random() * 2 ** 31)];
    const inTime = secondsLeft(block.slot, lab) > 0;
    stopping = new AbortController();
    const { signal } = stopping;
    const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
    this.setRunning(true);
    feedback.show("plain", say("lab.starting"));
    try {
      await Promise.race([runner.prepare(lab, code), stopped]);
      if (signal.aborted) return feedback.show("plain", say("lab.not_run"));
      feedback.show("plain", say("lab.running"));
      const run = await runner.run(lab, code, seed, signal);
      runner.close();
      if (!block.signal.aborted) this.ran(run, code, seed, inTime);
    } catch (error) {
      feedback.show("wrong", say("lab.no_python", { reason: (error as Error).message }));
    } finally {
      stopping = undefined;
      this.setRunning(false);
    }
  }

  private ran(run: Run, code: string, seed: number, inTime: boolean): void {
    const { lab, block } = this;
    const { fault } = run;
    const score = fault && run.results.length === 0 ? undefined : scoreOf(lab, run);
    if (score !== undefined) this.keep({ code, seed, score }, inTime);
    const passed = !fault && score !== undefined && score >= lab.target;
    // A diagnosis may find fault with code that met the target by luck.
    const mistake = mistakeOf(lab, run);
    const advice = block.note(passed && mistake < 0 ? "explanation" : `mistake ${mistake}`);
    const [{ name } = { name: "" }, { slips = [] }] = [lab.mistakes[mistake], block.slot.entry];
    if (name && !slips.some((slip) => slip.name === name)) {
      block.slot.update({ slips: [...slips, { name, run: { code, seed, score: score ?? 0 } }] });
    }
    const result = score === undefined ? "" : `${resultInWords(lab, score)}.`;
    if (fault) {
      const line = fault.kind !== "missing" && fault.line;
      const goTo = line && button(say("lab.go_to", fault), () => this.editor.showLine(line));
      const call = fault.kind === "error" && lab.cases[run.results.length]?.[0];
      const during = call && run.results.length > 0 ? say("lab.during", { call }) : "";
      this.feedback.show("wrong", faultInWords(fault), during, ...advice, result, goTo || "");
    } else {
      const headline = `${say(passed ? "lab.passed" : "lab.short")} ${result}`;
      this.feedback.show(passed ? "right" : "wrong", headline, ...advice);
    }
    this.details.replaceChildren(outputPanel(run), casesTable(lab, run));
  }

  private keep(run: LabRun, inTime: boolean): void {
    const { slot } = this.block;
    const better = (other?: LabRun) => (other && other.score > run.score ? other : run);
    const { best, timed } = slot.entry;
    const { score } = better(best);
    slot.update({
      best: better(best),
      timed: inTime ? better(timed) : timed,
      result: { right: score >= this.lab.target, words: `${resultInWords(this.lab, score)}.` },
    });
    this.showBest();
  }

  private showBest(): void {
    const best = this.bestRun;
    this.best.textContent = best
      ? say("lab.best", { best: resultInWords(this.lab, best.score) })
      : "";
    this.buttons.restore.hidden = !best || best.code === this.editor.code();
  }
}
