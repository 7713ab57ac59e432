"""A table of data: what an algorithm works on, and what a chart shows."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from lessonpress.kernel.numbers import as_given, fixed, is_currency, money, number, simplest

RESULT, FRACTION, GIVEN = "result", "fraction", ""


@dataclass(frozen=True)
class Data:
    columns: Sequence[str]
    """Those that hold numbers."""
    labels: Sequence[str]
    """What each of them is called on an axis, with its unit."""
    rows: Sequence[Sequence[float]]
    names: Sequence[str] = ()
    """A name for each row, or none at all."""
    text: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The cells of each column that holds words."""
    headings: Mapping[str, str] = field(default_factory=dict)
    """What stands above every column of either kind, in the author's order."""
    units: Mapping[str, str] = field(default_factory=dict)
    formats: Mapping[str, int | str] = field(default_factory=dict)
    """So many decimal places, RESULT or FRACTION. Any other column prints as it was given."""

    def name(self, row: int) -> str:
        """Rows are numbered from 1 wherever a person sees them."""
        return self.names[row] if self.names else str(row + 1)

    def label(self, column: str) -> str:
        if column in self.text:
            return self.headings[column]
        return self.labels[self.columns.index(column)]

    def position(self, values: Iterable[float]) -> "Position":
        position = Position(values)
        position.columns = self.columns
        return position

    def numbers(self, column: str) -> list[float]:
        if column not in self.columns:
            raise ValueError(f"'{column}' is no column of numbers: use {', '.join(self.columns)}")
        index = self.columns.index(column)
        return [row[index] for row in self.rows]

    def values(self, column: str) -> Sequence[str] | Sequence[float]:
        return self.text[column] if column in self.text else self.numbers(column)

    def value(self, row: int, column: str) -> str | float:
        if column in self.text:
            return self.text[column][row]
        return self.rows[row][self.columns.index(column)]

    def cell(self, row: int, column: str) -> str:
        return self.printed(self.value(row, column), column)

    def printed(self, value: str | float, column: str) -> str:
        """As a cell of that column."""
        form, unit = self.formats.get(column), self.units.get(column, "")
        if isinstance(value, str):
            return value
        if is_currency(unit):
            return money(value, unit, form if isinstance(form, int) else None)
        if isinstance(form, int):
            return fixed(value, form)
        return simplest(value) if form == FRACTION else number(value) if form else as_given(value)

    def of_rows(self, rows: Sequence[int]) -> "Data":
        return replace(
            self,
            rows=[self.rows[row] for row in rows],
            names=[self.names[row] for row in rows if self.names],
            text={column: [cells[row] for row in rows] for column, cells in self.text.items()},
        )

    def of_columns(self, chosen: Sequence[str]) -> "Data":
        """The names of the rows stay."""
        columns = [column for column in chosen if column in self.columns]
        at = [self.columns.index(column) for column in columns]
        return Data(
            columns,
            [self.labels[index] for index in at],
            [[row[index] for index in at] for row in self.rows],
            self.names,
            {column: self.text[column] for column in chosen if column in self.text},
            {column: self.headings[column] for column in chosen},
            {column: self.units[column] for column in columns if column in self.units},
            {column: self.formats[column] for column in columns if column in self.formats},
        )


@dataclass(frozen=True)
class Column:
    """One column, apart from its table."""

    name: str
    values: Sequence[str] | Sequence[float]
    title: str
    """Its heading, without its unit."""
    unit: str = ""
    format: int | str | None = None


def data_of(columns: Sequence[Column], names: Sequence[str] = ()) -> Data:
    """Money has its symbol in each cell. Any other unit goes in the heading."""

    def titled(column: Column) -> str:
        shown = not column.unit or column.title.endswith((")", "]", f" {column.unit}"))
        return column.title if shown else f"{column.title} ({column.unit})"

    words = {each.name: [*map(str, each.values)] for each in columns if _holds_words(each)}
    numeric = [each for each in columns if each.name not in words]
    rows = [[*map(float, row)] for row in zip(*(each.values for each in numeric), strict=True)]
    return Data(
        [each.name for each in numeric],
        [titled(each) for each in numeric],
        rows or [[] for _ in columns[0].values],
        names,
        words,
        {each.name: each.title if is_currency(each.unit) else titled(each) for each in columns},
        {each.name: each.unit for each in numeric if each.unit},
        {each.name: each.format for each in numeric if each.format is not None},
    )


def column_of(data: Data, name: str) -> Column:
    unit = data.units.get(name, "")
    title = data.headings[name].removesuffix(f" ({unit})")
    return Column(name, data.values(name), title, unit, data.formats.get(name))


def _holds_words(column: Column) -> bool:
    return any(isinstance(each, str) for each in column.values[:1])


class Position(tuple[float, ...]):
    """A place in the space of the data, whose coordinates an expression can ask for by column."""

    columns: Sequence[str]
