/** A question's fields. Every answer is saved, and one that has a marking can be checked. */

import type { Marking, Pairs, Question } from "../activity";
import { type Block, Feedback } from "../block";
import { button, html } from "../dom";
import { markQuestion } from "../marking/questions";
import { say } from "../settings";
import { inWords } from "../work/report";
import { cellsInput, type Input, optionsInput, textInput } from "./inputs";
import { orderInput } from "./order";
import { sortInput } from "./sort";

export function startResponse(block: Block, question: Question): void {
  const { screen, slot } = block;
  const read = () => inputs.flatMap((input) => input.read());
  const flag = (wrong: string[]) => inputs.map((input) => input.flag?.(wrong));
  const changed = () => {
    slot.update({ answer: read(), result: undefined });
    checker?.changed();
  };
  const inputs = inputsFor(block, question, changed);
  const reveal = screen.querySelector(":scope > .reveal");
  screen.append(...inputs.flatMap(({ element }) => element ?? []), reveal ?? "");
  screen.addEventListener("input", changed);
  reveal?.addEventListener("toggle", () => slot.update({ shown: true }));
  const checker = question.marking && new Checker(block, question.marking, read, flag);
}

function inputsFor(block: Block, question: Question, changed: () => void): Input[] {
  const { kind, options, lines } = question;
  const inputs = [cellsInput(block, question)];
  if (kind === "order") inputs.push(orderInput(block, question, changed));
  else if (kind === "sort") inputs.push(sortInput(block, question, changed));
  else if (options.length > 0) inputs.push(optionsInput(block, question));
  else if (kind === "number" || kind === "point") {
    const help = kind === "point" ? say("response.point_help") : "";
    inputs.push(textInput(block, "", say("response.answer"), 0, help));
  }
  if (lines === 0) return inputs;
  const alone = inputs.length === 1 && kind !== "table";
  const name = say(`response.${kind === "journal" ? kind : alone ? "answer" : "working"}`);
  return [...inputs, textInput(block, alone ? "" : "Working", name, lines)];
}

class Checker {
  private readonly feedback = new Feedback();
  private readonly giveUp = button(say("response.show"), () => this.showAnswer());

  constructor(
    private readonly block: Block,
    private readonly marking: Marking,
    private readonly read: () => Pairs,
    private readonly flag: (wrong: string[]) => void,
  ) {
    const check = button(say("response.check"), () => this.check(), "primary");
    block.screen.append(
      html("div", { class: "buttons" }, check, this.giveUp),
      this.feedback.element,
    );
    block.screen.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && target instanceof HTMLInputElement) this.check();
    });
    this.giveUp.hidden = block.slot.entry.checks.length === 0;
    if (block.slot.checked) this.check();
  }

  changed(): void {
    this.feedback.clear();
    this.flag([]);
  }

  private check(): void {
    const { slot, note } = this.block;
    const answer = this.read();
    const { state, wrong, mistake, advice } = markQuestion(
      slot.activity.kind,
      this.marking,
      answer,
    );
    this.flag(state === "wrong" ? wrong : []);
    if (state !== "right" && state !== "wrong") return this.feedback.show("plain", advice);
    const [right, words] = [state === "right", say(`response.${state}`)];
    slot.check(answer, { right, words });
    this.giveUp.hidden = right;
    if (right) return this.feedback.show(state, words, ...note("explanation"));
    const named = note(`mistake ${mistake}`);
    this.feedback.show(
      state,
      words,
      ...named,
      advice || (named.length ? "" : say("response.again")),
    );
  }

  private showAnswer(): void {
    const { slot, note } = this.block;
    const fields = this.marking.right.filter(([, { text }]) => text);
    const plain = inWords(fields.map(([label, { text }]) => [label, text]));
    const answer = note("answer");
    const shown = answer.length > 0 ? answer : [html("p", { class: "lines" }, plain)];
    slot.update({ shown: true });
    this.feedback.show("plain", say("response.shown"), ...shown, ...note("explanation"));
  }
}
