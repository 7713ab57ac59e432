"""What an expression can ask of a data set."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

from lessonpress.kernel.data import FRACTION, Data
from lessonpress.kernel.values import Later, Query, Series, as_number, fractional, styled
from lessonpress.kernel.words import suggest


class DataFacts(dict[str, Any]):
    """Each column, and `row`. `known` has the words that a column could hold."""

    def __init__(self, data: Data, known: Mapping[str, Collection[str]]) -> None:
        self.data, self._known = data, known
        self.columns = {name: Later(partial(self._series, name)) for name in data.headings}
        super().__init__({"row": Query(self._row), **self.columns})

    def _series(self, column: str) -> Series:
        data = self.data
        return Series(data.values(column), data.units.get(column, ""), self._known.get(column))

    def _row(self, which: Any) -> dict[str, Any]:
        row = row_of(self.data, which)
        return {column: self._cell(row, column) for column in self.data.headings}

    def _cell(self, row: int, column: str) -> Any:
        """It prints as it does in its table."""
        value, form = self.data.value(row, column), self.data.formats.get(column)
        if isinstance(value, str):
            return value
        if form == FRACTION:
            return fractional(value)
        places = len(self.data.cell(row, column).partition(".")[2])
        return styled(value, self.data.units.get(column, ""), places)


def row_of(data: Data, which: Any) -> int:
    """By its number, or by its name."""
    if isinstance(which, str):
        if which not in data.names:
            hint = suggest(which, data.names) if data.names else "The data set has no 'names'."
            raise ValueError(f"no row is named '{which}'. {hint}")
        return data.names.index(which)
    numbers, name = range(1, len(data.rows) + 1), f"{as_number(which):.15g}"
    if name in data.names:  # Rows may be named by a year, or by a score.
        if which in numbers and which != data.names.index(name) + 1:
            raise ValueError(f'a row is named {name}, too. Write row("{name}"), or use its name.')
        return data.names.index(name)
    if which not in numbers:
        raise ValueError(f"there is no row {which:g}: they are numbered from 1 to {len(data.rows)}")
    return int(which) - 1
