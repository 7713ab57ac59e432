"""A data set as a picture and a table, with or without groups."""

import math
from collections.abc import Sequence
from random import Random

from lessonpress.kernel.axes import XY, axes_around
from lessonpress.kernel.data import Data
from lessonpress.kernel.numbers import as_given
from lessonpress.kernel.scene import NO_GROUP, Dots, Scene, flat
from lessonpress.kernel.views import Picture, Table
from lessonpress.kernel.words import Words, counted, listed, tell

FEW = 40
"""Up to this many points are labelled and listed one by one. More are summarised."""
MOST_DRAWN = 2000


def point_dots(data: Data, groups: Sequence[int] | None = None) -> Dots:
    count, every, dice = len(data.rows), _every(data), Random(0)
    labels = [data.name(row) for row in range(count)] if count <= FEW else []
    # One row at random from each stretch. Every nth row would miss a cluster whose rows alternate.
    rows, shown = data.rows, list(groups or [NO_GROUP] * count)
    if every > 1:
        drawn = [min(n + int(dice.random() * every), count - 1) for n in range(0, count, every)]
        rows, shown = [rows[row] for row in drawn], [shown[row] for row in drawn]
    at = [(row[0], row[1] if len(row) > 1 else 0.0) for row in rows]
    return Dots("point", at, shown, labels, control="points")


def corners(data: Data) -> list[XY]:
    """Two places between which every point lies."""
    columns = list(zip(*data.rows, strict=True))
    return [flat([extreme(column) for column in columns]) for extreme in (min, max)]


def describe_points(data: Data, words: Words) -> str:
    shown, hidden = listed(data.labels[:2]) + sampling(data), listed(data.labels[2:])
    some = counted(len(data.rows), "point", words)
    text = tell("A plot of {some} by {columns}.", some=some, columns=shown)
    return f"{text} {tell('It does not show {columns}.', columns=hidden)}" if hidden else text


def mention(data: Data, rows: Sequence[int], words: Words) -> str:
    """For a sentence: `points 1, 2 and 3`."""
    names = listed(map(data.name, rows))
    return names if data.names else f"{words['point' if len(rows) == 1 else 'points']} {names}"


def sampling(data: Data) -> str:
    return " " + tell("(1 in {count} is drawn)", count=_every(data)) if _every(data) > 1 else ""


def _every(data: Data) -> int:
    return math.ceil(len(data.rows) / MOST_DRAWN)


def points_table(data: Data, words: Words) -> Table:
    rows = [
        [data.name(index), *map(data.printed, row, data.columns)]
        for index, row in enumerate(data.rows)
    ]
    return Table(tell("The {points}", words), [words["Point"], *data.labels], rows)


def data_table(data: Data, words: Words) -> Table:
    """With its columns of words too."""
    if len(data.text) <= bool(data.names) and data.columns:
        return points_table(data, words)
    rows = [[data.cell(row, column) for column in data.headings] for row in range(len(data.rows))]
    return Table(tell("The {points}", words), list(data.headings.values()), rows)


def extents(rows: Sequence[Sequence[float]]) -> list[str]:
    columns = zip(*rows, strict=True)
    return [tell("{low} to {high}", low=as_given(min(c)), high=as_given(max(c))) for c in columns]


def scatter(data: Data, words: Words) -> Picture:
    dots = point_dots(data)
    scene = Scene(*axes_around(data.labels, corners(data)), describe_points(data, words), [dots])
    if len(data.rows) <= FEW:
        return Picture(tell("The {points}", words), scene, points_table(data, words))
    summary = [[str(len(data.rows)), *extents(data.rows)]]
    table = Table(tell("Where the {points} lie", words), [words["Points"], *data.labels], summary)
    return Picture(table.caption + sampling(data), scene, table)
