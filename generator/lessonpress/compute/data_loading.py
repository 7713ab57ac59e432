"""Makes a data set's rows into columns of numbers and of words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from lessonpress.cache import Cache
from lessonpress.compute.data_rows import cells_of, cloud_rows, draw_trials
from lessonpress.compute.datasets import Loaded, by_column, column_named, title_of
from lessonpress.kernel.data import RESULT, Column, data_of
from lessonpress.kernel.numbers import is_currency
from lessonpress.kernel.words import spelt_as
from lessonpress.problems import refuse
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
from lessonpress.spec.data_set import MOST_ROWS, DataSet
from lessonpress.spec.load import LessonFiles
from lessonpress.spec.located import Text
from lessonpress.spec.names import unknown

_MOST_PLACES = 6
"""A number with more comes from a spreadsheet's formula, and prints as a result does."""


def load_data(name: str, spec: DataSet, files: LessonFiles, cache: Cache) -> Loaded:
    content = files.read(spec.file) if spec.file else b""
    key = digest(repr(spec).encode() + content)
    return replace(cache.get(key, lambda: _load(spec, content, files, key)), sources=[str(name)])


def _load(spec: DataSet, content: bytes, files: LessonFiles, key: str) -> Loaded:
    order = list(spec.outcomes or spec.columns)
    if spec.names and not spelt_as(spec.names, order):
        if not spec.file:
            raise unknown("column", spec.names, order)
        order.insert(0, spec.names)
    labels, units = by_column(spec.labels, order), by_column(spec.units, order)
    if spec.clouds is not None:
        drawn = zip(order, zip(*cloud_rows(spec), strict=True), strict=True)
        made = [Column(str(n), v, labels.get(n) or title_of(n), units.get(n, "")) for n, v in drawn]
        return Loaded(data_of(made), key)
    headings, rows = cells_of(spec, content, files, order)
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
