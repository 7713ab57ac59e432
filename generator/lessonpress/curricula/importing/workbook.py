"""An xlsx workbook: ACARA's, or a school's own table."""

from collections.abc import Mapping, Sequence

from lessonpress.curricula.importing import acara, tables
from lessonpress.curricula.importing.reading import Reading
from lessonpress.curricula.importing.records import Records, Spellings, records_in
from lessonpress.problems import Place, refuse
from lessonpress.spec.xlsx_reader import Sheet, read_sheets, sheet_place


def read_workbook(content: bytes, place: Place, reading: Reading) -> None:
    sheets = {sheet_place(place, name): rows for name, rows in read_sheets(content, place).items()}
    listed = _tables(sheets, tables.COLUMNS, tables.NEEDED)
    standards = _tables(sheets, acara.STANDARD_COLUMNS, acara.STANDARD_NEEDED)
    if not listed:
        raise refuse(place, *tables.NO_HEADER)
    # ACARA's capabilities and priorities have codes too, and are licensed apart.
    acaras = [at for at in listed if at.path.lower().endswith("[learning areas]")]
    for at in acaras or listed:
        tables.read_table(listed[at], reading)
    for each in standards.values():
        acara.read_standards(each.rows, reading)
    fact, hint = tables.NO_HEADER
    for at, sheet in sheets.items():
        if sheet and not (acaras or at in listed or at in standards):
            reading.report.warn(at, f"this sheet is left out: {fact}", hint)


def _tables(
    sheets: Mapping[Place, Sheet], spellings: Spellings, needed: Sequence[str]
) -> dict[Place, Records]:
    """Of the sheets that have the columns that are needed."""
    found = {at: records_in(iter(sheet), at, spellings, needed) for at, sheet in sheets.items()}
    return {at: records for at, records in found.items() if records}
