"""The table that an algorithm works on."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from lessonpress.kernel.numbers import as_given


@dataclass(frozen=True)
class Data:
    columns: Sequence[str]
    """Those that hold numbers."""
    labels: Sequence[str]
    """What each of them is called on an axis or above a table."""
    rows: Sequence[Sequence[float]]
    names: Sequence[str] = ()
    """A name for each row, or none at all."""
    text: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The cells of each column that holds words."""
    headings: Mapping[str, str] = field(default_factory=dict)
    """The label of every column of either kind, in the author's order."""

    def name(self, row: int) -> str:
        """Rows are numbered from 1 wherever a person sees them."""
        return self.names[row] if self.names else str(row + 1)

    def position(self, values: Iterable[float]) -> "Position":
        position = Position(values)
        position.columns = self.columns
        return position

    def value(self, row: int, column: str) -> str | float:
        if column in self.text:
            return self.text[column][row]
        return self.rows[row][self.columns.index(column)]

    def cell(self, row: int, column: str) -> str:
        value = self.value(row, column)
        return value if isinstance(value, str) else as_given(value)


class Position(tuple[float, ...]):
    """A place in the space of the data, whose coordinates an expression can ask for by column."""

    columns: Sequence[str]
