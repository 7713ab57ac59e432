/** Draws a scene as SVG. It knows no algorithm. */

import { svg } from "../dom";
import { settings } from "../settings";
import { DASH, isLine, type Layout, LINE, POINT } from "./layout";
import type { Axis, Dots, LineRole, Role, XY } from "./types";

const RADIUS = { point: 4.6, centre: 10, ring: 14 };
const CROWD = 100;
const { colours, groups: palette, shapes, dashes, fills, shades } = settings.tokens;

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
    ends.map((pair, index) => path(layout, [pair], stroke(role, groups[index] ?? -1))),
  );
  const boxes = (scene.boxes ?? []).flatMap(({ corner, opposite, group, label }) =>
    box(layout.toPicture(corner), layout.toPicture(opposite), group, label),
  );
  const legend = scene.legend.flatMap(({ role, group, label }, index) => {
    const [x, y] = layout.legend[index] ?? [0, 0];
    const name = text([x + 11 + (isLine(role) ? DASH : 0), y + 4], label, "start");
    if (role === "box") return [...box([x - 5, y - 5], [x + 5, y + 5], group), name];
    if (role === "region") return [area(`M${x - 5},${y - 5}h10v10h-10Z`, group), name];
    if (!isLine(role)) return [marks(role, group, [[x, y]], role !== "point"), name];
    return [svg("path", { d: `M${x - 5},${y}h${DASH + 10}`, ...stroke(role, group) }), name];
  });
  const dots = scene.dots.flatMap((each) => drawDots(layout, each));
  const regions = (scene.regions ?? []).map((region) => {
    const loops = region.loops.map(
      (loop) => `M${loop.map((at) => layout.toPicture(at)).join("L")}Z`,
    );
    return area(loops.join(""), region.group, region.shade);
  });
  const notes = (scene.notes ?? []).flatMap(({ at, text: words, anchor, bold, upright }) => {
    const place = layout.toPicture(at);
    const transform = upright ? `rotate(-90 ${place.join(" ")})` : undefined;
    return centred(place, words, anchor, { transform, "font-weight": bold ? 600 : undefined });
  });
  const ground = [...regions, ...(scene.bare ? [] : grid(layout))];
  return svg("svg", attributes, ...ground, ...boxes, ...lines, ...dots, ...notes, ...legend);
}

function colour(group: number): string {
  return palette[group % palette.length] ?? colours.ink;
}

function stroke(role: LineRole, group: number): object {
  const dashed = (pattern: number[]) => ({ "stroke-width": 2, "stroke-dasharray": `${pattern}` });
  if (role === "mark") {
    const pattern = dashes[group % dashes.length] ?? [];
    return { stroke: colours.ink, ...dashed(pattern.map((each) => each * POINT)) };
  }
  const own: Partial<Record<LineRole, object>> = {
    spoke: { opacity: 0.55 },
    trail: dashed([3]),
    bold: { "stroke-width": 3, "stroke-linecap": "round" },
  };
  return { stroke: colour(group), ...own[role] };
}

function paler(group: number, shade: number): string {
  return `color-mix(in srgb, ${colour(group)} ${100 * shade}%, #fff)`;
}

function area(d: string, group: number, shade?: number): SVGElement {
  const fill = paler(group, shade ?? shades[group % shades.length] ?? 0);
  return svg("path", { d, fill, stroke: shade === undefined ? colours.muted : "none" });
}

function centred([x, y]: XY, words: string, anchor?: string, style?: object): SVGElement[] {
  const lines = words ? words.split("\n") : [];
  const top = y + 4 - (LINE / 2) * (lines.length - 1);
  return lines.map((line, index) => text([x, top + LINE * index], line, anchor, style));
}

