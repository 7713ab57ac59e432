"""A step as a scene, with a description and a table that say the same."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from lessonpress.algorithms.knn import tables
from lessonpress.algorithms.knn.moment import Marked, Moment
from lessonpress.algorithms.knn.shading import decision_regions
from lessonpress.algorithms.knn.steps import Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.axes import XY, Axis, axes_around, axis_over, span_of
from lessonpress.kernel.classes import class_dots, class_legend
from lessonpress.kernel.data import Data
from lessonpress.kernel.distances import Place
from lessonpress.kernel.numbers import as_given, point
from lessonpress.kernel.scatter import FEW, corners, describe_points, extents
from lessonpress.kernel.scene import NO_GROUP, Dots, LegendEntry, Lines, Scene, flat
from lessonpress.kernel.views import Picture, Table
from lessonpress.kernel.words import letter, listed, tell

_WIDTH, _HEIGHT = 206, 160


def picture(run: Run[Step], index: int) -> Picture:
    now = Moment(run, index)
    if now.step.move == "test":
        table = tables.accuracy(run, index)
    elif now.step.nearest:
        table = tables.nearest(run, index)
    else:
        table = listing(now)
    return Picture(table.caption, scene(now), table)


def listing(now: Moment) -> Table:
    """The examples and the new points. Many examples are summarised by label."""
    table, data = tables.examples(now.run), now.data
    if len(data.rows) > FEW:
        header = [now.words["Points"], *table.header[1:]]
        own = {name: list[Place]() for name in sorted(set(now.labels))}
        for name, row in zip(now.labels, data.rows, strict=True):
            own[name].append(row)
        summary = [[str(len(rows)), name, *extents(rows)] for name, rows in own.items()]
        table = Table(table.caption, header, summary)
    new = [[letter(n), "?", *map(as_given, at)] for n, at in enumerate(now.settings["new"])]
    return replace(table, rows=[*table.rows, *new])


def scene(now: Moment) -> Scene:
    x, y = _axes(now.run)
    drawn = _test(now, x, y) if now.step.move == "test" else _asking(now, x, y)
    if now.settings["regions"] == "off":
        return drawn
    regions = decision_regions(now.data, now.settings, x, y)
    names = [tell("Guesses {name}", name=name) for name in now.settings["classes"]]
    legend = [LegendEntry("region", each.group, names[each.group]) for each in regions]
    description = f"{drawn.description} {tell('Shading shows the guess for every other place.')}"
    return replace(drawn, regions=regions, legend=[*drawn.legend, *legend], description=description)


def _axes(run: Run[Step]) -> tuple[Axis, Axis]:
    """Those of the rows alone if the new points fit, so that a drag leaves them as they are."""
    test, new = run.settings["test"], [*map(flat, run.settings["new"])]
    places = [*corners(run.data), *(corners(test) if test else ())]
    x, y = _around(run.data, places)
    if not all(x.low <= across <= x.high and y.low <= up <= y.high for across, up in new):
        x, y = _around(run.data, [*places, *new])
    across, up = zip(*map(flat, run.data.rows), strict=True)
    return _snapping(x, across), _snapping(y, up)


def _around(data: Data, places: Sequence[XY]) -> tuple[Axis, Axis]:
    """Columns in different units have no scale to share, so each fills its own axis."""
    if len({data.units.get(column) for column in data.columns[:2]}) == 1:
        return axes_around(data.labels, places)
    spans = map(span_of, zip(*places, strict=True))
    across, up = (
        (low and low - (high - low) / 30, high + (high - low) / 30) for low, high in spans
    )
    return (
        axis_over(data.labels[0], across, _WIDTH, across=True),
        axis_over(data.labels[1], up, _HEIGHT, across=False),
    )


def _snapping(axis: Axis, values: Sequence[float]) -> Axis:
    """Where every example is a count, a drag gives a count too."""
    whole = axis.step >= 1 and all(value.is_integer() for value in values)
    return replace(axis, finest=1) if whole else axis


def _asking(now: Moment, x: Axis, y: Axis) -> Scene:
    examples, classes = class_dots(now.data, now.settings), now.settings["classes"]
    at = [*map(flat, now.settings["new"])]
    groups = [classes.index(vote.guess) for vote in now.decided]
    groups += [NO_GROUP] * (len(at) - len(groups))
    new = Dots("centre", at, groups, [*map(letter, range(len(at)))], control="new")
    legend = class_legend(now.settings)
    legend += [LegendEntry("centre", NO_GROUP, tell("New {point}", now.words))] if at else []
    return Scene(x, y, _description(now), [examples, new], [_spokes(now, examples)], legend)


def _spokes(now: Moment, examples: Dots) -> Lines:
    """Each goes the way that it is measured: straight, or across and then up."""
    rows = now.step.nearest or range(len(now.step.distances) if len(examples.at) <= FEW else 0)
    ends, groups = list[tuple[XY, XY]](), list[int]()
    for row in rows:
        start, end = flat(now.place), examples.at[row]
        corner = [(end[0], start[1])] if now.settings["distance"] == "grid" else []
        legs = [*pairwise([start, *corner, end])]
        ends += legs
        groups += [examples.groups[row]] * len(legs)
    return Lines("bold" if now.step.nearest else "spoke", ends, groups)


def _test(now: Moment, x: Axis, y: Axis) -> Scene:
    """The held-out rows with their true labels, and a ring round each wrong guess."""
    marked = Marked(now.run)
    dots = replace(class_dots(marked.test, now.settings), control="", labels=())
    wrong = [dots.at[row] for row in marked.wrong]
    told = tell("It gets {score} right.", score=marked.score.told)
    legend = [*class_legend(now.settings), LegendEntry("ring", NO_GROUP, tell("Guessed wrongly"))]
    description = f"{describe_points(marked.test, now.words)} {told}"
    if 0 < len(wrong) <= FEW:
        rows = marked.test.rows
        ringed = [f"{marked.truths[row]} {point(rows[row], given=True)}" for row in marked.wrong]
        description += f" {tell('Guessed wrongly')}: {listed(ringed)}."
    return Scene(x, y, description, [dots], legend=legend).ringed(wrong)


def _description(now: Moment) -> str:
    counts = [f"{name}: {count}" for name, count in sorted(Counter(now.labels).items())]
    parts = [describe_points(now.data, now.words), f"{listed(counts)}."]
    parts += [
        tell("{letter} is at {place}.", letter=letter(number), place=point(at, given=True))
        for number, at in enumerate(now.settings["new"])
    ]
    if rows := now.step.nearest[:FEW]:
        parts.append(
            tell("Lines join {letter} to {some}.", letter=now.letter, some=now.mention(rows))
        )
    return " ".join(parts)
