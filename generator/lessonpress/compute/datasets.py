"""A lesson's own data sets: typed in, read from a file, or drawn by chance from a seed."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from math import prod
from random import Random
from typing import TYPE_CHECKING

from lessonpress.cache import Cache
from lessonpress.kernel.data import RESULT, Column, Data, data_of
from lessonpress.kernel.numbers import is_currency
from lessonpress.kernel.words import listed, spelt_as
from lessonpress.problems import ProblemError, refuse
from lessonpress.sources import digest
from lessonpress.spec.cells import (
    Numbers,
    check_filled,
    check_lengths,
    check_spellings,
    holds_words,
    is_missing_word,
    is_no_number,
    read_numbers,
)
from lessonpress.spec.csv_reader import Columns, columns_in, has_columns, read_columns
from lessonpress.spec.data_set import KEYS_OF_SOURCE, MOST_ROWS, DataSet
from lessonpress.spec.load import LessonFiles
from lessonpress.spec.located import Text, place_of
from lessonpress.spec.names import unknown

if TYPE_CHECKING:
    from numpy.random import RandomState

_MOST_PLACES = 6
"""A number with more comes from a spreadsheet's formula, and prints as a result does."""


@dataclass(frozen=True)
class Loaded:
    data: Data
    key: str
    dropped: int = 0
    """How many rows were left out for a missing value."""
    known: Mapping[str, Collection[str]] = field(default_factory=dict)
    """The words that each column could hold, with those of rows that were left out."""
    computed: Sequence[str] = ()
    """The columns that its derivation added."""
    space: Data | None = None
    """Every outcome, if its rows are trials."""
    sources: Sequence[str] = ()
    """The lesson's own data sets that it comes from."""


def check_keys(spec: DataSet) -> None:
    if spec.damaged:
        raise ProblemError
    given = [key for key in KEYS_OF_SOURCE if key in spec.typed]
    if len(given) != 1:
        hint = f"Give exactly one of {listed(map(repr, KEYS_OF_SOURCE))}."
        raise refuse(spec.place(), "a data set needs one source for its rows", hint)
    for key in spec.typed:
        if key not in (*given, *KEYS_OF_SOURCE[given[0]], "labels", "units"):
            fits = listed(
                (repr(each) for each, keys in KEYS_OF_SOURCE.items() if key in keys), "or"
            )
            hint = f"It goes with {fits}. Remove it, or move it to a data set of that kind."
            raise refuse(spec.typed.key(key), f"'{key}' does not go with '{given[0]}'", hint)
    if not spec.columns and given[0] in ("rows", "file", "clouds"):
        raise refuse(spec.place(), "a data set needs 'columns'", "Add a line 'columns: [...]'.")
    if len(set(spec.columns)) < len(spec.columns):
        raise refuse(spec.place("columns"), "these columns cannot be used", "Name each once.")


def load_data(name: str, spec: DataSet, files: LessonFiles, cache: Cache) -> Loaded:
    content = files.read(spec.file) if spec.file else b""
    key = digest(repr(spec).encode() + content)
    return replace(cache.get(key, lambda: _load(spec, content, files, key)), sources=[str(name)])


def column_named(name: Text, columns: Collection[str]) -> str:
    if found := spelt_as(name, columns):
        return str(found)
    raise unknown("column", name, columns)


def by_column(typed: Mapping[Text, Text], columns: Collection[str]) -> dict[str, str]:
    return {column_named(name, columns): str(value) for name, value in typed.items()}


def title_of(name: str) -> str:
    return str(name).replace("_", " ")


