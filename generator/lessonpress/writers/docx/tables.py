"""Tables of data, and the plain ones that box blocks or set them side by side."""

import math
from collections.abc import Iterator, Sequence

from lessonpress.document.blocks import Line, Table, plain_text
from lessonpress.writers.docx.markup import Element, W, properties, w
from lessonpress.writers.docx.package import WordPackage
from lessonpress.writers.docx.paragraphs import Place, is_kept, keep_with_next, paragraph, runs
from lessonpress.writers.docx.style_parts import style_id
from lessonpress.writers.docx.table_styles import CELL_PADDING
from lessonpress.writers.table_shape import Column, columns_of, lines_of

SHORT = 20
"""A table of no more lines than this stays on one page."""
_LETTER, _BROAD_LETTER = 98, 118
_MOST_COLUMNS = 16
_TALLEST_ROW = 30


def data_tables(table: Table, place: Place, package: WordPackage) -> list[Element]:
    return [_data_table(band, place, package) for band in _bands(table)]


def natural_width(table: Table) -> int:
    return sum(map(_wanted, columns_of(table)))


def frame(
    style: str, cells: Sequence[tuple[int, list[Element]]], indent: int = 0, whole: bool = True
) -> Element:
    """One row, from the width and the content of each cell."""
    row = w("tr", properties("trPr", cantSplit=whole))
    row.extend(_cell(width, parted(content)) for width, content in cells)
    return _table(style, [width for width, _ in cells], indent, [row], headed=False)


def parted(content: list[Element]) -> list[Element]:
    """Word joins tables that touch, and needs a paragraph at the end of a cell or a file."""
    made = []
    for each, following in zip(content, [*content[1:], None], strict=False):
        made.append(each)
        if each.tag == W + "tbl" and (following is None or following.tag == each.tag):
            made.append(paragraph("Table Gap"))
            keep_with_next(made[-1], is_kept(each[-1]))
    return made or [paragraph("Table Gap")]


def _bands(table: Table) -> Iterator[Table]:
    """Too many columns for a page go in several tables, each of which names its rows."""
    others = len(table.header) - 1
    size = math.ceil(others / math.ceil(others / (_MOST_COLUMNS - 1))) if others > 0 else 1
    for first in range(1, max(others, 1) + 1, size):
        header, *rows = ([r[0], *r[first : first + size]] for r in (table.header, *table.rows))
        yield Table(header, rows, table.caption)


def _data_table(table: Table, place: Place, package: WordPackage) -> Element:
    columns = columns_of(table)
    widths = _widths(columns, place.room)
    to_fill = any(column.to_fill for column in columns)

    def row(cells: Sequence[Line], *, header: bool = False) -> Element:
        sized = list(zip(cells, widths, strict=True))
        # Word cuts off a row that may not split and is taller than the page.
        whole = all(_lines(cell, width) < _TALLEST_ROW for cell, width in sized)
        made = w("tr", properties("trPr", cantSplit=whole, tblHeader=header))
        for (cell, width), column in zip(sized, columns, strict=True):
            style = _cell_style(cell, column, header)
            made.append(_cell(width, [paragraph(style, *runs(cell, package))]))
        return made

    rows = [row(cells) for cells in table.rows]
    for kept in rows[:-1] if lines_of(table) <= SHORT else []:
        keep_with_next(kept)
    style = "Table Grid" if to_fill else "Data Table"
    rows = [row(table.header, header=True), *rows]
    return _table(style, widths, place.indent, rows, headed=True, title=plain_text(table.caption))


def _cell_style(cell: Line, column: Column, header: bool) -> str:
    if header:
        return "Table Number Heading" if column.numeric else "Table Heading"
    if column.to_fill and (not cell or cell[-1].text.endswith(": ")):
        return "Table Answer"
    return "Table Number" if column.numeric else "Table Text"


def _lines(cell: Line, width: int) -> float:
    return sum(len(piece.text) * _LETTER / width + piece.text.count("\n") for piece in cell)


def _least(column: Column) -> int:
    letters = max(min(column.word, 24), 8 if column.to_fill else 2)
    return letters * _BROAD_LETTER + 2 * CELL_PADDING + 40


def _wanted(column: Column) -> int:
    return max(_least(column), (column.letters + 2) * _LETTER + 2 * CELL_PADDING)


def _widths(columns: list[Column], room: int) -> list[int]:
    """Spare room goes to the columns that are written in. When it is short, prose wraps first."""
    widths, wanted = list(map(_least, columns)), list(map(_wanted, columns))
    if sum(wanted) <= room:
        widths, shares = wanted, [_least(column) * column.to_fill for column in columns]
    elif sum(widths) < room:
        shares = [min(most, room) - least for least, most in zip(widths, wanted, strict=True)]
    else:
        shares = widths
    each = (room - sum(widths)) / (sum(shares) or 1)
    return [int(width + share * each) for width, share in zip(widths, shares, strict=True)]


def _cell(width: int, content: list[Element]) -> Element:
    return w("tc", properties("tcPr", tcW=_twips(width)), *content)


def _table(
    style: str,
    widths: list[int],
    indent: int,
    rows: list[Element],
    *,
    headed: bool,
    title: str = "",
) -> Element:
    formats = properties(
        "tblPr",
        tblStyle=style_id(style),
        tblW=_twips(sum(widths)),
        tblInd=_twips(indent),
        tblLayout={"type": "fixed"},
        tblLook={"val": "0620" if headed else "0600", "firstRow": int(headed)},
        tblCaption=title[:255] or None,
    )
    return w("tbl", formats, w("tblGrid", *(w("gridCol", w=width) for width in widths)), *rows)


def _twips(length: int) -> dict[str, int | str]:
    return {"w": length, "type": "dxa"}
