"""Where a data set's rows come from: the lesson, a file, or chance and a seed."""

from itertools import product
from math import prod
from random import Random
from typing import TYPE_CHECKING

from lessonpress.kernel.data import Data
from lessonpress.kernel.words import listed, spelt_as
from lessonpress.problems import refuse
from lessonpress.spec.csv_reader import Columns, columns_in, has_columns, read_columns
from lessonpress.spec.data_set import MOST_ROWS, DataSet
from lessonpress.spec.load import LessonFiles
from lessonpress.spec.located import Text, place_of
from lessonpress.spec.names import unknown

if TYPE_CHECKING:
    from numpy.random import RandomState


def cells_of(spec: DataSet, content: bytes, files: LessonFiles, order: list[Text]) -> Columns:
    if spec.outcomes is not None:
        return Columns([*order], _outcomes(spec))
    if not spec.file:
        return Columns([*order], _inline(spec))
    if spec.file.lower().endswith((".xls", ".ods", ".numbers", ".gsheet")):
        raise refuse(spec.file.place, "this kind of file is not read", "Save it as xlsx or CSV.")
    if not spec.file.lower().endswith(".xlsx"):
        return read_columns(content, files.place(spec.file), order)
    if spec.comma == "decimal":  # It would read the number 1.125 as 1125.
        hint = "Remove this line, and make any cells that hold text into numbers."
        raise refuse(spec.place("comma"), "a workbook's numbers have no decimal comma", hint)
    from lessonpress.spec.xlsx_reader import read_sheets, sheet_place

    sheets = read_sheets(content, files.place(spec.file))
    if spec.sheet and not spelt_as(spec.sheet, sheets):
        raise unknown("sheet", spec.sheet, sheets)
    names = [spelt_as(spec.sheet, sheets) or ""] if spec.sheet else list(sheets)
    places = {name: sheet_place(files.place(spec.file), name) for name in names}
    if len(fitting := [name for name in names if has_columns(iter(sheets[name]), order)]) > 1:
        fact = f"the sheets {listed(map(repr, fitting))} all have these columns"
        raise refuse(spec.file.place, fact, f"Add a line 'sheet: {fitting[0]}'.")
    return columns_in([(places[name], iter(sheets[name])) for name in names], order)


def _inline(spec: DataSet) -> list[list[Text]]:
    for row, typed in zip(spec.rows or [], spec.typed["rows"], strict=True):
        if len(row) != len(spec.columns):
            fact = f"this row has {len(row)} values, but there are {len(spec.columns)} columns"
            raise refuse(place_of(typed, spec.place()), fact, f"Give: {', '.join(spec.columns)}.")
    return spec.rows or []


def _outcomes(spec: DataSet) -> list[list[Text]]:
    lots = list((spec.outcomes or {}).values())
    if not lots or prod(map(len, lots)) > MOST_ROWS:
        fact = f"these outcomes must have from 1 to {MOST_ROWS:,} combinations"
        raise refuse(spec.place("outcomes"), fact, "Write them like {coin: [Heads, Tails]}.")
    return [list(each) for each in product(*lots)]


def draw_trials(spec: DataSet, every: Data, seed: int) -> Data:
    """Each is one of the combinations of outcomes. The stream of `random()` never changes."""
    dice, count = Random(seed), len(every.rows)
    return every.of_rows([int(dice.random() * count) for _ in range(spec.trials or 0)])


def cloud_rows(spec: DataSet) -> list[list[float]]:
    import numpy as np

    clouds, width = spec.clouds or [], len(spec.columns)
    if not 1 <= sum(cloud.count for cloud in clouds) <= MOST_ROWS:
        fact = f"these clouds must have from 1 to the limit of {MOST_ROWS:,} points"
        raise refuse(spec.place("clouds"), fact, "Change their counts.")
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
