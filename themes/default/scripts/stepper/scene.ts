/** Draws a scene as SVG. It knows no algorithm. */

import { svg } from "../dom";
import { settings } from "../settings";
import type { Axis, Dots, Role, Scene, XY } from "./types";

const WIDTH = 350;
const TALLEST = 290;
/** Pixels of this picture to a point of the printed one, as far as its type is concerned. */
const POINT = 1.37;
const LETTER = 6.8;
const RADIUS = { point: 4.6, centre: 10, ring: 14 };
const { colours, groups: palette, shapes } = settings.tokens;

/** Where things go in the picture. */
export class Layout {
  readonly left: number;
  readonly across: number;
  readonly up: number;
  readonly top = 14;
  readonly width: number;
  readonly height: number;
  /** A grid squeezed to fit a phone has room for only some of its numbers. */
  readonly tickEvery: number;
  readonly legend: XY[] = [];

  constructor(readonly scene: Scene) {
    this.left = 30 + LETTER * Math.max(0, ...scene.y.ticks.map(([, name]) => name.length));
    const shape = scene.y.length / scene.x.length;
    const fitting = WIDTH - this.left - 20;
    const wanted = scene.x.length * POINT;
    const onPhone = matchMedia("(max-width: 34rem)").matches;
    this.across = Math.min(onPhone ? fitting : Math.max(wanted, fitting), TALLEST / shape);
    this.tickEvery = this.across < wanted * 0.8 ? 2 : 1;
    this.up = this.across * shape;
    this.width = Math.max(WIDTH, this.left + this.across + 20);
    let [x, y] = [this.left, this.top + this.up + 56];
    for (const { label } of scene.legend) {
      const length = 28 + LETTER * label.length;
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

export function drawScene(layout: Layout): SVGElement {
  const { scene } = layout;
  const attributes = {
    viewBox: `0 0 ${layout.width} ${layout.height}`,
    role: "img",
    "aria-label": scene.description,
    "font-size": 13,
    fill: colours.ink,
  };
  const lines = scene.lines.flatMap(({ role, ends, groups }) =>
    ends.map((pair, index) =>
      path(layout, [pair], {
        stroke: colour(groups[index] ?? -1),
        ...(role === "spoke" ? { opacity: 0.55 } : { "stroke-width": 2, "stroke-dasharray": 3 }),
      }),
    ),
  );
  const legend = scene.legend.flatMap(({ role, group, label }, index) => {
    const [x, y] = layout.legend[index] ?? [0, 0];
    return [mark(role, group, [x, y], role !== "point"), text([x + 11, y + 4], label, "start")];
  });
  const dots = scene.dots.flatMap((each) => drawDots(layout, each));
  return svg("svg", attributes, ...grid(layout), ...lines, ...dots, ...legend);
}

/** With a control's dots where its fields put them, unless the algorithm has since moved them. */
export function withDotsAt(scene: Scene, control: string, fields: string[][]): Scene {
  const at = fields.map(([x, y]): XY => [Number(x), Number(y ?? 0)]);
  const dots = scene.dots.map((each) => {
    const follows = each.control === control && !each.moved && each.at.length === at.length;
    return follows ? { ...each, at } : each;
  });
  return { ...scene, dots };
}

/** A ring with a `name` can be moved, as the control "ring". */
export function ringed(scene: Scene, at: XY[], name = ""): Scene {
  const plain = { groups: [], offsets: [], moved: false };
  const ring: Dots = { role: "ring", at, control: name && "ring", labels: [name], ...plain };
  return { ...scene, dots: [...scene.dots, ring] };
}

function colour(group: number): string {
  return palette[group % palette.length] ?? colours.ink;
}

function grid(layout: Layout): SVGElement[] {
  const { x, y } = layout.scene;
  const upright = (at: number): [XY, XY] => [
    [at, y.low],
    [at, y.high],
  ];
  const level = (at: number): [XY, XY] => [
    [x.low, at],
    [x.high, at],
  ];
  const ticks = (axis: Axis) => axis.ticks.filter((_, index) => index % layout.tickEvery === 0);
  const bottom = layout.top + layout.up;
  const middle: XY = [13, layout.top + layout.up / 2];
  return [
    path(layout, [...gridLines(x).map(upright), ...gridLines(y).map(level)], {
      stroke: colours.grid,
      "stroke-width": 0.5,
    }),
    path(layout, [upright(origin(x)), level(origin(y))], { stroke: colours.muted }),
    ...ticks(x).map(([at, name]) => text([layout.toPicture([at, 0])[0], bottom + 16], name)),
    ...ticks(y).map(([at, name]) =>
      text([layout.left - 7, layout.toPicture([0, at])[1] + 4], name, "end"),
    ),
    text([layout.left + layout.across / 2, bottom + 35], x.label),
    text(middle, y.label, "middle", { transform: `rotate(-90 ${middle.join(" ")})` }),
  ];
}

function origin({ low, high }: Axis): number {
  return low < 0 && high > 0 ? 0 : low;
}

function gridLines({ low, high, step }: Axis): number[] {
  return Array.from({ length: Math.round((high - low) / step) + 1 }, (_, i) => low + i * step);
}

function drawDots(layout: Layout, { role, at, groups, labels, offsets }: Dots): SVGElement[] {
  return at.flatMap((place, index) => {
    const [x, y] = layout.toPicture(place);
    const [group, label, offset] = [groups[index] ?? -1, labels[index], offsets[index]];
    const dot = mark(role, group, [x, y], at.length > 100);
    if (!label || !offset) return [dot];
    const style = role === "centre" ? { fill: colour(group), "font-weight": 600 } : {};
    const beside: XY = [x + offset[0] * POINT, y - offset[1] * POINT + 4];
    return [dot, text(beside, label, offset[0] > 0 ? "start" : "end", style)];
  });
}

function mark(role: Role, group: number, [x, y]: XY, small: boolean): SVGElement {
  const radius = RADIUS[role] * (small ? 0.62 : 1);
  const corners = shapes[Math.max(group, 0) % shapes.length] ?? [];
  const style =
    role === "point"
      ? { fill: group < 0 ? colours.muted : colour(group) }
      : { fill: "none", stroke: colour(group), "stroke-width": role === "ring" ? 1.6 : 2.4 };
  if (corners.length === 0) return svg("circle", { cx: x, cy: y, r: radius, ...style });
  const points = corners.map(([across, up]) => `${x + across * radius},${y - up * radius}`);
  return svg("polygon", { points: points.join(" "), ...style });
}

function path(layout: Layout, ends: [XY, XY][], style: object): SVGElement {
  const d = ends.map(([from, to]) => `M${layout.toPicture(from)}L${layout.toPicture(to)}`);
  return svg("path", { d: d.join(""), ...style });
}

function text([x, y]: XY, words: string, anchor = "middle", style: object = {}): SVGElement {
  return svg("text", { x, y, "text-anchor": anchor, ...style }, words);
}
