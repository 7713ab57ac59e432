"""Typed cells, from a lesson or a file, as names and numbers."""

import re
from collections.abc import Sequence

from lessonpress.kernel.numbers import read_number
from lessonpress.problems import Problem, ProblemError
from lessonpress.spec.located import Text

_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "-", "?"}
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_DECIMAL_COMMA = re.compile(r"[+\-\N{MINUS SIGN}]?\d*,\d+")
_MOST_REPORTED = 10


def is_missing(cell: str) -> bool:
    return cell.lower() in _MISSING


def read_numbers(rows: Sequence[Sequence[Text]], columns: Sequence[str]) -> list[list[float]]:
    comma = _comma_means([cell for row in rows for cell in row])
    problems: list[Problem] = []

    def read(cell: Text, column: str) -> float:
        try:
            readable = comma is not None and (_DECIMAL_COMMA if comma else _THOUSANDS).fullmatch(
                cell
            )
            return read_number(cell.replace(",", comma or "") if readable else cell)
        except ValueError as error:
            problems.append(_problem(cell, column, error))
            return 0

    numbers = [[read(*each) for each in zip(row, columns, strict=True)] for row in rows]
    if problems:
        raise ProblemError(*problems[:_MOST_REPORTED])
    return numbers


def _comma_means(cells: Sequence[str]) -> str | None:
    """'.' or '' where some cell settles it, as `1,5` and `1,540.5` do and `1,540` does not."""
    with_comma = [cell for cell in cells if "," in cell]
    decimal = any(_DECIMAL_COMMA.fullmatch(c) and not _THOUSANDS.fullmatch(c) for c in with_comma)
    point = any(re.fullmatch(r"[+-]?[\d,]*\.\d+|\d+,\d{3}(,\d{3})+", cell) for cell in cells)
    return None if decimal == point else "." if decimal else ""


def _problem(cell: Text, column: str, error: ValueError) -> Problem:
    if is_missing(cell):
        hint = "Fill it in, or add 'missing: drop' to the data set to leave such rows out."
        return Problem(cell.place, f"this row has no value for '{column}'", hint)
    if _DECIMAL_COMMA.fullmatch(cell):
        fact = f"under '{column}', the comma in '{cell}' could mark decimals or thousands"
        return Problem(cell.place, fact, "Write numbers like 1540 and 1.54.")
    hint = "Write a plain number, like 1540 or -2.5. A column of words can go under 'names'."
    return Problem(cell.place, f"under '{column}', {error}", hint)
