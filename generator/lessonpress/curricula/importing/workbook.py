"""An xlsx workbook: ACARA's, or a school's own table."""

import io
import re
import zipfile
import zlib

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from lessonpress.curricula.importing import acara, tables
from lessonpress.curricula.importing.reading import Reading
from lessonpress.problems import Place, refuse
from lessonpress.spec.csv_reader import Rows, records_in

_LARGEST_UNPACKED = 60_000_000
_MOST_CELLS = 5_000_000
_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,9})(\d{1,12})["'][^<>/]*>""")


def read_workbook(content: bytes, place: Place, reading: Reading) -> None:
    """A problem's place is `FILE[SHEET]:ROW:COLUMN`."""
    try:
        _check_size(content, place)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = {
            Place(f"{place.path}[{name}]"): book.get_sheet_by_name(name, load_merged_cells=False)
            for name in book.sheet_names
        }
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
        hint = "Download it again, or save it as xlsx with no password."
        raise refuse(place, f"this cannot be read as a workbook: {error}", hint) from None
    found = (
        (at, records_in(_rows(s), at, tables.COLUMNS, tables.NEEDED)) for at, s in sheets.items()
    )
    listed = {at: records for at, records in found if records}
    # ACARA's capabilities and priorities have codes too, and are licensed apart.
    own = [at for at in listed if at.path.lower().endswith("[learning areas]")]
    if not listed:
        raise tables.no_header(place)
    for at in own or listed:
        tables.read_table(listed[at], reading)
    for at, sheet in sheets.items():
        if standards := records_in(_rows(sheet), at, acara.STANDARD_COLUMNS, acara.STANDARD_NEEDED):
            acara.read_standards(standards, reading)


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
            cells += row * sum((letter - 64) * 26**n for n, letter in enumerate(column[::-1]))
            if cells > _MOST_CELLS:
                fact = f"this workbook is too large: a sheet reaches {column.decode()}{row}"
                raise refuse(place, fact, hint)


def _rows(sheet: CalamineSheet) -> Rows:
    for number, row in enumerate(sheet.to_python(skip_empty_area=False), 1):
        cells = [f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in row]
        if any(cell.strip() for cell in cells):
            yield number, cells
