"""The cells of a table that students fill in."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lessonpress.document.blocks import Block, Line, Table, plain_text
from lessonpress.theme import say


@dataclass(frozen=True)
class Gap:
    label: str
    """Names the cell to a screen reader, and in saved work."""
    table: int
    row: int
    column: int
    prefix: str
    """A cell may have several lines to complete, such as `A: ` and `B: `."""

    def filled_from(self, table: Table) -> str:
        lines = _text(table.rows[self.row][self.column]).split("\n")
        if not self.prefix:
            return " ".join(lines).strip()
        rests = (each.removeprefix(self.prefix) for each in lines if each.startswith(self.prefix))
        return next(rests, "").strip()


def tables_in(blocks: Sequence[Block]) -> list[Table]:
    return [block for block in blocks if isinstance(block, Table)]


def has_gaps(block: Block) -> bool:
    return isinstance(block, Table) and any(_prefixes(cell) for row in block.rows for cell in row)


def gaps_in(blocks: Sequence[Block]) -> list[Gap]:
    gaps, seen = [], Counter[str]()
    for index, table in enumerate(tables_in(blocks)):
        for label, row, column, prefix in _cells(table):
            seen[label] += 1
            unique = f"{label} ({seen[label]})" if seen[label] > 1 else label
            gaps.append(Gap(unique, index, row, column, prefix))
    return gaps


def _cells(table: Table) -> Iterator[tuple[str, int, int, str]]:
    header = [plain_text(cell) for cell in table.header]
    for row, cells in enumerate(table.rows):
        name = plain_text(cells[0])
        name = f"{header[0]} {name}".strip() if name else say("question.row", number=row + 1)
        for column, cell in enumerate(cells):
            for prefix in _prefixes(cell):
                pieces = (name, header[column], prefix.rstrip(": "))
                yield ", ".join(filter(None, pieces)), row, column, prefix


def _prefixes(cell: Line) -> list[str]:
    lines = _text(cell).split("\n")
    return lines if not cell or all(each.endswith(": ") for each in lines) else []


def _text(cell: Line) -> str:
    return "".join(piece.text for piece in cell)
