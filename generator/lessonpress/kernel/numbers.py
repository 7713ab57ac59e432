"""Numbers as people read and type them."""

import math
import re
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

MINUS = "\N{MINUS SIGN}"
LARGEST = 1e12
_NOISE = 1e-9
_TYPED = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")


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


def as_given(value: float) -> str:
    """A measurement or a setting, with every digit that was typed."""
    return f"{Decimal(f'{value or 0:.15g}'):f}".replace("-", MINUS)


def as_fraction(value: float) -> Fraction:
    """A measurement or a setting, exactly as it was typed."""
    return Fraction(f"{value:.15g}")


def exact(value: Fraction) -> str:
    """A number to calculate with: 1.125, or 8/3."""
    if 10**9 % value.denominator == 0 and len(str(value.numerator)) < 13:
        return f"{Decimal(value.numerator) / value.denominator:f}".replace("-", MINUS)
    return str(value).replace("-", MINUS)


def equals(value: float) -> str:
    """The end of a line of working: `= 1.5` or `≈ 2.67`."""
    shown = number(value)
    return f"{'=' if close(value, float(shown.replace(MINUS, '-'))) else '≈'} {shown}"


def point(coordinates: Iterable[float], *, given: bool = False) -> str:
    return f"({', '.join(map(as_given if given else number, coordinates))})"
