"""The values of expressions: how they compare, how they print, and the functions on them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from lessonpress.kernel.numbers import MINUS, close, number, round_half_up
from lessonpress.kernel.words import listed, tell

_MOST_SHOWN = 200


class Rounded(float):
    """A number that the author rounded, and that prints with all the places asked for."""

    places: int


@dataclass(frozen=True)
class Later:
    """A fact about a run that is costly, and so is worked out only if it is asked for."""

    work_out: Callable[[], Any]


def settled(fact: Any) -> Any:
    return fact.work_out() if isinstance(fact, Later) else fact


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def printed(value: Any, places: int | None = None) -> str:
    """A tuple is a point. A list is an enumeration."""
    if isinstance(value, bool):
        return tell("yes") if value else tell("no")
    if isinstance(value, Rounded):
        return f"{value + 0:.{value.places}f}".replace("-", MINUS)
    if is_number(value):
        return number(value, places)
    if isinstance(value, tuple):
        return f"({', '.join(printed(each, places) for each in value)})"
    if isinstance(value, list):
        shown = [printed(each, places) for each in value[:_MOST_SHOWN]]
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
        return close(first, second)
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


def groups_of(value: Any) -> list[Any]:
    groups = value.get("groups") if isinstance(value, dict) else value
    if not isinstance(groups, list | str):
        raise ValueError("same_groups needs runs, or letters such as 'AAB'")
    return list(groups)


def _as_letters(value: Any, other: Any) -> Any:
    """'AAB' can stand for a list of groups."""
    return list(value) if isinstance(value, str) and isinstance(other, list) else value


def _same_groups(first: Any, second: Any) -> bool:
    """Whether the same points are together, whatever their letters."""
    first, second = groups_of(first), groups_of(second)
    if len(first) != len(second):
        raise ValueError(f"one grouping has {len(first)} points and the other has {len(second)}")
    return len(set(zip(first, second, strict=True))) == len(set(first)) == len(set(second))


def _round(value: Any, places: Any = 0) -> Any:
    if isinstance(value, tuple | list):
        return (list if isinstance(value, list) else tuple)(_round(each, places) for each in value)
    if places not in range(11):
        raise ValueError("round takes from 0 to 10 places")
    rounded = Rounded(round_half_up(as_number(value), int(places)))
    rounded.places = int(places)
    return rounded


def _places(value: Any) -> int:
    """The most decimal places that any number in it needs. 8/3 counts as 10."""
    if isinstance(value, dict | list | tuple):
        return max(map(_places, _items((value,))), default=0)
    return next((n for n in range(10) if close(as_number(value), round(value, n))), 10)


def _items(values: tuple[Any, ...]) -> list[Any]:
    """`max(1, 2)` and `max(run.sizes)` both work."""
    only = values[0] if len(values) == 1 else values
    if isinstance(only, dict):
        return list(only.values())
    return list(only) if isinstance(only, list | tuple) else [only]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "same_groups": _same_groups,
    "round": _round,
    "abs": lambda value: abs(as_number(value)),
    "sqrt": lambda value: math.sqrt(as_number(value)),
    "min": lambda *values: min(map(as_number, _items(values))),
    "max": lambda *values: max(map(as_number, _items(values))),
    "sum": lambda *values: math.fsum(map(as_number, _items(values))),
    "count": lambda *values: len(_items(values)),
    "places": lambda *values: _places(values),
}
