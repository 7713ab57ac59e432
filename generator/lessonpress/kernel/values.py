"""The values of expressions: how they compare, and how they print."""

import math
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, is_dataclass
from typing import Any

from lessonpress.kernel.numbers import (
    close,
    fixed,
    is_currency,
    is_tiny,
    money,
    number,
    scientific,
    simplest,
)
from lessonpress.kernel.words import listed, tell

_MOST_SHOWN = 200
_MOST_DIGITS = 1e16
"""Past this a float has no more digits to give, as in a run that has diverged."""


class Styled(float):
    """A number that knows how it is to be printed."""

    places: int | None = None
    currency: str = ""
    fraction: bool = False
    tiny: bool = False
    """It is as small as float noise, but is meant."""


def styled(value: float, unit: str = "", places: int | None = None) -> float:
    """Of units, only money prints with its number. An author types any other."""
    if places is None and not is_currency(unit):
        return float(value)
    made = Styled(value)
    made.places, made.currency = places, unit if is_currency(unit) else ""
    return made


def deliberate(value: float) -> float:
    """One that is known not to be noise, however small it is."""
    if not is_tiny(value):
        return value
    made = Styled(value)
    made.tiny = True
    return made


def fractional(value: float) -> Styled:
    """Raises ValueError if it is none of a handy size."""
    simplest(value)
    made = Styled(value)
    made.fraction = True
    return made


class Series(list[Any]):
    """A column of data. Arithmetic and comparison apply to each of its values."""

    def __init__(
        self, values: Iterable[Any], unit: str = "", known: Collection[str] | None = None
    ) -> None:
        super().__init__(values)
        self.unit = unit
        self.known = known
        """Every word that it could hold, so that a misspelt one is an error and not a zero."""

    def item(self, index: int) -> Any:
        value = self[index]
        return styled(value, self.unit) if type(value) is float else value

    def items(self) -> list[Any]:
        return [self.item(index) for index in range(len(self))]

    @property
    def is_test(self) -> bool:
        return bool(self) and isinstance(self[0], bool)


def unit_of(value: Any) -> str:
    return value.unit if isinstance(value, Series) else getattr(value, "currency", "")


@dataclass(frozen=True)
class Later:
    """A fact about a run that is costly, and so is worked out only if it is asked for."""

    work_out: Callable[[], Any]


@dataclass(frozen=True)
class Query:
    """A fact that is asked for by text, as in `row("Ana")`. It checks what it is given."""

    answer: Callable[[Any], Any]

    def __call__(self, asked: Any) -> Any:
        return self.answer(asked)


def index_of(noun: str, number: int, count: int) -> int:
    """Of a thing that an expression asks for by its number, as in `point(3)`."""
    if not 1 <= number <= count:
        known = f"they are numbered from 1 to {count}" if count else "there are none"
        raise ValueError(f"there is no {noun} {number}: {known}")
    return number - 1


def settled(fact: Any) -> Any:
    return fact.work_out() if isinstance(fact, Later) else fact


def plain(value: Any) -> Any:
    """Whatever a course's own code made, as a value that expressions know."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if hasattr(value, "_asdict") or is_dataclass(value):
        value = value._asdict() if isinstance(value, tuple) else vars(value)  # type: ignore[attr-defined]
    if isinstance(value, dict):
        return {str(key): plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple | range):
        return (tuple if isinstance(value, tuple) else list)(map(plain, value))
    if isinstance(value, set | frozenset):
        return sorted(map(plain, value))
    if is_number(value) and not math.isfinite(value):
        return str(value).replace("inf", "∞")
    if isinstance(value, int | float) or callable(value):
        return value
    return tell("none") if value is None else str(value)


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def printed(value: Any, places: int | None = None) -> str:
    """A tuple is a point. A list is an enumeration."""
    if isinstance(value, bool):
        return tell("yes") if value else tell("no")
    if getattr(value, "tiny", False) or (type(value) is float and abs(value) >= _MOST_DIGITS):
        return scientific(value)
    if isinstance(value, Styled) and places is None:
        if value.currency:
            return money(value, value.currency, value.places)
        return simplest(value) if value.fraction else fixed(value, value.places or 0)
    if is_number(value):
        return number(value, places)
    if isinstance(value, tuple):
        return f"({', '.join(printed(each, places) for each in value)})"
    if isinstance(value, list):
        some = Series(value[:_MOST_SHOWN], unit_of(value)).items()
        shown = [printed(each, places) for each in some]
        left = len(value) - len(shown)
        return listed([*shown, tell("{count} more", count=left)] if left else shown) or tell("none")
    if isinstance(value, dict):
        return "; ".join(f"{key}: {printed(each, places)}" for key, each in value.items())
    return str(value)


def in_full(value: Any) -> str:
    """For a message: with enough places to show why 2.67 is not 8/3."""
    if isinstance(value, list):
        shown = ", ".join(map(in_full, value[:_MOST_SHOWN]))
        return f"[{shown}{', ...' if len(value) > _MOST_SHOWN else ''}]"
    return str(value).lower() if isinstance(value, bool) else printed(value, 10)


def equal(first: Any, second: Any) -> bool:
    """By value, within float noise. Unlike things are an error: `!=` would always be true."""
    if is_number(first) and is_number(second):
        tiny = any(getattr(each, "tiny", False) for each in (first, second))
        return math.isclose(first, second) if tiny else close(first, second)
    first, second = _as_letters(first, second), _as_letters(second, first)
    if isinstance(first, list | tuple) and isinstance(second, list | tuple):
        return len(first) == len(second) and all(map(equal, first, second))
    if type(first) is not type(second):
        raise ValueError(f"{in_full(first)} cannot be compared with {in_full(second)}")
    if isinstance(first, dict):
        return list(first) == list(second) and equal([*first.values()], [*second.values()])
    return bool(first == second)


def as_number(value: Any) -> float:
    if not is_number(value):
        raise ValueError(f"{in_full(value)[:80]} is not a number")
    return float(value)


def as_truth(value: Any) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"{in_full(value)[:80]} is not true or false")
    return value


def groups_of(value: Any) -> list[Any]:
    groups = value.get("groups") if isinstance(value, dict) else value
    if not isinstance(groups, list | str):
        raise ValueError("same_groups needs runs, or letters such as 'AAB'")
    return list(groups)


def _as_letters(value: Any, other: Any) -> Any:
    """'AAB' can stand for a list of groups."""
    return list(value) if isinstance(value, str) and isinstance(other, list) else value
