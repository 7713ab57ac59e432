"""A `table` block: a run's table or a data set's, whole or with cells for students to fill in."""

import math
from collections.abc import Sequence
from dataclasses import replace

from lessonpress.compute import views
from lessonpress.compute.datasets import Loaded, column_named
from lessonpress.document.blocks import Block
from lessonpress.kernel.data import Data
from lessonpress.kernel.numbers import denoised
from lessonpress.kernel.scatter import data_table
from lessonpress.kernel.views import Table
from lessonpress.kernel.words import Words
from lessonpress.packs.edition import Edition
from lessonpress.packs.shown import data_shown, dropped_rows, rows_numbered, table_block, words_of
from lessonpress.problems import refuse
from lessonpress.spec import content
from lessonpress.theme import say

MOST_TABLE_ROWS = 1000
_FOR_DATA = ("columns", "total", "across")
_LETTERS_ACROSS = 80


def table(item: content.Table, edition: Edition) -> list[Block]:
    loaded = data_shown(item, edition)
    rows = rows_numbered(item.points, loaded, item.place("points"))
    plain = item.blank or any(getattr(item, each) for each in _FOR_DATA)
    is_points = any(edition.results.data_of(run) == item.data for run in edition.results.runs)
    if item.run or (is_points and not plain):
        filled = _of_points(item, loaded, rows, edition)
        blank = filled.blanked() if item.blank else filled
    else:
        _check_size(len(rows or loaded.data.rows), item)
        filled, blank = _of_data(item, loaded, rows)
    blank = replace(blank, rows=_with_given(item, filled, blank))
    tables = [filled if edition.staff else blank]
    if item.across:
        tables = _across(tables[0], filled, numbered=_needs_numbers(filled, blank))
    caption = edition.prose.line(item.caption)
    blocks = [table_block(each, () if index else caption) for index, each in enumerate(tables)]
    return [*blocks, *dropped_rows(loaded)]


def data_block(loaded: Loaded, edition: Edition) -> list[Block]:
    return [table_block(data_table(loaded.data, words_of(edition))), *dropped_rows(loaded)]


def _of_points(item: content.Table, loaded: Loaded, rows: Sequence[int], edition: Edition) -> Table:
    named = [each for each in item.blank if each != content.COMPUTED]
    for key in [each for each in _FOR_DATA if getattr(item, each)] + ["blank"] * bool(named):
        hint = "Write 'blank: true'." if key == "blank" else "Remove it, or name 'data' instead."
        raise refuse(item.place(key), f"a run's table cannot take this '{key}'", hint)
    if item.run:
        made = edition.results.view(item.run, views.table, item.kind, item.at)
    else:
        made = data_table(loaded.data, words_of(edition))
    if rows and not _has_row_per_point(made, loaded.data, words_of(edition)):
        raise refuse(item.place("points"), "this table has no row per point", "Remove 'points'.")
    made = replace(made, rows=[made.rows[row] for row in rows]) if rows else made
    _check_size(len(made.rows), item)
    if item.blank and not made.blanks:
        hint = "Show a step of a run after its start, or remove 'blank'."
        raise refuse(item.place("blank"), "this table has nothing to work out", hint)
    return made


def _of_data(item: content.Table, loaded: Loaded, rows: Sequence[int]) -> tuple[Table, Table]:
    """Filled in, and as students get it."""
    data = loaded.data.of_rows(rows) if rows else loaded.data
    columns = [column_named(each, data.headings) for each in item.columns] or list(data.headings)
    blank = [
        column
        for each in item.blank
        for column in (
            loaded.computed if each == content.COMPUTED else [column_named(each, columns)]
        )
        if column in columns
    ]
    if item.blank and not blank:
        hint = f"Name the columns to empty, as in 'blank: [{columns[-1]}]'."
        raise refuse(item.place("blank"), "this table has no computed column", hint)
    cells = [[data.cell(row, each) for each in columns] for row in range(len(data.rows))]
    emptied = [
        ["" if c in blank else cell for c, cell in zip(columns, row, strict=True)] for row in cells
    ]
    if item.total:
        totals = _totals(item, data, columns)
        cells.append([totals.get(each, "–") for each in columns])
        emptied.append(["" if c in blank and c in totals else totals.get(c, "–") for c in columns])
        cells[-1][0] = emptied[-1][0] = say("content.total")
    header = [data.headings[each] for each in columns]
    return Table("", header, cells), Table("", header, emptied)


def _totals(item: content.Table, data: Data, columns: Sequence[str]) -> dict[str, str]:
    totals = {}
    for typed in item.total:
        column = column_named(typed, columns)
        if column in data.text or column == columns[0]:
            hint = "Name a column of numbers, after the first, which has the word Total."
            raise refuse(typed.place, f"'{typed}' cannot have a total", hint)
        totals[column] = data.printed(denoised(math.fsum(data.numbers(column))), column)
    return totals


def _with_given(item: content.Table, filled: Table, blank: Table) -> list[Sequence[str]]:
    if item.given and (not item.blank or max(item.given) > len(filled.rows)):
        hint = f"Add 'blank', and give rows from 1 to {len(filled.rows)} to leave filled in."
        raise refuse(item.place("given"), "these rows cannot be given as examples", hint)
    pairs = enumerate(zip(filled.rows, blank.rows, strict=True), 1)
    return [whole if number in item.given else emptied for number, (whole, emptied) in pairs]


def _needs_numbers(filled: Table, blank: Table) -> bool:
    """On its side, its first column heads it, unless that is all it has, or is to fill in."""
    return len(filled.header) == 1 or not all(row[0] for row in blank.rows)


def _across(shown: Table, filled: Table, *, numbered: bool) -> list[Table]:
    """A long one goes on in further tables, which break alike on the sheet and in the key."""
    rows = [[say("content.row"), *shown.header] if numbered else shown.header]
    rows += [[str(n), *row] if numbered else row for n, row in enumerate(shown.rows, 1)]
    widest = max(4, *(len(cell) for row in filled.rows for cell in row)) + 2
    room = max(1, (_LETTERS_ACROSS - min(20, max(map(len, rows[0])))) // widest)
    each = math.ceil(len(filled.rows) / math.ceil(len(filled.rows) / room))
    lots = ([rows[0], *rows[first : first + each]] for first in range(1, len(rows), each))
    turned = ([*zip(*lot, strict=True)] for lot in lots)
    return [Table("", header, body) for header, *body in turned]


def _check_size(count: int, item: content.Table) -> None:
    if count > MOST_TABLE_ROWS:
        fact = f"this table has {count:,} rows, over the limit of {MOST_TABLE_ROWS:,}"
        raise refuse(item.place(), fact, "Choose some with 'points', or show a summary.")


def _has_row_per_point(table: Table, data: Data, words: Words) -> bool:
    firsts = [row[0] for row in table.rows]
    names = [data.name(row) for row in range(len(data.rows))]
    return firsts == names or firsts == [row[0] for row in data_table(data, words).rows]
