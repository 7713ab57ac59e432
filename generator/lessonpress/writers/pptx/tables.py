"""A table sized for a slide: no wider than its area, and with no row too tall for it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from lessonpress.document.blocks import Table
from lessonpress.writers.pptx.layouts import BODY, CELL_ACROSS, CELL_DOWN
from lessonpress.writers.pptx.measure import height_of, widest, wrapped
from lessonpress.writers.pptx.runs import Runs, cut, runs_of
from lessonpress.writers.table_shape import columns_of

_TALLEST_HEADER = BODY.box.height * 0.25
_TALLEST_ROW = BODY.box.height * 0.45


@dataclass(frozen=True)
class Cells:
    cells: Sequence[Runs]
    height: float


@dataclass(frozen=True)
class Grid:
    widths: Sequence[float]
    numeric: Sequence[bool]
    size: int
    header: Cells | None
    """Repeated on every slide. One that is too tall for that is among the rows."""
    rows: Sequence[Cells]
    cramped: bool
    """It left columns to another grid, or had to break a word."""


def grids_of(table: Table, size: int, width: float) -> Iterator[Grid]:
    """Several if its columns do not fit side by side, each with the first to name the rows."""
    header = [runs_of(cell, bold=True) for cell in table.header]
    rows = [header, *([runs_of(cell) for cell in row] for row in table.rows)]
    columns, needs = columns_of(table), []
    for index, column in enumerate(columns):
        words, lines = zip(*(widest(row[index], size) for row in rows), strict=True)
        most = max(*lines, size * (4 if column.to_fill else 1))
        least = max(*words, min(most, size * 8) if column.letters > 24 else size)
        needs.append((least + 2 * CELL_ACROSS, most + 2 * CELL_ACROSS))
    narrowest = [min(least, width / 2) for least, _ in needs]
    for chosen in _side_by_side(narrowest, width):
        widths = _shared([narrowest[i] for i in chosen], [needs[i][1] for i in chosen], width)
        head, *body = ([*_sized([row[i] for i in chosen], widths, size)] for row in rows)
        repeats = len(head) == 1 and head[0].height <= _TALLEST_HEADER and bool(body)
        yield Grid(
            widths,
            [columns[index].numeric for index in chosen],
            size,
            head[0] if repeats else None,
            [part for row in (body if repeats else [head, *body]) for part in row],
            cramped=sum(least for least, _ in needs) > width,
        )


def _side_by_side(widths: Sequence[float], room: float) -> Iterator[list[int]]:
    chosen = [0]
    for index in range(1, len(widths)):
        if sum(widths[each] for each in chosen) + widths[index] > room:
            yield chosen
            chosen = [0]
        chosen.append(index)
    yield chosen


def _shared(least: Sequence[float], most: Sequence[float], room: float) -> list[float]:
    """The columns that want least are served first, so that short entries stay on one line."""
    if sum(most) <= room:
        return [each * min(room / sum(most), 1.4) for each in most]
    widths, spare = [*least], room - sum(least)
    order = sorted(range(len(least)), key=lambda index: most[index] - least[index])
    for served, index in enumerate(order):
        given = min(most[index] - least[index], spare / (len(order) - served))
        widths[index] += given
        spare -= given
    return widths


def _sized(cells: Sequence[Runs], widths: Sequence[float], size: int) -> Iterator[Cells]:
    inner = [width - 2 * CELL_ACROSS for width in widths]
    parts = [_parts(cell, size, width) for cell, width in zip(cells, inner, strict=True)]
    for row in zip_longest(*parts, fillvalue=((), height_of((), size, 1))):
        yield Cells([runs for runs, _ in row], max(height for _, height in row) + 2 * CELL_DOWN)


def _parts(cell: Runs, size: int, width: float) -> Iterator[tuple[Runs, float]]:
    start, height = 0, 0.0
    for row in wrapped(cell, size, width):
        if height and height + row.height > _TALLEST_ROW:
            yield cut(cell, start, row.start), height
            start, height = row.start, 0
        height += row.height
    yield cut(cell, start, row.end) if start else cell, height
