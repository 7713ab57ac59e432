"""Rows of text as a CSV file that a spreadsheet opens as text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

_NOT_TEXT = re.compile(
    r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r]|(?!\d{4}-\d\d-\d\d$)\d[\d\s.:/E-]*$"
)
"""What would be taken for a formula, or for a number or a date, as the codes 1.10 and 3-4 would."""


def csv_file(rows: Iterable[Sequence[str]]) -> bytes:
    """Excel needs the byte-order mark to read UTF-8. A semicolon in quotes starts no new cell."""
    text = io.StringIO()
    guarded = ([f"'{cell}" if _NOT_TEXT.match(cell) else cell for cell in row] for row in rows)
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(guarded)
    return text.getvalue().encode("utf-8-sig", "replace")