function box([a, b]: XY, [c, d]: XY, group: number, label = ""): SVGElement[] {
  const shade = fills[group % fills.length] ?? 0;
  const fill = paler(group, shade);
  const shape = svg("path", { d: `M${a},${b}H${c}V${d}H${a}Z`, fill, stroke: colours.ink });
  const style = shade > 0.7 ? { fill: "#fff" } : {};
  return [shape, ...centred([(a + c) / 2, (b + d) / 2], label, "middle", style)];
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
  const ticks = (axis: Axis) =>
    axis.ticks.filter((_, index) => axis.named || index % layout.tickEvery === 0);
  const stacked = ([across, down]: XY, name: string) =>
    name.split("\n").map((line, index) => text([across, down + LINE * index], line));
  const bottom = layout.top + layout.up;
  const middle: XY = [13, layout.top + layout.up / 2];
  return [
    path(layout, [...gridLines(x).map(upright), ...gridLines(y).map(level)], {
      stroke: colours.grid,
      "stroke-width": 0.5,
    }),
    path(layout, [upright(origin(x)), level(origin(y))], { stroke: colours.muted }),
    ...ticks(x).flatMap(([at, name]) => stacked([layout.toPicture([at, 0])[0], bottom + 16], name)),
    ...ticks(y).flatMap(([at, name]) =>
      centred([layout.left - 7, layout.toPicture([0, at])[1]], name, "end"),
    ),
    text([layout.left + layout.across / 2, bottom + layout.below + 35], x.label),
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
  const places = at.map((place) => layout.toPicture(place));
  const groupOf = (index: number) => groups[index] ?? -1;
  const crowded = layout.scene.dots.some((each) => each.at.length > CROWD);
  const dots = [...new Set(places.map((_, index) => groupOf(index)))].flatMap((group) => {
    const own = places.filter((_, index) => groupOf(index) === group);
    const drawn = marks(role, group, own, at.length > CROWD);
    return crowded && role === "centre" ? [halo(drawn), drawn] : [drawn];
  });
  const names = places.flatMap(([x, y], index) => {
    const [label, offset] = [labels[index], offsets[index]];
    if (!label || !offset) return [];
    const style = role === "centre" ? { fill: colour(groupOf(index)), "font-weight": 600 } : {};
    const beside: XY = [x + offset[0] * POINT, y - offset[1] * POINT + 4];
    return text(beside, label, offset[0] > 0 ? "start" : "end", style);
  });
  return [...dots, ...names];
}

/** Without it, a centre is lost among points of its own colour. */
function halo(mark: SVGElement): SVGElement {
  return svg("path", {
    d: mark.getAttribute("d"),
    fill: "none",
    stroke: "#fff",
    "stroke-width": 8,
  });
}

/** One path for them all, since an element for each of a thousand would slow a drag. */
function marks(role: Role, group: number, places: XY[], small: boolean): SVGElement {
  const shape = outline(group, RADIUS[role] * (small ? 0.62 : 1));
  const style =
    role === "point"
      ? { fill: group < 0 ? colours.muted : colour(group) }
      : { fill: "none", stroke: colour(group), "stroke-width": role === "ring" ? 1.6 : 2.4 };
  const d = places.map(([x, y]) => `M${rounded(x)},${rounded(y)}${shape}`);
  return svg("path", { d: d.join(""), ...style });
}

/** A group's shape, as a path from its middle. */
function outline(group: number, radius: number): string {
  const corners = shapes[Math.max(group, 0) % shapes.length] ?? [];
  const r = rounded(radius);
  if (corners.length === 0)
    return `m${-r},0a${r},${r} 0 0 0 ${2 * r},0a${r},${r} 0 0 0 ${-2 * r},0z`;
  const moves = corners.map(([across, up], index) => {
    const [a, b] = corners[index - 1] ?? [0, 0];
    return `${rounded((across - a) * radius)},${rounded((b - up) * radius)}`;
  });
  return `m${moves.join(" ")}z`;
}

function rounded(pixels: number): number {
  return Math.round(pixels * 100) / 100;
}

function path(layout: Layout, ends: [XY, XY][], style: object): SVGElement {
  const d = ends.map(([from, to]) => `M${layout.toPicture(from)}L${layout.toPicture(to)}`);
  return svg("path", { d: d.join(""), ...style });
}

function text([x, y]: XY, words: string, anchor = "middle", style: object = {}): SVGElement {
  return svg("text", { x, y, "text-anchor": anchor, ...style }, words);
}
