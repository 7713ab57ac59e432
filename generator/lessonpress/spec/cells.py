"""Typed cells, from a lesson or a file, as numbers with a unit, or as words."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lessonpress.kernel.numbers import CURRENCY, is_currency, read_number
from lessonpress.problems import Problem, ProblemError, refuse
from lessonpress.spec.located import Text

_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "-", "–", "?"}
_THOUSANDS = re.compile(r"[+\-−]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_DECIMAL_COMMA = re.compile(r"[+\-−]?(\d*|\d{1,3}(\.\d{3})+),\d+")
_THOUSANDS_POINTS = re.compile(r"[+\-−]?[1-9]\d{0,2}(\.\d{3})+")
_PLAIN = re.compile(r"[+\-−]{0,2}(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d+)?")
_GROUPED = re.compile(r"[+\-−]?\d{1,3}([.,]\d{2,3})+([.,]\d+)?")
_NUMERIC = re.compile(rf"\(?[+\-−]?({CURRENCY})? ?[+\-−]?[.,]?\d")
_PARTS = re.compile(
    rf"(?P<sign>[+\-−]?)(?P<before>{CURRENCY})?\s*(?P<digits>[+\-−]?[\d.,]+(\s\d{{3}}[\d.,]*)*"
    r"([eE][+-]?\d+)?)\s*(?P<after>[^\d\s.,:/+-].*)?"
)
_MOST_REPORTED, LONGEST_CELL = 10, 2000
_DROP = "add 'missing: drop' to the data set to leave such rows out."


class Numbers(NamedTuple):
    values: list[float]
    unit: str
    places: int | None
    """If every cell was typed with the same number of them."""


def is_missing(cell: str) -> bool:
    return cell.lower() in _MISSING


def is_missing_word(cell: str) -> bool:
    """A dash or a question mark may be just what a column of words means to say."""
    return is_missing(cell) and cell not in ("-", "–", "?")


def is_no_number(cell: str) -> bool:
    """Such as `absent` or `#DIV/0!`. `1,540` and `5 kg` are numbers, though they may be unclear."""
    digits, mark = _parted(cell)
    unit = not mark or any(each.isalpha() or each in "%°$£€¥₹" for each in mark)
    return not (unit and (_PLAIN.fullmatch(digits) or _GROUPED.fullmatch(digits)))


def holds_words(cells: Sequence[str]) -> bool:
    """Where any cell starts like a number, the others may be slips, so the author must say."""
    filled = [cell for cell in cells if not is_missing(cell)]
    return bool(filled) and not any(_NUMERIC.match(cell) or cell[0] == "#" for cell in filled)


def check_lengths(rows: Sequence[Sequence[Text]]) -> None:
    for cell in (cell for row in rows for cell in row if len(cell) > LONGEST_CELL):
        fact = f"this cell is over the limit of {LONGEST_CELL:,} characters"
        raise refuse(cell.place, fact, "Shorten it, and check that its quotes are closed.")


def check_filled(cells: Sequence[Text], column: str) -> None:
    """Otherwise `NA` would be counted as one more kind of thing."""
    keep = f"To keep them as they are, add 'text: [{column}]'."
    if empty := [cell for cell in cells if is_missing_word(cell)][:_MOST_REPORTED]:
        raise ProblemError(*(no_value(cell, column, keep) for cell in empty))


def check_spellings(cells: Sequence[Text], column: str) -> None:
    """`cook` may be a slip for `Cook`, but `aa` is no slip for `AA`."""
    first: dict[str, Text] = {}
    for cell in cells:
        if (other := first.setdefault(cell.casefold(), cell)) != cell:
            fact = f"under '{column}', '{cell}' and '{other}' differ only in their capitals"
            hint = f"Spell them alike. If they do differ, add 'text: [{column}]' to the data set."
            raise refuse(cell.place, fact, hint)


def read_numbers(
    columns: Mapping[str, Sequence[Text]], units: dict[str, str], meaning: str | None
) -> dict[str, Numbers]:
    """A cell may have its column's unit. Money and percentages need no declaring."""
    parted = {name: [_parted(cell) for cell in cells] for name, cells in columns.items()}
    comma = meaning or _comma_means([each for cells in parted.values() for each in cells])
    problems: list[Problem] = []
    read = {}
    for name, cells in parted.items():
        marks = (mark for _, mark in cells if mark == "%" or is_currency(mark))
        unit, values, places = units.get(name) or next(marks, ""), [], set()
        fitting = ("", unit, unit[-1]) if is_currency(unit) else ("", unit)
        if not meaning:
            _check_points(name, columns[name], [digits for digits, _ in cells])
        for cell, (digits, mark) in zip(columns[name], cells, strict=True):
            if meaning == "decimal" and _THOUSANDS_POINTS.fullmatch(digits):
                digits = digits.replace(".", "")
            elif comma == "decimal" and _DECIMAL_COMMA.fullmatch(digits):
                digits = digits.replace(".", "").replace(",", ".")
            elif comma == "thousands" and _THOUSANDS.fullmatch(digits):
                digits = digits.replace(",", "")
            try:
                values.append(read_number(digits if mark in fitting else cell))
            except ValueError as error:
                problems.append(_problem(cell, name, unit, error))
            places.add(None if "e" in digits.lower() else len(digits.partition(".")[2]))
        read[name] = Numbers(values, unit, places.pop() if len(places) == 1 else None)
    if problems:
        raise ProblemError(*sorted(problems)[:_MOST_REPORTED])
    return read


