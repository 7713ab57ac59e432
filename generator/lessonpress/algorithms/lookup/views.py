"""A lookup as values, tables and sentences."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from lessonpress.algorithms.lookup.steps import Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.data import Data
from lessonpress.kernel.scatter import data_table
from lessonpress.kernel.views import Frame, Passage, Table
from lessonpress.kernel.words import listed, tell


def step_names(run: Run[Step]) -> dict[str, list[int]]:
    return {f"row {step.done}": [step.done] for step in run.steps[1:]}


def facts(run: Run[Step]) -> dict[str, Any]:
    rows = [
        {column: run.data.value(row, column) for column in run.data.headings} | _added(run, row)
        for row in range(len(run.data.rows))
    ]

    def one_row(number: int) -> dict[str, Any]:
        if not 1 <= number <= len(rows):
            raise ValueError(f"there is no row {number}: they are numbered from 1 to {len(rows)}")
        return rows[number - 1]

    def counts(column: str) -> dict[str, int]:
        table = _lookup_table(run)
        found = Counter(step.match for step in run.steps[1:])
        totals: Counter[str] = Counter()
        for row in range(len(table.rows)):
            totals[table.cell(row, column)] += found[row]
        return dict(totals)

    return {
        "rows": rows,
        "counts": {column: counts(column) for column in run.settings["added"]},
        "unmatched": [step.done for step in run.steps[1:] if step.match is None],
        "row": one_row,
    }


def outcome(run: Run[Step]) -> dict[str, str]:
    return {tell("Rows with no match"): str(sum(step.match is None for step in run.steps[1:]))}


def enriched(run: Run[Step], index: int) -> Table:
    table, lookup, added = (
        data_table(run.data, run.words),
        _lookup_table(run),
        run.settings["added"],
    )
    rows = [
        [*cells, *(_cell(run, row, column) if row < index else "–" for column in added)]
        for row, cells in enumerate(table.rows)
    ]
    header = [*table.header, *(lookup.headings[column] for column in added)]
    return Table(tell("The enriched table"), header, rows, [""] * len(added))


def lookup(run: Run[Step], index: int) -> Table:
    return replace(data_table(_lookup_table(run), run.words), caption=tell("The lookup table"))


def frame(run: Run[Step], index: int) -> Frame:
    if index:
        title = tell("Row {number}", number=index)
        return Frame(title, _sentence(run, index - 1), enriched(run, index))
    key = run.data.headings[run.settings["key"]]
    sentence = tell(
        "Both tables have a column called {column}. We use it to match their rows.", column=key
    )
    return Frame(tell("Start"), sentence, lookup(run, 0))


def working(run: Run[Step], steps: Sequence[int], rows: Sequence[int]) -> list[Passage]:
    chosen = rows or [step - 1 for step in steps if step] or range(min(len(run.data.rows), 3))
    return [Passage(tell("Row {number}", number=row + 1), _sentence(run, row)) for row in chosen]


def _lookup_table(run: Run[Step]) -> Data:
    table: Data = run.settings["table"]
    return table


def _added(run: Run[Step], row: int) -> dict[str, str | float]:
    match, table = run.steps[row + 1].match, _lookup_table(run)
    columns = run.settings["added"]
    return {
        each: tell("not found") if match is None else table.value(match, each) for each in columns
    }


def _cell(run: Run[Step], row: int, column: str) -> str:
    match = run.steps[row + 1].match
    return tell("not found") if match is None else _lookup_table(run).cell(match, column)


def _sentence(run: Run[Step], row: int) -> str:
    key, table = run.settings["key"], _lookup_table(run)
    value, column = run.data.cell(row, key), table.headings[key]
    start = tell("Find {value} under {column} in the lookup table.", value=value, column=column)
    if run.steps[row + 1].match is None:
        return f"{start} {tell('It is not there, so write “not found”.')}"
    copied = listed(
        tell("{value} under {column}", value=_cell(run, row, each), column=table.headings[each])
        for each in run.settings["added"]
    )
    return f"{start} {tell('That row has {values}, so copy that.', values=copied)}"
