"""A cloud of points on a device, packed into boxes of near neighbours."""

from typing import Any

from lessonpress.algorithms.kmeans.steps import Numbers
from lessonpress.compute.large.back_end import BackEnd

_CELLS = 2**14
"""Of the grid that the points are sorted on. NumPy sorts 16-bit numbers in linear time."""


class Boxes:
    """The points should lie around 0, or else their squares swamp their spread."""

    def __init__(self, rows: Numbers, back_end: BackEnd) -> None:
        xp, given = back_end.xp, back_end.put(rows)
        self.back_end, (self.count, width) = back_end, rows.shape
        self.order = xp.argsort(_cells(given, xp), stable=True)
        """Which of the rows each point is."""
        size = (width + 1, -(-self.count // back_end.box) * back_end.box)
        columns = xp.zeros(size, dtype=given.dtype, device=given.device)
        for column, values in zip(columns, given.T, strict=False):
            column[: self.count] = values[self.order]
        columns[-1, : self.count] = 1
        self.points = xp.reshape(columns, (width + 1, -1, back_end.box))
        """By column, box and point. Zeros fill up the last box.

        The last column is all ones, so that a matrix product can add a constant, or count.
        """
        low, high, self.totals, squares = (
            back_end.fetch(each).astype(float)
            for each in (
                xp.min(self.points, axis=2),
                xp.max(self.points, axis=2),
                xp.sum(self.points, axis=2),
                xp.stack([xp.sum(each * each, axis=1) for each in self.points[:-1]]),
            )
        )
        low[-1] = 1
        self.middles, self.reaches = (high + low) / 2, (high - low) / 2
        self.squares: Numbers = squares.sum(axis=1)
        """The total of each column's squares."""


def _cells(rows: Any, xp: Any) -> Any:
    """Any order would give the right groups. This one makes most boxes small."""
    sides, cells = int(_CELLS ** (1 / rows.shape[1])), 0
    for column in rows.T:
        some = column[:: len(column) // 4096 + 1]
        low, high = float(xp.min(some)), float(xp.max(some))
        along = (column - low) * (sides / ((high - low) or 1))
        cells = cells * sides + xp.astype(along.clip(0, sides - 1), xp.int16)
    return cells
