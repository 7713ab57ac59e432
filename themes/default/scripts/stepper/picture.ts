/** The scene, with handles over it for moving dots by mouse, touch or arrow keys. */

import { html } from "../dom";
import { say } from "../settings";
import { Layout } from "./layout";
import { drawScene } from "./scene";
import type { Axis, Dots, Scene, XY } from "./types";

export interface Mover {
  /** Whether positions snap to a tenth of a square, and not a half. */
  fine?: boolean;
  /** Whether this control's dots can be moved just now. */
  canMove?(control: string): boolean;
  /** Called before a move, so that the dots can go back to where the control put them. */
  grab?(control: string): void;
  /** `fields` are those of the row that follow the dot, across and up. */
  move?(control: string, row: number, to: XY, fields: XY): void;
  /** A tap on the map, when no dot is waiting to be put there. */
  tap?(at: XY): void;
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

  /** A dot that has been tapped, and goes wherever the map is tapped next. */
  private chosen?: { handle: HTMLElement; control: string; row: number };

  constructor(private readonly mover: Mover) {
    this.element.addEventListener("click", (event) => {
      const [{ chosen }, at] = [this, this.placeOf(event)];
      if (!at || (event.target as Element).matches(".handle")) return;
      if (!chosen) return mover.tap?.(this.snapped(at));
      this.choose();
      mover.grab?.(chosen.control);
      this.moveTo(chosen.control, chosen.row, at);
    });
    this.element.classList.toggle("tappable", mover.tap !== undefined);
  }

  /** How far apart two places look. */
  pixelsBetween(first: XY, second: XY): number {
    if (!this.layout) return Number.POSITIVE_INFINITY;
    const [[a, b], [c, d]] = [this.layout.toPicture(first), this.layout.toPicture(second)];
    return (Math.hypot(a - c, b - d) * this.element.clientWidth) / this.layout.width;
  }

  show(scene: Scene): void {
    const layout = this.layout?.scene === scene ? this.layout : this.draw(scene);
    const unused = new Set(this.handles.keys());
    for (const dots of scene.dots.filter(({ control }) => this.mover.canMove?.(control))) {
      dots.at.forEach((at, row) => {
        const key = `${dots.control} ${dots.fields} ${row}`;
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

  private draw(scene: Scene): Layout {
    this.layout = new Layout(scene);
    this.element.classList.toggle("wide", this.layout.width > 400);
    this.element.firstChild?.replaceWith(drawScene(this.layout));
    return this.layout;
  }

  /** Points are too many to tab through. The keyboard edits them in their table. */
  private add(key: string, { control, role, labels, fields }: Dots, row: number): HTMLElement {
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
    handle.addEventListener("click", ({ detail }) => {
      if (role !== "centre" || detail === 0) return;
      const tapped = pressed && this.chosen?.handle !== handle;
      this.choose(tapped ? { handle, control, row } : undefined);
    });
    handle.addEventListener("pointermove", (event) => {
      if (!handle.hasPointerCapture(event.pointerId)) return;
      // A tap wobbles by a few pixels, and is not a drag.
      if (pressed && Math.hypot(event.clientX - pressed[0], event.clientY - pressed[1]) < 4) return;
      pressed = undefined;
      const at = this.placeOf(event);
      this.mover.grab?.(control);
      if (at) this.moveTo(control, row, at, fields);
    });
    handle.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      this.mover.grab?.(control);
      const scene = this.layout?.scene;
      const at = scene?.dots.find((dots) => dots.control === control)?.at[row];
      if (!scene || !at) return;
      const share = event.shiftKey && this.mover.fine ? 0.1 : 0.5;
      const stride = ({ step, finest = 0 }: Axis) => Math.max(step * share, finest);
      const to: XY = [at[0] + arrow[0] * stride(scene.x), at[1] + arrow[1] * stride(scene.y)];
      this.moveTo(control, row, to);
    });
    this.handles.set(key, handle);
    this.element.append(handle);
    return handle;
  }

  private choose(chosen?: Picture["chosen"]): void {
    this.chosen?.handle.classList.remove("chosen");
    chosen?.handle.classList.add("chosen");
    this.element.classList.toggle("placing", chosen !== undefined);
    this.chosen = chosen;
  }

  private placeOf({ clientX, clientY }: MouseEvent): XY | undefined {
    const box = this.element.getBoundingClientRect();
    const scale = (this.layout?.width ?? 0) / box.width;
    return this.layout?.toData([(clientX - box.left) * scale, (clientY - box.top) * scale]);
  }

  private moveTo(control: string, row: number, to: XY, fields: XY = [0, 1]): void {
    this.mover.move?.(control, row, this.snapped(to), fields);
  }

  private snapped([across, up]: XY): XY {
    const { x, y } = (this.layout as Layout).scene;
    const fine = this.mover.fine || this.mover.tap !== undefined;
    return [snapped(across, x, fine), snapped(up, y, fine)];
  }
}

/** To half squares on a grid of whole numbers, which keeps the arithmetic friendly. */
function snapped(value: number, { low, high, step, finest = 0 }: Axis, fine: boolean): number {
  const unit = Math.max(step === 1 && !fine && !finest ? 0.5 : step / 10, finest);
  const within = Math.min(Math.max(value, low), high);
  return Number((Math.round(within / unit) * unit).toPrecision(12));
}
