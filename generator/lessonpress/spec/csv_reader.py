"""The named columns of a CSV file, or of rows like its own.

Nothing is sniffed: the delimiter and the header are those under which the names appear.
"""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from lessonpress.kernel.words import suggest
from lessonpress.problems import Place, Problem, ProblemError, refuse
from lessonpress.spec.data_set import MOST_ROWS
from lessonpress.spec.located import Text, decode, text_at

_HEADER_WITHIN, _LONGEST_HEADING = 50, 500
MOST_LINES, WIDEST = 1_100_000, 2000
"""A spreadsheet may save each of its million empty rows."""
_SUMMARY = re.compile(r"((grand |sub-?)?totals?|sum|average|mean|median):?", re.IGNORECASE)
_BRACKETS = re.compile(r"[(\[][^,;|\t]*[)\]]\s*$")
_TRIM = "Delete the rows and columns that you do not need."
_DELIMITERS = ",;\t|"
Rows = Iterator[tuple[int, list[str]]]
"""Those that are not blank, each with the number of its line."""
Spellings = Mapping[str, Sequence[str]]
"""The headings that each column may have, the likeliest first."""
Records = Iterator[dict[str, Text]]


class Columns(NamedTuple):
    headings: list[str]
    """As the file has them."""
    rows: list[list[Text]]


def read_columns(content: bytes, place: Place, columns: Sequence[Text]) -> Columns:
    source = decode(content, place)
    if max(source.count("\n"), source.count("\r")) > MOST_LINES:
        raise refuse(place, f"this file is over the limit of {MOST_LINES:,} lines", _TRIM)
    return columns_in([(place, _rows(source, each, place)) for each in _DELIMITERS], columns)


def columns_in(readings: Sequence[tuple[Place, Rows]], columns: Sequence[Text]) -> Columns:
    """From the first reading that has those names. `Pay` also finds a heading `Pay ($)`."""
    closest: list[str] = []
    for place, rows in readings:
        for _, (line, header) in zip(range(_HEADER_WITHIN), rows, strict=False):
            if len(header) > WIDEST:
                fact = f"this row is over the limit of {WIDEST:,} cells"
                raise refuse(Place(place.path, line), fact, _TRIM)
            found = [_heading_for(column, header) for column in columns]
            if None not in found:
                headings, names = [*map(str, found)], [*map(_plain, header)]
                below = _refusing_notes((r for r in rows if r[1] != header), place, len(columns))
                cells = _cells(below, names, [*map(_plain, headings)], Place(place.path, line))
                return Columns(headings, list(islice(cells, MOST_ROWS + 1)))
            closest = max(closest, header, key=lambda row: _likeness(row, columns))
            closest = closest if _likeness(closest, columns) > (0, 1) else []
    absent = [name for name in columns if not _heading_for(name, closest)]
    headless = f"Give it a row of headings, within its first {_HEADER_WITHIN} rows."
    raise ProblemError(
        *(
            Problem(
                name.place,
                f"the file has no column '{name}'",
                suggest(name, closest) if closest else headless,
            )
            for name in absent or columns
        )
    )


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


def has_columns(rows: Rows, columns: Sequence[str]) -> bool:
    headers = (row for _, row in islice(rows, _HEADER_WITHIN))
    return any(_likeness(header, columns)[0] == len(columns) for header in headers)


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


def _heading_for(column: str, header: Sequence[str]) -> str | None:
    same = [each.strip() for each in header if _plain(each) == _plain(column)]
    short = (each for each in header if len(each) <= _LONGEST_HEADING)
    bare = [each.strip() for each in short if _plain(_BRACKETS.sub("", each)) == _plain(column)]
    return same[0] if same else bare[0] if len(bare) == 1 else None


def _likeness(row: list[str], columns: Sequence[str]) -> tuple[int, int]:
    return sum(_heading_for(each, row) is not None for each in columns), len(row)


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
    line, row, earlier = 0, list[str](), set[str]()
    for line, following in rows:
        earlier.update(row)
        row = following
        if any(cell.strip() for cell in row[len(names) :]):
            fact = f"this row has {len(row)} cells, but the header has {len(names)}"
            raise refuse(Place(header.path, line), fact, "Put a cell that has a comma in quotes.")
        _check_no_summary(next(cell for cell in row if cell.strip()), header.path, line)
        row.extend([""] * len(names))
        yield [text_at(row[i].strip(), Place(header.path, line, i + 1)) for i in indexes]
    # In the last row the word may stand in any column, unless it is a value there, as a rating is.
    for cell in row:
        if cell not in earlier:
            _check_no_summary(cell, header.path, line)


def _check_no_summary(cell: str, path: str, line: int) -> None:
    if _SUMMARY.fullmatch(word := cell.strip()):
        fact = f"'{word}' looks like a summary, and would be counted as one more row of data"
        raise refuse(Place(path, line), fact, "Delete this row, or rename it.")
