"""A lesson's data sets as numbers: typed in, read from a file, or drawn from seeded clouds."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from lessonpress.cache import Cache
from lessonpress.kernel.data import Data
from lessonpress.problems import ProblemError, refuse
from lessonpress.sources import digest
from lessonpress.spec.cells import is_missing, read_numbers
from lessonpress.spec.csv_reader import read_columns
from lessonpress.spec.lesson import MOST_ROWS, DataSet
from lessonpress.spec.load import LessonFiles
from lessonpress.spec.located import Text, place_of
from lessonpress.spec.names import unknown

if TYPE_CHECKING:
    from numpy.random import RandomState


@dataclass(frozen=True)
class Loaded:
    data: Data
    dropped: int
    """How many rows were left out for a missing value."""
    key: str


def load_data(spec: DataSet, files: LessonFiles, cache: Cache) -> Loaded:
    if spec.damaged:
        raise ProblemError
    if [spec.rows, spec.file, spec.clouds].count(None) != 2:
        hint = "Give exactly one of 'rows', 'file' and 'clouds'."
        raise refuse(spec.place(), "a data set needs one source for its rows", hint)
    content = files.read(spec.file) if spec.file else b""
    key = digest(repr(spec).encode() + content)
    return cache.get(key, lambda: Loaded(*_load(spec, content, files), key))


def _load(spec: DataSet, content: bytes, files: LessonFiles) -> tuple[Data, int]:
    _check_columns(spec)
    worded = list(dict.fromkeys([*([spec.names] if spec.names else []), *spec.text]))
    columns = [column for column in spec.columns if column not in worded]
    if spec.clouds is not None:
        cells, kept, rows = [], [], _clouds(spec, len(columns))
    else:
        order = [*columns, *worded]
        cells = (
            read_columns(content, files.place(spec.file), order)
            if spec.file
            else _inline(spec, order)
        )
        drop = spec.missing == "drop"
        kept = [row for row in cells if not (drop and any(map(is_missing, row[: len(columns)])))]
        rows = read_numbers([row[: len(columns)] for row in kept], columns)
    if not 1 <= len(rows) <= MOST_ROWS:
        fact = f"this data set has {len(rows):,} rows"
        raise refuse(spec.place(), fact, f"It needs from 1 to {MOST_ROWS:,}.")
    text = {
        str(c): [str(row[at]) or "–" for row in kept] for at, c in enumerate(worded, len(columns))
    }
    names = [str(row[len(columns)]) or str(n) for n, row in enumerate(kept, 1) if spec.names]
    if len(set(names)) < len(names):
        names = [f"{name} {number}" for number, name in enumerate(names, 1)]
    every = [*(column for column in worded if column not in spec.columns), *spec.columns]
    headings = {str(column): str(spec.labels.get(column, column)) for column in every}
    labels = [headings[column] for column in columns]
    return Data([*map(str, columns)], labels, rows, names, text, headings), len(cells) - len(kept)


def _check_columns(spec: DataSet) -> None:
    if len(set(spec.columns)) < len(spec.columns):
        raise refuse(spec.place("columns"), "these columns cannot be used", "Name each once.")
    for name in (*spec.labels, *spec.text):
        if name not in (*spec.columns, spec.names):
            raise unknown("column", name, spec.columns)
    if spec.clouds is not None and (spec.text or spec.names):
        fact = "clouds make only numbers, so there are no words for this column"
        raise refuse(spec.place("text" if spec.text else "names"), fact, "Remove this line.")


def _inline(spec: DataSet, order: list[Text]) -> list[list[Text]]:
    if spec.names and spec.names not in spec.columns:
        raise unknown("column", spec.names, spec.columns)
    for row, typed in zip(spec.rows or [], spec.typed["rows"], strict=True):
        if len(row) != len(spec.columns):
            fact = f"this row has {len(row)} values, but there are {len(spec.columns)} columns"
            raise refuse(place_of(typed, spec.place()), fact, f"Give: {', '.join(spec.columns)}.")
    return [[row[spec.columns.index(name)] for name in order] for row in spec.rows or []]


def _clouds(spec: DataSet, width: int) -> list[list[float]]:
    import numpy as np

    clouds = spec.clouds or []
    if sum(cloud.count for cloud in clouds) > MOST_ROWS:
        fact = f"these clouds have more than the limit of {MOST_ROWS:,} points"
        raise refuse(spec.place("clouds"), fact, "Lower their counts.")
    for cloud in clouds:
        if (
            len(cloud.centre) != width
            or len(cloud.spread) not in (1, width)
            or min(cloud.spread) < 0
        ):
            hint = (
                f"Give {width} numbers for 'centre', and 1 or {width} positive ones for 'spread'."
            )
            raise refuse(cloud.place(), "this cloud does not fit the columns", hint)
    return draw_clouds(spec, np.random.RandomState(spec.seed))


def draw_clouds(spec: DataSet, dice: "RandomState") -> list[list[float]]:
    """Unlike a Generator's, the stream of a RandomState never changes."""
    rows = []
    for cloud in spec.clouds or []:
        drawn = dice.normal(cloud.centre, cloud.spread, (cloud.count, len(cloud.centre)))
        rows += drawn.round(spec.decimals).tolist()
    return rows
