"""An xlsx workbook: ACARA's, or a school's own table."""

from lessonpress.curricula.importing import acara, tables
from lessonpress.curricula.importing.reading import Reading
from lessonpress.problems import Place
from lessonpress.spec.csv_reader import records_in
from lessonpress.spec.xlsx_reader import read_sheets, sheet_place


def read_workbook(content: bytes, place: Place, reading: Reading) -> None:
    sheets = {sheet_place(place, name): rows for name, rows in read_sheets(content, place).items()}
    found = (
        (at, records_in(iter(s), at, tables.COLUMNS, tables.NEEDED)) for at, s in sheets.items()
    )
    listed = {at: records for at, records in found if records}
    # ACARA's capabilities and priorities have codes too, and are licensed apart.
    own = [at for at in listed if at.path.lower().endswith("[learning areas]")]
    if not listed:
        raise tables.no_header(place)
    for at in own or listed:
        tables.read_table(listed[at], reading)
    for at, sheet in sheets.items():
        if standards := records_in(iter(sheet), at, acara.STANDARD_COLUMNS, acara.STANDARD_NEEDED):
            acara.read_standards(standards, reading)
