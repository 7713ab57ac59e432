/** A scene with the learner's own dots in it. */

import type { Dots, Scene, XY } from "./types";

/** With a control's dots where its fields put them, unless the algorithm has since moved them. */
export function withDotsAt(scene: Scene, control: string, fields: string[][]): Scene {
  const follows = (each: Dots) =>
    each.control === control && !each.moved && each.at.length === fields.length;
  const placed = (each: Dots) => {
    const [across, up] = each.fields ?? [0, 1];
    const at = each.at.map(
      ([x, y], row): XY => [Number(fields[row]?.[across] ?? x), Number(fields[row]?.[up] ?? y)],
    );
    return { ...each, at };
  };
  // A picture is not drawn again for the very same scene.
  if (!scene.dots.some(follows)) return scene;
  return { ...scene, dots: scene.dots.map((each) => (follows(each) ? placed(each) : each)) };
}

/** A ring with a `name` can be moved, as the control "ring". */
export function ringed(scene: Scene, at: XY[], name = ""): Scene {
  const plain = { groups: [], offsets: [], moved: false };
  const ring: Dots = { role: "ring", at, control: name && "ring", labels: [name], ...plain };
  return { ...scene, dots: [...scene.dots, ring] };
}
