/** The part of a stepper where things are changed, with the state of Python beneath it. */

import { button, html } from "../dom";
import { type PythonState, python, STAGES } from "../python/python";
import { say } from "../settings";
import { ControlView } from "./controls";
import type { Session } from "./session";

export class SettingsPanel {
  readonly element: HTMLElement;
  readonly views = new Map<string, ControlView>();
  private readonly fields = html("fieldset", { class: "fields" });
  private readonly error = html("p", { class: "error", role: "alert" });
  private readonly status = html("p", { class: "small", role: "status" });
  private readonly progress = html("progress", { max: STAGES, hidden: "" });
  private readonly retry = button(say("python.retry"), () => python.retry());
  private readonly reset: HTMLElement;

  constructor(
    private readonly session: Session,
    draggable: boolean,
    edited: () => void,
    redraw: () => void,
  ) {
    for (const control of session.recorded.controls) {
      const view = new ControlView(control, (change) => {
        session.change(change);
        edited();
      });
      view.element.addEventListener("toggle", redraw);
      this.views.set(control.name, view);
      this.fields.append(view.element);
    }
    this.reset = button(say("stepper.reset"), () => session.reset());
    this.retry.hidden = true;
    this.element = html(
      "div",
      { class: "controls", role: "group", "aria-label": say("stepper.settings") },
      this.fields,
      draggable && html("p", { class: "small" }, say("stepper.handle_help")),
      this.error,
      html("div", { class: "python" }, this.status, this.progress),
      html("div", {}, this.reset, " ", this.retry),
    );
    python.watch((state) => {
      this.showPython(state);
      if (this.element.isConnected) redraw();
    });
  }

  canMove(control: string): boolean {
    return !this.fields.disabled && (this.views.get(control)?.open ?? false);
  }

  show(): void {
    const { playback, recorded, pending, error } = this.session;
    for (const control of playback.controls) {
      if (!pending.has(control.name)) this.views.get(control.name)?.show(control);
    }
    const message = error && `${error} ${say("stepper.kept")}`;
    if (this.error.textContent !== message) this.error.textContent = message;
    this.reset.setAttribute("aria-disabled", String(playback === recorded && pending.size === 0));
  }

  private showPython({ stage, message, failed }: PythonState): void {
    this.status.textContent = message;
    this.status.className = failed ? "error" : "small";
    this.progress.value = stage;
    this.progress.hidden = failed || stage === STAGES;
    this.progress.setAttribute("aria-label", message);
    this.retry.hidden = !failed;
    this.fields.disabled = failed;
  }
}
