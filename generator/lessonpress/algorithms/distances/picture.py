"""A step as a map, with its routes drawn."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Literal

from lessonpress.algorithms.distances.moment import Moment
from lessonpress.algorithms.distances.steps import Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.axes import XY, Axis, nice_step, ruled, span_of
from lessonpress.kernel.numbers import as_given, point
from lessonpress.kernel.scatter import point_dots, points_table
from lessonpress.kernel.scene import NO_GROUP, Dots, LegendEntry, Lines, Scene, flat
from lessonpress.kernel.views import Picture
from lessonpress.kernel.words import listed, tell

_SQUARE, _WIDEST, _TALLEST = 20.0, 320.0, 240.0
"""In points. Squares are large, so that a child can measure on them."""


def picture(run: Run[Step], index: int) -> Picture:
    table = points_table(run.data, run.words)
    start = [run.words["Start"], *map(as_given, run.settings["start"])]
    caption = tell("The routes from the {start}", run.words) if index else tell("The map")
    return Picture(caption, scene(Moment(run, index)), replace(table, rows=[start, *table.rows]))


def scene(now: Moment) -> Scene:
    run, start = now.run, flat(now.run.settings["start"])
    places = [flat(row) for row in run.data.rows]
    marker = Dots("centre", [start], [NO_GROUP], [run.words["Start"]], control="start")
    lines, legend = [], []
    for rule in now.rules:
        if rows := _routed(now, rule):
            lines.append(_routes(rule, start, [places[row] for row in rows]))
            to = f": {listed(map(now.name, rows))}" if now.step.done else ""
            legend.append(LegendEntry(*_style(rule), now.heading(rule) + to))
    x, y = _axes(run.data.labels, [start, *places])
    return Scene(x, y, _description(now), [point_dots(run.data), marker], lines, legend)


def _routed(now: Moment, rule: str) -> Sequence[int]:
    rows = {"count": now.rows, "measure": [now.step.done - 1], "choose": now.step.nearest[rule]}
    return rows.get(now.step.move, [])


def _style(rule: str) -> tuple[Literal["bold", "trail"], int]:
    return ("bold", 0) if rule == "grid" else ("trail", 1)


def _routes(rule: str, start: XY, ends: Sequence[XY]) -> Lines:
    """A route on the grid goes across first."""
    paths = ([start, (end[0], start[1]), end] if rule == "grid" else [start, end] for end in ends)
    legs = [(here, there) for path in paths for here, there in pairwise(path) if here != there]
    role, group = _style(rule)
    return Lines(role, legs, [group] * len(legs))


def _axes(labels: Sequence[str], places: Sequence[XY]) -> tuple[Axis, Axis]:
    """Always to one scale. Among whole numbers, a drag goes from corner to corner."""
    spans = [span_of(values) for values in zip(*places, strict=True)]
    whole = all(value.is_integer() for place in places for value in place)
    step = max(nice_step(max(high - low for low, high in spans), 20), whole)
    ends = [
        (math.ceil(low / step - 1) if low else 0, math.floor(high / step + 1))
        for low, high in spans
    ]
    counts = [last - first for first, last in ends]
    square = min(_SQUARE, _WIDEST / counts[0], _TALLEST / counts[1])
    x, y = (
        ruled(labels[n], (first * step, last * step), step, square * counts[n], across=not n)
        for n, (first, last) in enumerate(ends)
    )
    return (replace(x, finest=1), replace(y, finest=1)) if whole else (x, y)


def _description(now: Moment) -> str:
    words, rows = now.run.words, now.run.data.rows
    places = [
        tell("{letter} at {place}", letter=now.name(row), place=point(rows[row], given=True))
        for row in now.rows
    ]
    start = point(now.run.settings["start"], given=True)
    parts = [
        tell("A map with the {start} at {at}, {places}.", words, at=start, places=listed(places))
    ]
    for rule in now.rules:
        if routed := _routed(now, rule):
            names = listed(map(now.name, routed))
            parts.append(tell("The {rule} to {names} is drawn.", rule=words[rule], names=names))
    return " ".join(parts)
