"""The named columns of a CSV file, or of rows like its own.

Nothing is sniffed: the delimiter and the header are those under which the names appear.
"""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from lessonpress.kernel.words import suggest
from lessonpress.problems import Place, Problem, ProblemError, refuse
from lessonpress.spec.data_set import MOST_ROWS
from lessonpress.spec.located import Text, decode, text_at

HEADER_WITHIN, _LONGEST_HEADING = 50, 500
MOST_LINES, WIDEST = 1_100_000, 2000
"""A spreadsheet may save each of its million empty rows."""
_SUMMARY = re.compile(r"((grand |sub-?)?totals?|sum|average|mean|median):?", re.IGNORECASE)
_BRACKETS = re.compile(r"[(\[][^,;|\t]*[)\]]\s*$")
_TRIM = "Delete the rows and columns that you do not need."
DELIMITERS = ",;\t|"
Rows = Iterator[tuple[int, list[str]]]
"""Those that are not blank, each with the number of its line."""


class Columns(NamedTuple):
    headings: list[str]
    """As the file has them."""
    rows: list[list[Text]]


def read_columns(content: bytes, place: Place, columns: Sequence[Text]) -> Columns:
    source = csv_text(content, place)
    return columns_in([(place, csv_rows(source, each, place)) for each in DELIMITERS], columns)


def csv_text(content: bytes, place: Place) -> str:
    source = decode(content, place)
    if max(source.count("\n"), source.count("\r")) > MOST_LINES:
        raise refuse(place, f"this file is over the limit of {MOST_LINES:,} lines", _TRIM)
    return source


def columns_in(readings: Sequence[tuple[Place, Rows]], columns: Sequence[Text]) -> Columns:
    """From the first reading that has those names. `Pay` also finds a heading `Pay ($)`."""
    closest: list[str] = []
    for place, rows in readings:
        for line, header in islice(rows, HEADER_WITHIN):
            if len(header) > WIDEST:
                fact = f"this row is over the limit of {WIDEST:,} cells"
                raise refuse(Place(place.path, line), fact, _TRIM)
            found = [_heading_for(column, header) for column in columns]
            if None not in found:
                headings = [*map(str, found)]
                below = _refusing_notes((r for r in rows if r[1] != header), place, len(columns))
                below = _refusing_summaries(below, place)
                cells = cells_under(headings, header, below, Place(place.path, line))
                return Columns(headings, list(islice(cells, MOST_ROWS + 1)))
            closest = max(closest, header, key=lambda row: _likeness(row, columns))
            closest = closest if _likeness(closest, columns) > (0, 1) else []
    raise _no_columns(columns, closest)


def _no_columns(columns: Sequence[Text], closest: Sequence[str]) -> ProblemError:
    """`closest` is the row that is most like their header, if any is."""
    absent = [name for name in columns if not _heading_for(name, closest)]
    problems = []
    for name in absent or columns:
        hint = f"Give it a row of headings, within its first {HEADER_WITHIN} rows."
        hint = suggest(name, closest) if closest else hint
        problems.append(Problem(name.place, f"the file has no column '{name}'", hint))
    return ProblemError(*problems)


def _refusing_notes(rows: Rows, place: Place, width: int) -> Rows:
    """A sentence that stands alone after a gap is no row of data, though it may head more."""
    last = 0
    for line, row in rows:
        filled = [cell for cell in row if cell.strip()]
        if width > 1 and 0 < last < line - 1 and len(filled) == 1 and len(filled[0].split()) > 3:
            hint = "Move it above the headings, or to another sheet."
            raise refuse(Place(place.path, line), "this looks like a note, and not data", hint)
        last = line
        yield line, row


def _refusing_summaries(rows: Rows, place: Place) -> Rows:
    """In the last row the word may stand in any column, unless it is a value, as a rating is."""
    line, last, earlier = 0, list[str](), set[str]()
    for line, row in rows:
        earlier.update(last)
        last = row
        check_no_summary(next(cell for cell in row if cell.strip()), place.path, line)
        yield line, row
    for cell in last:
        if cell not in earlier:
            check_no_summary(cell, place.path, line)


def has_columns(rows: Rows, columns: Sequence[str]) -> bool:
    headers = (row for _, row in islice(rows, HEADER_WITHIN))
    return any(_likeness(header, columns)[0] == len(columns) for header in headers)


def _heading_for(column: str, header: Sequence[str]) -> str | None:
    same = [each.strip() for each in header if plain_heading(each) == plain_heading(column)]
    short = (each for each in header if len(each) <= _LONGEST_HEADING)
    bare = [
        each.strip()
        for each in short
        if plain_heading(_BRACKETS.sub("", each)) == plain_heading(column)
    ]
    return same[0] if same else bare[0] if len(bare) == 1 else None


def _likeness(row: list[str], columns: Sequence[str]) -> tuple[int, int]:
    return sum(_heading_for(each, row) is not None for each in columns), len(row)


def plain_heading(name: str) -> str:
    return re.sub(r"[\s_]+", " ", name).strip().casefold()


def csv_rows(source: str, delimiter: str, place: Place, *, strict: bool = False) -> Rows:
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


def cells_under(
    headings: Sequence[str], header: Sequence[str], rows: Rows, place: Place
) -> Iterator[list[Text]]:
    """Each row's cells under some of the header's headings. `place` is the header's."""
    names, wanted = [*map(plain_heading, header)], [*map(plain_heading, headings)]
    for name in wanted:
        if names.count(name) > 1:
            raise refuse(place, f"two columns are called '{name}'", "Rename one of them.")
    indexes = [names.index(name) for name in wanted]
    for line, row in rows:
        if any(cell.strip() for cell in row[len(names) :]):
            fact = f"this row has {len(row)} cells, but the header has {len(names)}"
            raise refuse(Place(place.path, line), fact, "Put a cell that has a comma in quotes.")
        padded = row + [""] * len(names)
        yield [text_at(padded[i].strip(), Place(place.path, line, i + 1)) for i in indexes]


def check_no_summary(cell: str, path: str, line: int) -> None:
    if _SUMMARY.fullmatch(word := cell.strip()):
        fact = f"'{word}' looks like a summary, and would be counted as one more row of data"
        raise refuse(Place(path, line), fact, "Delete this row, or rename it.")
