"""An answer as the page's marker compares it: numbers within a tolerance, or else words."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from lessonpress.kernel.numbers import usual_places
from lessonpress.kernel.values import is_number

_NUMBER = r"-?(?:\d+ \d+/[1-9]\d*|\d+/[1-9]\d*|\d*\.?\d+)"
_WITH_UNIT = re.compile(rf"(\D*?)({_NUMBER})(\D*)")
_CELL = re.compile(rf"[$£€]?{_NUMBER}(%|°| [^\W\d]+)?")
_POINT = re.compile(rf"[^\d(]*\( ?({_NUMBER}(?: ?, ?{_NUMBER})*) ?\)\D*")


@dataclass(frozen=True)
class Expected:
    text: str
    numbers: tuple[float, ...] = ()
    tolerances: tuple[float, ...] = ()
    unit: str = ""
    """Words around a number, which a student may type or leave out."""
    typed: bool = True
    """False for something that is chosen, and so must match to the letter."""

    def like(self, other: "Expected") -> bool:
        """Whether a student who gave one could be taken to have given the other."""
        if not self.numbers or len(self.numbers) != len(other.numbers):
            return self.text == other.text
        pairs = zip(self.numbers, other.numbers, self.tolerances, strict=True)
        return self.text == other.text or all(abs(a - b) <= within for a, b, within in pairs)

    def unrounded(self, value: Any) -> "Expected":
        """With the value that it was printed from, if `value` is that."""
        values = value if isinstance(value, tuple) else (value,)
        exact = replace(self, numbers=values)
        fits = len(values) == len(self.numbers) and all(map(is_number, values))
        return exact if fits and self.like(replace(exact, text="")) else self


def chosen(text: str) -> Expected:
    return Expected(text, typed=False)


def number(text: str, tolerance: float | None) -> Expected | None:
    found = _WITH_UNIT.fullmatch(_as_typed(text))
    if not found:
        return None
    return _numbers(text, [found[2]], tolerance, f"{found[1]} {found[3]}".strip(" ."))


def point(text: str, tolerance: float | None) -> Expected | None:
    found = _POINT.fullmatch(_as_typed(text))
    return found and _numbers(text, re.split(" ?, ?", found[1]), tolerance, "")


def cell(text: str, tolerance: float | None) -> Expected:
    """A code such as D4 is words, not a number with a unit."""
    numeric = number(text, tolerance) if _CELL.fullmatch(_as_typed(text)) else None
    return numeric or (text.startswith("(") and point(text, tolerance)) or Expected(text)


def _as_typed(text: str) -> str:
    """Maths arrives as it would be read aloud."""
    return re.sub(r"(?<![\w)] )- (?=\d)", "-", text.replace("−", "-").replace(" over ", "/"))


def _numbers(text: str, typed: list[str], tolerance: float | None, unit: str) -> Expected:
    """By default an answer must be right to the places that a key would print."""
    values = [
        float(sum(map(Fraction, each.lstrip("-").split()))) * (-1 if each[0] == "-" else 1)
        for each in typed
    ]
    places = [
        max(usual_places(value), len(each.partition(".")[2]))
        for value, each in zip(values, typed, strict=True)
    ]
    within = [0.5 * 10.0**-each if tolerance is None else tolerance for each in places]
    return Expected(text, tuple(values), tuple(each * (1 + 1e-6) + 1e-9 for each in within), unit)