def _check_points(column: str, cells: Sequence[Text], typed: Sequence[str]) -> None:
    """Beside 880 and 940, `1.020` is unlikely to be a little over one."""
    pointed = [n for n, digits in enumerate(typed) if "." in digits]
    hundreds = any(len(digits) == 3 and digits.isdecimal() for digits in typed)
    if pointed and hundreds and all(_THOUSANDS_POINTS.fullmatch(typed[n]) for n in pointed):
        cell = cells[pointed[0]]
        fact = f"under '{column}', the point in '{cell}' could mark decimals or thousands"
        hint = "If it marks thousands, add 'comma: decimal'. If not, add 'comma: thousands'."
        raise refuse(cell.place, fact, hint)


def _parted(cell: str) -> tuple[str, str]:
    """Its digits, and its unit. Accountants put a negative amount in brackets."""
    if cell.isdecimal():
        return cell, ""
    owed = re.fullmatch(rf"\(({CURRENCY}.*)\)", cell)
    found = _PARTS.fullmatch(f"-{owed[1]}" if owed else cell)
    if not found or (found["before"] and found["after"]):
        return cell, ""
    return found["sign"] + "".join(found["digits"].split()), found["before"] or found["after"] or ""


def _comma_means(cells: Sequence[tuple[str, str]]) -> str | None:
    """Where a cell settles it: `1,5`, `1,540.5` and `$1,540` do. `1,540` does not."""
    with_comma = [(digits, mark) for digits, mark in cells if "," in digits]
    decimal = any(
        _DECIMAL_COMMA.fullmatch(c) and not _THOUSANDS.fullmatch(c) for c, _ in with_comma
    )
    point = any(re.fullmatch(r"[+\-−]?[\d,]*\.\d+|\d+,\d{3}(,\d{3})+", cell) for cell, _ in cells)
    point = point or any(is_currency(mark) and _THOUSANDS.fullmatch(c) for c, mark in with_comma)
    if decimal == point:
        return None
    return "decimal" if decimal else "thousands"


def no_value(cell: Text, column: str, otherwise: str = "") -> Problem:
    hint = f"Fill it in, or {_DROP} {otherwise}".strip()
    return Problem(cell.place, f"this row has no value for '{column}'", hint)


def _problem(cell: Text, column: str, unit: str, error: ValueError) -> Problem:
    digits, mark = _parted(cell)
    if is_missing(cell):
        return no_value(cell, column)
    if mark and unit and mark != unit:
        fact = f"under '{column}', '{cell}' is not in {unit}"
        return Problem(cell.place, fact, "Give the whole column in one unit.")
    if _DECIMAL_COMMA.fullmatch(digits) and mark in ("", unit):
        fact = f"under '{column}', the comma in '{cell}' could mark decimals or thousands"
        hint = "Add 'comma: thousands' or 'comma: decimal' to the data set."
        return Problem(cell.place, fact, hint)
    repair = f"If {mark} is its unit, add 'units: {{{column}: {mark}}}'."
    if is_no_number(cell):
        repair = f"Write a plain number, like 1540 or -2.5, or {_DROP}"
    elif not mark:
        repair = "Write a plain number, like 1540 or -2.5."
    hint = f"{repair} If the column holds names or dates, add 'text: [{column}]'."
    return Problem(cell.place, f"under '{column}', {error}", hint)
