/** The scene, with handles over it for moving dots by mouse, touch or arrow keys. */

import { html } from "../dom";
import { say } from "../settings";
import { drawScene, Layout } from "./scene";
import type { Axis, Dots, Scene, XY } from "./types";

export interface Mover {
  /** Whether this control's dots can be moved just now. */
  canMove(control: string): boolean;
  /** Called before a move, so that the dots can go back to where the control put them. */
  grab(control: string): void;
  move(control: string, row: number, to: XY): void;
}

const ARROWS: Record<string, XY> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export class Picture {
  readonly element = html("div", { class: "picture" }, html("div"));
  /** Kept from one drawing to the next, so that a handle keeps its focus and its pointer. */
  private readonly handles = new Map<string, HTMLElement>();
  private layout?: Layout;

  constructor(private readonly mover: Mover) {}

  show(scene: Scene): void {
    const layout = new Layout(scene);
    this.layout = layout;
    this.element.classList.toggle("wide", layout.width > 400);
    this.element.firstChild?.replaceWith(drawScene(layout));
    const unused = new Set(this.handles.keys());
    for (const dots of scene.dots.filter(({ control }) => this.mover.canMove(control))) {
      dots.at.forEach((at, row) => {
        const key = `${dots.control} ${row}`;
        const [x, y] = layout.toPicture(at);
        const { style } = this.handles.get(key) ?? this.add(key, dots, row);
        style.left = `${(100 * x) / layout.width}%`;
        style.top = `${(100 * y) / layout.height}%`;
        unused.delete(key);
      });
    }
    for (const key of unused) {
      this.handles.get(key)?.remove();
      this.handles.delete(key);
    }
  }

  /** Points are too many to tab through. The keyboard edits them in their table. */
  private add(key: string, { control, role, labels }: Dots, row: number): HTMLElement {
    const label = say("stepper.handle", { name: labels[row] });
    const handle: HTMLElement =
      role === "point"
        ? html("div", { class: "handle" })
        : html("button", { class: "handle", type: "button", "aria-label": label });
    let pressed: XY | undefined;
    handle.addEventListener("pointerdown", (event) => {
      handle.setPointerCapture(event.pointerId);
      pressed = [event.clientX, event.clientY];
    });
    handle.addEventListener("pointermove", (event) => {
      if (!this.layout || !handle.hasPointerCapture(event.pointerId)) return;
      // A tap wobbles by a few pixels, and is not a drag.
      if (pressed && Math.hypot(event.clientX - pressed[0], event.clientY - pressed[1]) < 4) return;
      pressed = undefined;
      const box = this.element.getBoundingClientRect();
      const scale = this.layout.width / box.width;
      const at: XY = [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
      this.mover.grab(control);
      this.moveTo(control, row, this.layout.toData(at));
    });
    handle.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      this.mover.grab(control);
      const scene = this.layout?.scene;
      const at = scene?.dots.find((dots) => dots.control === control)?.at[row];
      if (!scene || !at) return;
      const to: XY = [at[0] + (arrow[0] * scene.x.step) / 2, at[1] + (arrow[1] * scene.y.step) / 2];
      this.moveTo(control, row, to);
    });
    this.handles.set(key, handle);
    this.element.append(handle);
    return handle;
  }

  private moveTo(control: string, row: number, [across, up]: XY): void {
    if (!this.layout) return;
    const { x, y } = this.layout.scene;
    this.mover.move(control, row, [snapped(across, x), snapped(up, y)]);
  }
}

/** To half squares on a grid of whole numbers, which keeps the arithmetic friendly. */
function snapped(value: number, { low, high, step }: Axis): number {
  const unit = step === 1 ? 0.5 : step / 10;
  const within = Math.min(Math.max(value, low), high);
  return Number((Math.round(within / unit) * unit).toPrecision(12));
}
