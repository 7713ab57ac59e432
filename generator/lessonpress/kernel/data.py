"""The table of numbers that an algorithm works on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Data:
    columns: Sequence[str]
    labels: Sequence[str]
    """What each column is called on an axis or above a table."""
    rows: Sequence[Sequence[float]]
    names: Sequence[str] = ()
    """A name for each row, or none at all."""

    def name(self, row: int) -> str:
        """Rows are numbered from 1 wherever a person sees them."""
        return self.names[row] if self.names else str(row + 1)

    def position(self, values: Iterable[float]) -> "Position":
        position = Position(values)
        position.columns = self.columns
        return position


class Position(tuple[float, ...]):
    """A place in the space of the data, whose coordinates an expression can ask for by column."""

    columns: Sequence[str]
