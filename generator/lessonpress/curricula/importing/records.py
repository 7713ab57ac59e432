"""The rows of a table whose columns may each go by several headings."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from lessonpress.problems import Place
from lessonpress.spec import csv_reader
from lessonpress.spec.located import Text, text_at

Spellings = Mapping[str, Sequence[str]]
"""The headings that each column may have, the likeliest first."""


class Records(NamedTuple):
    rows: Iterator[dict[str, Text]]
    """Each has a cell for every column that was found."""
    absent: list[str]
    """The columns that were not."""
    unknown: list[Text]
    """The headings that name no column."""


def read_records(
    content: bytes, place: Place, spellings: Spellings, needed: Sequence[str]
) -> Records | None:
    """Quotes are strict, since one that is left open in prose would swallow the rows below it."""
    source = csv_reader.csv_text(content, place)
    for delimiter in csv_reader.DELIMITERS:
        if records_in(csv_reader.csv_rows(source, delimiter, place), place, spellings, needed):
            rows = csv_reader.csv_rows(source, delimiter, place, strict=True)
            return records_in(rows, place, spellings, needed)
    return None


def records_in(
    rows: csv_reader.Rows, place: Place, spellings: Spellings, needed: Sequence[str]
) -> Records | None:
    """None if no header has the columns that are needed."""
    for line, header in islice(rows, csv_reader.HEADER_WITHIN):
        names = [csv_reader.plain_heading(cell) for cell in header]
        present = ((key, [n for n in each if n in names]) for key, each in spellings.items())
        found = {key: headings[0] for key, headings in present if headings}
        if found.keys() >= set(needed):
            below = (row for row in rows if row[1] != header)
            at = Place(place.path, line)
            cells = csv_reader.cells_under(list(found.values()), header, below, at)
            return Records(
                (dict(zip(found, row, strict=True)) for row in cells),
                [key for key in spellings if key not in found],
                _unknown(header, spellings, at),
            )
    return None


def _unknown(header: Sequence[str], spellings: Spellings, place: Place) -> list[Text]:
    known = {"", *(heading for each in spellings.values() for heading in each)}
    return [
        text_at(heading.strip(), Place(place.path, place.line, column))
        for column, heading in enumerate(header, 1)
        if csv_reader.plain_heading(heading) not in known
    ]
