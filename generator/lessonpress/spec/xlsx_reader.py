"""The sheets of an xlsx workbook, as rows of text like those of a CSV file."""

import datetime
import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook

from lessonpress.problems import Place, refuse

_LARGEST_UNPACKED = 60_000_000
_MOST_CELLS = 5_000_000
_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,9})(\d{1,12})["'][^<>/]*>""")
_BUILT_IN = {"9": "0%", "10": "0.00%"} | dict.fromkeys(
    ("2", "4", "7", "8", "39", "40", "43", "44"), "0.00"
)
_UNREADABLE = (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError)
Sheet = list[tuple[int, list[str]]]
"""The rows that are not blank, each with its number."""


def read_sheets(content: bytes, place: Place) -> dict[str, Sheet]:
    """By name. A percentage is `45%`, as on screen, and not the 0.45 that is stored."""
    try:
        _check_size(content, place)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        formats, sheets = dict(_formats(content)), {}
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            cells = sheet.to_python(skip_empty_area=False)
            sheets[name] = list(_rows(cells, formats.get(name, {})))
    except (*_UNREADABLE, ElementTree.ParseError, KeyError) as error:
        hint = "Download it again, or save it as xlsx with no password."
        raise refuse(place, f"this cannot be read as a workbook: {error}", hint) from None
    return sheets


def sheet_place(file: Place, name: str) -> Place:
    """A problem's place is `FILE[SHEET]:ROW:COLUMN`."""
    return Place(f"{file.path}[{name}]")


def _check_size(content: bytes, place: Place) -> None:
    """A sheet is read as a full grid, so one stray cell in a far corner would fill the memory."""
    hint = "Delete the sheets, rows and columns that you do not need."
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(each.file_size for each in archive.infolist()) > _LARGEST_UNPACKED:
            raise refuse(place, "unpacked, this workbook is over the limit of 60 MB", hint)
        cells = 0
        for name in (each for each in archive.namelist() if "worksheets/" in each):
            filled = _CELL.findall(archive.read(name))
            column = max({each for each, _ in filled}, key=lambda c: (len(c), c), default=b"")
            row = max((int(each) for _, each in filled), default=0)
            cells += row * _column_number(column)
            if cells > _MOST_CELLS:
                fact = f"this workbook is too large: a sheet reaches {column.decode()}{row}"
                raise refuse(place, fact, hint)


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**n for n, letter in enumerate(letters[::-1]))


def _formats(content: bytes) -> Iterator[tuple[str, dict[tuple[int, int], str]]]:
    """Each sheet's cells that have a number format, which calamine does not tell."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:

        def found(name: str, path: str) -> list[ElementTree.Element]:
            present = name in archive.namelist()
            return ElementTree.fromstring(archive.read(name)).findall(path) if present else []

        codes = _BUILT_IN | {
            each.get("numFmtId", ""): each.get("formatCode", "")
            for each in found("xl/styles.xml", "{*}numFmts/*")
        }
        listed = enumerate(found("xl/styles.xml", "{*}cellXfs/*"))
        styles = {b"%d" % n: code for n, e in listed if (code := codes.get(e.get("numFmtId", "")))}
        files = {e.get("Id"): e.get("Target", "") for e in found("xl/_rels/workbook.xml.rels", "*")}
        for sheet in found("xl/workbook.xml", "{*}sheets/*") if styles else ():
            link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
            xml = archive.read(posixpath.join("/xl", files[link])[1:])
            yield sheet.get("name", ""), _styled_cells(xml, styles)


def _styled_cells(sheet: bytes, styles: Mapping[bytes, str]) -> dict[tuple[int, int], str]:
    """By row and column."""
    return {
        (int(cell[2]), _column_number(cell[1])): styles[style]
        for cell in _CELL.finditer(sheet)
        for style in re.findall(rb'\bs="(\d+)"', cell[0])
        if style in styles
    }


def _rows(
    rows: Sequence[Sequence[object]], formats: Mapping[tuple[int, int], str]
) -> Iterator[tuple[int, list[str]]]:
    for number, row in enumerate(rows, 1):
        cells = [_text(cell, formats.get((number, at), "")) for at, cell in enumerate(row, 1)]
        if any(cell.strip() for cell in cells):
            yield number, cells


def _text(cell: object, code: str) -> str:
    if isinstance(cell, datetime.datetime):
        return cell.isoformat(" ").removesuffix(":00")
    if type(cell) in (int, float):
        symbol, places, percent = _style(code)
        number = float(cell)  # type: ignore[arg-type]
        text = f"{number * 100:.14g}" if percent else f"{number:.15g}"
        padded = f"{float(text):.{places}f}"  # A format adds zeros here, but never rounds.
        return symbol + (padded if places and float(padded) == float(text) else text) + percent
    return str(cell)


@cache
def _style(code: str) -> tuple[str, int, str]:
    """A format's currency symbol, its decimal places, and its per cent sign."""
    code = re.sub(r"\[\$([^-\]]*)[^\]]*\]", r'"\1"', code.partition(";")[0])
    bare = re.sub(r'".*?"|[\\_*].|\[.*?\]', "", code)
    symbol, zeros = re.search("[$£€¥₹]", code), re.search(r"\.(0+)(?!0*E)", bare)
    return symbol[0] if symbol else "", len(zeros[1]) if zeros else 0, "%" if "%" in bare else ""
