"""The named columns of a CSV file.

Nothing is sniffed: the delimiter and the header are those under which the names appear.
"""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence

from lessonpress.kernel.words import suggest
from lessonpress.problems import Place, Problem, ProblemError, refuse
from lessonpress.spec.located import Text, decode, text_at

_HEADER_WITHIN = 50
_SUMMARY = re.compile(r"((grand |sub-?)?totals?|sum|average|mean):?", re.IGNORECASE)
_DELIMITERS = ",;\t|"
Rows = Iterator[tuple[int, list[str]]]
"""Those that are not blank, each with the number of its line."""
Spellings = Mapping[str, Sequence[str]]
"""The headings that each column may have, the likeliest first."""
Records = Iterator[dict[str, Text]]


def read_columns(content: bytes, place: Place, columns: Sequence[Text]) -> list[list[Text]]:
    """Each row's cells under those names, in that order."""
    source = decode(content, place)
    wanted = [_plain(column) for column in columns]
    closest: list[str] = []
    for delimiter in _DELIMITERS:
        rows = _rows(source, delimiter, place)
        for _, (line, header) in zip(range(_HEADER_WITHIN), rows, strict=False):
            names = [_plain(cell) for cell in header]
            if set(wanted) <= set(names):
                return list(_cells(rows, names, wanted, Place(place.path, line)))
            closest = max(closest, header, key=lambda row: _likeness(row, wanted))
            closest = closest if _likeness(closest, wanted) > (0, 1) else []
    absent = [name for name in columns if _plain(name) not in map(_plain, closest)]
    raise ProblemError(
        *(
            Problem(name.place, f"the file has no column '{name}'", suggest(name, closest))
            for name in absent or columns
        )
    )


def read_records(
    content: bytes, place: Place, spellings: Spellings, needed: Sequence[str]
) -> Records | None:
    """For cells of prose, where a quote that is left open would swallow the rows below it."""
    source = decode(content, place)
    for delimiter in _DELIMITERS:
        if records_in(_rows(source, delimiter, place), place, spellings, needed):
            rows = _rows(source, delimiter, place, strict=True)
            return records_in(rows, place, spellings, needed)
    return None


def records_in(
    rows: Rows, place: Place, spellings: Spellings, needed: Sequence[str]
) -> Records | None:
    """Each row's cells, in the columns that it has. None if no header has those that are needed."""
    for _, (line, header) in zip(range(_HEADER_WITHIN), rows, strict=False):
        names = [_plain(cell) for cell in header]
        present = ((key, [n for n in each if n in names]) for key, each in spellings.items())
        found = {key: headings[0] for key, headings in present if headings}
        if found.keys() >= set(needed):
            others = (row for row in rows if row[1] != header)
            cells = _cells(others, names, list(found.values()), Place(place.path, line))
            return (dict(zip(found, row, strict=True)) for row in cells)
    return None


def _likeness(row: list[str], wanted: list[str]) -> tuple[int, int]:
    return len(set(wanted) & set(map(_plain, row))), len(row)


def _plain(name: str) -> str:
    return re.sub(r"[\s_]+", " ", name).strip().casefold()


def _rows(source: str, delimiter: str, place: Place, *, strict: bool = False) -> Rows:
    lines, start = io.StringIO(source, newline=""), 1
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    try:
        for row in reader:
            if any(cell.strip() for cell in row):
                yield start, row
            start = reader.line_num + 1
    except csv.Error as error:
        hint = "Close this row's quotes, or save the file as CSV from your spreadsheet program."
        raise refuse(Place(place.path, start), f"this is not CSV: {error}", hint) from None


def _cells(rows: Rows, names: list[str], wanted: list[str], header: Place) -> Iterator[list[Text]]:
    for name in wanted:
        if names.count(name) > 1:
            raise refuse(header, f"two columns are called '{name}'", "Rename one of them.")
    indexes = [names.index(name) for name in wanted]
    for line, row in rows:
        if any(cell.strip() for cell in row[len(names) :]):
            fact = f"this row has {len(row)} cells, but the header has {len(names)}"
            raise refuse(Place(header.path, line), fact, "Put a cell that has a comma in quotes.")
        if _SUMMARY.fullmatch(first := next(cell.strip() for cell in row if cell.strip())):
            fact = f"'{first}' looks like a summary, and would be counted as one more row of data"
            raise refuse(Place(header.path, line), fact, "Delete this row, or rename it.")
        row.extend([""] * len(names))
        yield [text_at(row[i].strip(), Place(header.path, line, i + 1)) for i in indexes]
