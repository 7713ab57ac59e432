/** The part of a stepper where things are changed, with the state of Python beneath it. */

import { button, html } from "../dom";
import { python } from "../python/python";
import { pythonStatus } from "../python/status";
import { say } from "../settings";
import { ControlView } from "./controls";
import type { Session } from "./session";
import type { Change } from "./types";

export class SettingsPanel {
  readonly element: HTMLElement;
  readonly views = new Map<string, ControlView>();
  private readonly fields = html("fieldset", { class: "fields" });
  private readonly error = html("p", { class: "error", role: "alert" });
  private readonly reset: HTMLElement;

  constructor(
    private readonly session: Session,
    draggable: boolean,
    edited: () => void,
    redraw: () => void,
    signal: AbortSignal,
  ) {
    for (const control of session.recorded.controls) {
      const changed = (change: Change, dragged: boolean) => {
        session.change(change, dragged);
        edited();
      };
      const { frames } = session.recorded;
      const dots = frames[0]?.scene?.dots.some((each) => each.control === control.name) ?? false;
      const view = new ControlView(control, changed, session.live, dots);
      view.element.addEventListener("toggle", redraw);
      this.views.set(control.name, view);
      this.fields.append(view.element);
    }
    this.reset = button(say("stepper.reset"), () => session.reset());
    this.element = html(
      "div",
      { class: "controls", role: "group", "aria-label": say("stepper.settings") },
      this.fields,
      draggable && html("p", { class: "small" }, say("stepper.handle_help")),
      this.error,
      session.usesPython && pythonStatus(signal, redraw),
      this.views.size > 0 && this.reset,
    );
    python.addEventListener("state", () => this.show(), { signal });
  }

  canMove(control: string): boolean {
    return !python.failed && (this.views.get(control)?.open ?? false);
  }

  show(): void {
    const { playback, recorded, pending, error } = this.session;
    for (const control of playback.controls) {
      if (!pending.has(control.name)) this.views.get(control.name)?.show(control);
    }
    this.fields.disabled = this.session.usesPython && python.failed;
    const message = error && `${error} ${say("stepper.kept")}`;
    if (this.error.textContent !== message) this.error.textContent = message;
    this.reset.setAttribute("aria-disabled", String(playback === recorded && pending.size === 0));
  }
}
