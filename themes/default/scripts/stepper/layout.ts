/** Where things go in a scene's picture. */

import type { LineRole, Scene, XY } from "./types";

const WIDTH = 350;
const TALLEST = 290;
/** Pixels of this picture to a point of the printed one, as far as its type is concerned. */
export const POINT = 1.37;
export const LINE = 14;
export const DASH = 20;
const LETTER = 6.8;
const EDGE = 4;

export function isLine(role: string): role is LineRole {
  return ["mark", "series", "bold", "trail"].includes(role);
}

export class Layout {
  readonly left: number;
  readonly across: number;
  readonly up: number;
  readonly top = 14;
  /** For the further lines of the names under the grid. */
  readonly below: number;
  readonly width: number;
  readonly height: number;
  /** A grid squeezed to fit a phone has room for only some of its numbers. */
  readonly tickEvery: number;
  readonly legend: XY[] = [];

  constructor(readonly scene: Scene) {
    const names = scene.y.ticks.flatMap(([, name]) => name.split("\n"));
    const wanted = scene.x.length * POINT;
    this.left = scene.bare
      ? Math.max(EDGE, (WIDTH - wanted) / 2)
      : 30 + LETTER * Math.max(0, ...names.map(({ length }) => length));
    this.below = LINE * Math.max(0, ...scene.x.ticks.map(([, n]) => n.split("\n").length - 1));
    const shape = scene.y.length / scene.x.length;
    const fitting = WIDTH - this.left - 20;
    const onPhone = matchMedia("(max-width: 34rem)").matches;
    const squeezed = onPhone && !scene.x.named ? fitting : Math.max(wanted, fitting);
    const gridded = scene.y.named ? squeezed : Math.min(squeezed, TALLEST / shape);
    this.across = scene.bare ? wanted : gridded;
    this.tickEvery = !scene.x.named && this.across < wanted * 0.8 ? 2 : 1;
    this.up = scene.y.named ? scene.y.length * POINT : this.across * shape;
    this.width = Math.max(WIDTH, this.left + this.across + (scene.bare ? EDGE : 20));
    let [x, y] = [this.left, this.top + this.up + (scene.bare ? 18 : this.below + 56)];
    for (const { role, label } of scene.legend) {
      const length = 28 + LETTER * label.length + (isLine(role) ? DASH : 0);
      if (x > this.left && x + length - 16 > this.width) [x, y] = [this.left, y + 20];
      this.legend.push([x, y]);
      x += length;
    }
    this.height = y + 12;
  }

  toPicture([across, up]: XY): XY {
    const { x, y } = this.scene;
    return [
      this.left + ((across - x.low) / (x.high - x.low)) * this.across,
      this.top + ((y.high - up) / (y.high - y.low)) * this.up,
    ];
  }

  toData([across, down]: XY): XY {
    const { x, y } = this.scene;
    return [
      x.low + ((across - this.left) / this.across) * (x.high - x.low),
      y.high - ((down - this.top) / this.up) * (y.high - y.low),
    ];
  }
}
