"""Numbers as people read and type them."""

import math
import re
import unicodedata
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

MINUS = "\N{MINUS SIGN}"
LARGEST = 1e12
CURRENCY = r"[A-Z]{0,3}[$£€¥₹]"
"""A pattern for what goes before an amount of money, such as `$` or `NZ$`."""
_NOISE = 1e-9
_TYPED = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?")


def read_number(typed: object) -> float:
    """Raises ValueError for anything but a plain decimal, so `nan` and `1_0` are refused."""
    text = str(typed).strip().replace(MINUS, "-")
    if not _TYPED.fullmatch(text):
        raise ValueError(f"'{typed}' is not a number" if text else "a number is missing")
    if abs(float(text)) > LARGEST:
        raise ValueError(f"{text} is larger than the limit of a million million")
    return float(text)


def close(first: float, second: float) -> bool:
    """Equal but for float noise."""
    return math.isclose(first, second, rel_tol=1e-11, abs_tol=1e-12)


def round_half_up(value: float, places: int) -> Decimal:
    """Noise goes first, so that a computed 2.6749999999999998 rounds as 2.675 does."""
    clean = Decimal(repr(round(float(value), places + 7)))
    return clean.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP, Context(prec=400))


def usual_places(value: float) -> int:
    """Two decimal places, or two significant figures if that shows more."""
    return 1 - math.floor(math.log10(abs(value))) if _NOISE < abs(value) < 0.1 else 2


def number(value: float, places: int | None = None) -> str:
    """A result."""
    rounded = round_half_up(value, usual_places(value) if places is None else places)
    text = f"{rounded:f}" if rounded else "0"
    return (text.rstrip("0").rstrip(".") if "." in text else text).replace("-", MINUS)


def fixed(value: float, places: int) -> str:
    """With every one of those places, trailing zeros included."""
    return f"{round_half_up(value, places) + 0:f}".replace("-", MINUS)


def is_tiny(value: float) -> bool:
    """Too small for `number`, which takes it for float noise."""
    return 0 < abs(value) <= _NOISE


def places_for(value: float, figures: int) -> int:
    """The decimal places that give so many significant figures. 9.96 to two is 10, with none."""
    if not value:
        return figures - 1
    places = figures - 1 - Decimal(repr(denoised(value))).adjusted()
    return figures - 1 - round_half_up(value, places).adjusted()


def scientific(value: float, figures: int | None = None) -> str:
    """By default to three figures, less any trailing zeros."""
    power = (figures or 3) - 1 - places_for(value, figures or 3)
    first = value / 10.0**power
    raised = str(power).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"{fixed(first, figures - 1) if figures else number(first, 2)} × 10{raised}"


def is_currency(unit: str) -> bool:
    """`$`, `£` and `NZ$` are. `$/h` is not."""
    return bool(unit) and unicodedata.category(unit[-1]) == "Sc" and unit[-1] != "¢"


def money(value: float, symbol: str, places: int | None = None) -> str:
    """Whole, or else with its cents."""
    if places is None:
        part = number(value).partition(".")[2]
        places = max(len(part), 2) if part else 0
    rounded = round_half_up(value, places)
    return f"{MINUS * (rounded < 0)}{symbol}{abs(rounded):,f}"


def with_unit(value: float, unit: str) -> str:
    """A result that stands alone, as in a legend."""
    if is_currency(unit):
        return money(value, unit)
    return number(value) + (unit if unit in ("", "%", "°") else f" {unit}")


def as_given(value: float) -> str:
    """A measurement or a setting, with every digit that was typed."""
    return f"{Decimal(f'{value or 0:.15g}'):f}".replace("-", MINUS)


def denoised(value: float) -> float:
    """So that 0.1 + 0.2 is counted and sorted with 0.3."""
    return float(f"{value:.13g}") + 0


def simplest(value: float) -> str:
    """In lowest terms. Raises ValueError if it is no fraction of a handy size."""
    found = Fraction(value).limit_denominator(100_000)
    if not math.isclose(found, value, rel_tol=1e-13, abs_tol=1e-14):
        raise ValueError(f"{number(value, 10)} is not a simple fraction")
    return str(found).replace("-", MINUS)


def as_fraction(value: float) -> Fraction:
    """A measurement or a setting, exactly as it was typed."""
    return Fraction(f"{value:.15g}")


def exact(value: Fraction) -> str:
    """A number to calculate with: 1.125, or 8/3."""
    if 10**9 % value.denominator == 0 and len(str(value.numerator)) < 13:
        return f"{Decimal(value.numerator) / value.denominator:f}".replace("-", MINUS)
    return str(value).replace("-", MINUS)


def bracketed(text: str) -> str:
    """A number inside a line of working, where a minus or `× 10⁹` would be misread."""
    return f"({text})" if text.startswith(MINUS) or " " in text else text


def equals(value: float) -> str:
    """The end of a line of working: `= 1.5` or `≈ 2.67`."""
    shown = number(value)
    return f"{'=' if close(value, float(shown.replace(MINUS, '-'))) else '≈'} {shown}"


def point(coordinates: Iterable[float], *, given: bool = False) -> str:
    return f"({', '.join(map(as_given if given else number, coordinates))})"