def _load(spec: DataSet, content: bytes, files: LessonFiles, key: str) -> Loaded:
    order = list(spec.outcomes or spec.columns)
    if spec.names and not spelt_as(spec.names, order):
        if not spec.file:
            raise unknown("column", spec.names, order)
        order.insert(0, spec.names)
    labels, units = by_column(spec.labels, order), by_column(spec.units, order)
    if spec.clouds is not None:
        drawn = zip(order, zip(*_clouds(spec), strict=True), strict=True)
        made = [Column(str(n), v, labels.get(n) or title_of(n), units.get(n, "")) for n, v in drawn]
        return Loaded(data_of(made), key)
    headings, rows = _cells(spec, content, files, order)
    check_lengths(rows)
    units = {
        str(n): u for n, h in zip(order, headings, strict=True) if (u := _unit_in(n, h))
    } | units
    declared = [column_named(each, order) for each in filter(None, [spec.names, *spec.text])]
    cells = {str(name): [row[at] for row in rows] for at, name in enumerate(order)}
    worded = [
        name
        for name, own in cells.items()
        if name in declared or (holds_words(own) and name not in units)
    ]
    numeric = [at for at, name in enumerate(order) if name not in worded]
    needed = [name for name in worded if spec.file and name not in declared]
    lacking = {at: is_missing_word for at, name in enumerate(order) if name in needed}
    kept = _kept(spec, rows, lacking | dict.fromkeys(numeric, is_no_number))
    typed = {str(order[at]): [row[at] for row in kept] for at in numeric}
    numbers = read_numbers(typed, units, spec.comma)
    columns = []
    for at, name in enumerate(map(str, order)):
        title = labels.get(name) or title_of(name)
        if name in numbers:
            read = numbers[name]
            columns.append(Column(name, read.values, title, read.unit, _format(read)))
        else:
            check_filled([row[at] for row in kept if name in needed], name)
            check_spellings([] if name in declared or spec.outcomes else cells[name], name)
            columns.append(Column(name, [_word(row[at]) for row in kept], title))
    names = [
        n
        for each in columns
        if spec.names and each.name == declared[0]
        for n in _names(each.values)
    ]
    known = {name: dict.fromkeys(map(_word, cells[name])) for name in worded}
    loaded = Loaded(data_of(columns, names), key, len(rows) - len(kept), known)
    if spec.trials:
        return replace(loaded, data=draw_trials(spec, loaded.data, spec.seed), space=loaded.data)
    return loaded


def _kept(
    spec: DataSet, rows: list[list[Text]], lacking: Mapping[int, Callable[[str], bool]]
) -> list[list[Text]]:
    """`lacking` tells, for each column that needs a value, whether a cell has none."""
    if len(rows) > MOST_ROWS:
        fact = f"this data set is over the limit of {MOST_ROWS:,} rows"
        raise refuse(spec.place(), fact, "Use a sample of them.")
    if not rows:
        raise refuse(spec.place(), "this data set has no rows", "Put some under its headings.")
    if spec.missing != "drop":
        return rows
    if kept := [row for row in rows if not any(lacks(row[at]) for at, lacks in lacking.items())]:
        return kept
    first = next(row[at] for row in rows for at, lacks in lacking.items() if lacks(row[at]))
    fact = "every row lacks a value, as this one does here, so 'missing: drop' leaves none"
    raise refuse(first.place, fact, "Fill in this column, or take it out of 'columns'.")


def _word(cell: str) -> str:
    return " ".join(cell.split()) or "–"


def _names(cells: Sequence[object]) -> list[str]:
    names = [str(number if cell == "–" else cell) for number, cell in enumerate(cells, 1)]
    repeats = len(set(names)) < len(names)
    return [f"{name} {number}" for number, name in enumerate(names, 1)] if repeats else names


def _unit_in(name: str, heading: str) -> str:
    """`Mass` finds the heading `Mass (g)`, and takes its unit. `Pay ($)` is money either way."""
    unit = heading.rpartition("(")[2][:-1].strip() if heading.endswith(")") else ""
    return unit if is_currency(unit) or not name.endswith(")") else ""


def _format(read: Numbers) -> int | str | None:
    if any(abs(each) > 1e-3 and round(each, _MOST_PLACES) != each for each in read.values):
        return RESULT
    if is_currency(read.unit):
        return (
            None if all(each.is_integer() for each in read.values) else read.places or _cents(read)
        )
    return read.places or None


def _cents(read: Numbers) -> int:
    return next(n for n in range(2, 20) if all(round(each, n) == each for each in read.values))


def _cells(spec: DataSet, content: bytes, files: LessonFiles, order: list[Text]) -> Columns:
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


def _clouds(spec: DataSet) -> list[list[float]]:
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
