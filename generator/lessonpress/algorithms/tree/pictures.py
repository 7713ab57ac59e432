"""A step's pictures: rows on the tree's regions, the tree itself, and accuracy by depth."""

from dataclasses import replace
from itertools import pairwise

from lessonpress.algorithms.tree import tables
from lessonpress.algorithms.tree.drawing import tree_scene
from lessonpress.algorithms.tree.moment import Moment
from lessonpress.algorithms.tree.steps import NO, Step, guess
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.axes import XY, Axis, axes_around, axis_over, ruled
from lessonpress.kernel.classes import class_dots, class_legend, class_numbers
from lessonpress.kernel.data import Data
from lessonpress.kernel.scatter import FEW, corners, describe_points
from lessonpress.kernel.scene import NO_GROUP, Dots, LegendEntry, Lines, Region, Scene, flat
from lessonpress.kernel.views import Picture
from lessonpress.kernel.words import tell

_MAP = 206, 117
"""Its width and height on paper, in points."""


def training(run: Run[Step], index: int) -> Picture:
    return _picture(Moment(run, index), run.data, tell("Training {points}", run.words))


def new(run: Run[Step], index: int) -> Picture:
    now = Moment(run, index)
    return _picture(now, now.new_rows, tell("New {points}", run.words))


def marked(run: Run[Step], index: int) -> Picture:
    now, plain = Moment(run, index), new(run, index)
    return replace(plain, scene=_marked(now, now.new_rows, plain.scene))


def tree(run: Run[Step], index: int) -> Picture:
    scene = tree_scene(Moment(run, index))
    return Picture(tell("The decision tree"), scene, tables.rules(run, index))


def accuracy(run: Run[Step], index: int) -> Picture:
    now = Moment(run, index)
    x = ruled(tell("Depth"), (0, max(now.depth, 1)), 1, 190, across=True)
    y = ruled(tell("Accuracy (%)"), (0, 100), 10, 140, across=False)
    dots, lines, legend = [], [], []
    for group, name in enumerate(now.scores):
        at = [flat([each.depth, each.scores[name].accuracy]) for each in now.by_depth]
        dots.append(Dots("point", at, [group] * len(at)))
        lines.append(Lines("series", [*pairwise(at)], [group] * (len(at) - 1)))
        legend.append(LegendEntry("point", group, name))
    table = tables.depths(run, index)
    about = tell("A line graph of accuracy at each depth of the tree.")
    return Picture(table.caption, Scene(x, y, about, dots, lines, legend), table)


def in_stepper(now: Moment) -> Scene:
    """With the newest cut in bold, and a ring on each mistake."""
    rows = now.new_rows if now.run.settings["show"] == "new" else now.run.data
    scene = _map(now, rows)
    scene = replace(scene, dots=[replace(each, labels=()) for each in scene.dots])
    if not now.index:
        return scene
    if scene.regions:
        low, high = _rectangle(now, now.split + NO, scene.x, scene.y)
        question = now.tree[now.split].question
        start = (low[0], high[1]) if question and question.column else (high[0], low[1])
        scene = replace(scene, lines=[Lines("bold", [(start, high)], [NO_GROUP])])
    return _marked(now, rows, scene)


def _marked(now: Moment, rows: Data, scene: Scene) -> Scene:
    if len(rows.rows) > FEW:
        return scene
    marked = zip(rows.rows, class_numbers(rows, now.run.settings), now.guesses(rows), strict=True)
    scene = scene.ringed([flat(values) for values, truth, guessed in marked if truth != guessed])
    return replace(scene, legend=[*scene.legend, LegendEntry("ring", NO_GROUP, tell("Mistake"))])


def _picture(now: Moment, rows: Data, caption: str) -> Picture:
    return Picture(caption, _map(now, rows), tables.in_picture(now, rows, caption))


def _map(now: Moment, rows: Data) -> Scene:
    data, settings = now.run.data, now.run.settings
    x, y = _axes(data, settings["test"] or data)
    dots = replace(class_dots(rows, settings), control="points" if rows is data else "")
    scene = Scene(x, y, describe_points(rows, now.run.words), [dots], legend=class_legend(settings))
    # A question about a third column has no line on a flat map.
    if not now.index or any(n.question and n.question.column > 1 for n in now.tree.values()):
        return scene
    regions = []
    for path in now.leaves:
        (left, bottom), (right, top) = _rectangle(now, path, x, y)
        loop = [(left, bottom), (right, bottom), (right, top), (left, top)]
        regions.append(Region([loop], guess(now.tree[path].tally)))
    legend = [
        LegendEntry("region", group, tell("Guesses {name}", name=now.class_name(group)))
        for group in sorted({each.group for each in regions})
    ]
    about = tell("The tree cuts it into {count} rectangles, each with a guess.", count=len(regions))
    told = f"{scene.description} {about}"
    return replace(scene, description=told, regions=regions, legend=[*scene.legend, *legend])


def _axes(data: Data, test: Data) -> tuple[Axis, Axis]:
    """Both sets of rows share them. A tree measures no distances, so each has its own scale."""
    places = [*corners(data), *corners(test)]
    if len(data.columns) == 1:
        return axes_around(data.labels, places)
    axes: list[Axis] = []
    for label, values, length in zip(data.labels, zip(*places, strict=True), _MAP, strict=False):
        spare = (max(values) - min(values)) / 25 or max(1, abs(values[0]) / 25)
        whole = all(value == round(value) for value in data.numbers(data.columns[len(axes)]))
        span = min(values) - spare, max(values) + spare
        axes.append(axis_over(label, span, length, across=not axes, whole=whole))
    return axes[0], axes[1]


def _rectangle(now: Moment, path: str, x: Axis, y: Axis) -> tuple[XY, XY]:
    """Its lower left and upper right corners."""
    spans = now.spans(path)
    (left, right), (bottom, top) = (spans.get(n, (a.low, a.high)) for n, a in enumerate((x, y)))
    return (max(left, x.low), max(bottom, y.low)), (min(right, x.high), min(top, y.high))
