"""A data set as a picture and a table, with or without groups."""

from collections.abc import Sequence

from lessonpress.kernel.axes import axes_around
from lessonpress.kernel.data import Data
from lessonpress.kernel.numbers import as_given
from lessonpress.kernel.scene import NO_GROUP, Dots, Scene, flat
from lessonpress.kernel.views import Picture, Table
from lessonpress.kernel.words import Words, counted, listed

FEW = 40
"""Up to this many points are labelled and listed one by one. More are summarised."""


def point_dots(data: Data, groups: Sequence[int] | None = None) -> Dots:
    count = len(data.rows)
    labels = [data.name(row) for row in range(count)] if count <= FEW else []
    at = [flat(row) for row in data.rows]
    return Dots("point", at, groups or [NO_GROUP] * count, labels, control="points")


def describe_points(data: Data, words: Words) -> str:
    shown = listed(data.labels[:2])
    text = f"A plot of {counted(len(data.rows), 'point', words)} by {shown}."
    hidden = listed(data.labels[2:])
    return f"{text} It does not show {hidden}." if hidden else text


def points_table(data: Data, words: Words) -> Table:
    rows = [[data.name(index), *map(as_given, row)] for index, row in enumerate(data.rows)]
    return Table(f"The {words['points']}", [words["Point"], *data.labels], rows)


def extents(rows: Sequence[Sequence[float]]) -> list[str]:
    columns = zip(*rows, strict=True)
    return [f"{as_given(min(column))} to {as_given(max(column))}" for column in columns]


def scatter(data: Data, words: Words) -> Picture:
    dots = point_dots(data)
    scene = Scene(*axes_around(data.labels, dots.at), describe_points(data, words), [dots])
    if len(data.rows) <= FEW:
        return Picture(f"The {words['points']}", scene, points_table(data, words))
    summary = [[str(len(data.rows)), *extents(data.rows)]]
    table = Table(f"Where the {words['points']} lie", [words["Points"], *data.labels], summary)
    return Picture(table.caption, scene, table)
