"""How a table's columns should be laid out, in any format."""

import re
from dataclasses import dataclass

from lessonpress.document.blocks import Line, Span, Table, plain_text
from lessonpress.kernel.numbers import CURRENCY

_NUMBER = re.compile(rf"[−-]?({CURRENCY}[\d,]+)?[\d.]*\d%?|–")


@dataclass(frozen=True)
class Column:
    letters: int
    """The length of its longest line."""
    word: int
    """The length of its longest word."""
    numeric: bool
    to_fill: bool


def columns_of(table: Table) -> list[Column]:
    columns = []
    for index, heading in enumerate(table.header):
        cells = [_text(row[index]) for row in table.rows]
        lines = [*plain_text(heading).split(), *(each for c in cells for each in c.split("\n"))]
        columns.append(
            Column(
                letters=max(map(len, lines), default=0),
                word=max((len(word) for each in lines for word in each.split()), default=0),
                numeric=index > 0 and all(map(_NUMBER.fullmatch, cells)),
                to_fill=any(not cell or cell.endswith(": ") for cell in cells),
            )
        )
    return columns


def lines_of(table: Table) -> int:
    """Roughly how many lines of text tall it is."""
    room = max(100 // len(table.header), 10)
    heights = (
        [sum(1 + len(each) // room for each in _text(cell).split("\n")) for cell in row]
        for row in table.rows
    )
    return sum(map(max, heights))


def _text(cell: Line) -> str:
    return "".join(piece.text if isinstance(piece, Span) else piece.text[::2] for piece in cell)
