"""An answer as the page's marker compares it: numbers within a tolerance, or else words."""

import re
import unicodedata
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from lessonpress.kernel.numbers import CURRENCY, usual_places
from lessonpress.kernel.values import is_number

_NUMBER = r"-?(?:\d+ \d+/[1-9]\d*|\d+/[1-9]\d*|\d*\.?\d+)"
_WITH_UNIT = re.compile(
    rf"(?:[^\W\d]+ ?= ?)?(?P<sign>-?)(?P<money>(?:{CURRENCY})?)(?P<number>{_NUMBER})"
    r"(?P<unit>(?:[%°]| [^\W\d_²³])(?:[^\W\d]|[ %°/²³])*| °[CF])?\.?"
)
_NOT_UNITS = re.compile(
    r"\b(hundred|thousand|[mb]illion|trillion|dozen|squared|cubed|half|halves|thirds?|quarters?"
    r"|fifths?|tenths?|hundredths?|pi|π|or|and)\b",
    re.IGNORECASE,
)
_POINT = re.compile(rf"[^\d(]*\( ?({_NUMBER}(?: ?, ?{_NUMBER})*) ?\)\D*")


@dataclass(frozen=True)
class Expected:
    text: str
    numbers: tuple[float, ...] = ()
    tolerances: tuple[float, ...] = ()
    unit: str = ""
    """Words around a number, which a student may type or leave out."""
    typed: bool = True
    """False if it must match to the letter, as a chosen option does."""
    ordered: bool = False
    """It is a list, whose order matters."""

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
    """None unless all but the number is a unit, which `3x` and `3 million` are not."""
    found = _WITH_UNIT.fullmatch(_as_typed(text))
    if not found or _NOT_UNITS.search(text) or (found["sign"] and found["number"][0] == "-"):
        return None
    unit = f"{found['money'][-1:]} {found['unit'] or ''}"
    return _numbers(text, [found["sign"] + found["number"]], tolerance, " ".join(unit.split()))


def point(text: str, tolerance: float | None) -> Expected | None:
    found = _POINT.fullmatch(_as_typed(text))
    return found and _numbers(text, re.split(" ?, ?", found[1]), tolerance, "")


def cell(text: str, tolerance: float | None, *, exact: bool) -> Expected:
    """`14 October` is words, where `14 km` is a number with a unit."""
    value = number(text, tolerance) or (point(text, tolerance) if text[0] == "(" else None)
    return value if value and not value.unit[:1].isupper() else Expected(text, typed=not exact)


def is_prose(text: str) -> bool:
    """Nobody could be asked to match it word for word."""
    return any(len(re.findall(r"[^\W\d]{2,}", part)) > 4 for part in re.split(",| and ", text))


def is_shuffled(text: str) -> bool:
    """Numbers that are listed out of order are in that order for a reason, as in a sort."""
    items = re.split(", | and ", _as_typed(text))
    values = [float(each) for each in items if re.fullmatch(r"-?\d*\.?\d+", each)]
    return len(values) == len(items) and values != sorted(values)


def _as_typed(text: str) -> str:
    """Maths arrives as it would be read aloud."""
    text = re.sub("[¼-¾⅐-⅞]", lambda half: " " + unicodedata.normalize("NFKC", half[0]), text)
    text = text.replace("−", "-").replace(" over ", "/").replace("\N{FRACTION SLASH}", "/")
    text = re.sub(r"[$£€¥₹]\d{1,3}(,\d{3})+", lambda money: money[0].replace(",", ""), text)
    return re.sub(r"(?<![\w)] )- +(?=\d)", "-", " ".join(text.split()))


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
