"""The functions that an expression can call."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import Any

from lessonpress.kernel import statistics
from lessonpress.kernel.data_facts import DataFacts
from lessonpress.kernel.elementwise import for_each
from lessonpress.kernel.numbers import (
    close,
    denoised,
    is_currency,
    places_for,
    round_half_up,
    scientific,
)
from lessonpress.kernel.values import (
    Series,
    as_number,
    as_truth,
    deliberate,
    fractional,
    groups_of,
    styled,
    unit_of,
)

_SPREADS = "Write population_sd, which divides by n, or sample_sd, which divides by n - 1."
OTHER_NAMES = {
    **dict.fromkeys(("sd", "std", "stdev", "standard_deviation"), _SPREADS),
    **dict.fromkeys(("average", "avg"), "Write mean, median or mode."),
    **dict.fromkeys(("quartile", "q1", "q3"), "Write lower_quartile or upper_quartile."),
    "total": "Write sum.",
    "countif": "Write a test inside count, as in count(staff.pay > 900).",
    "gradient": "Write slope.",
    **dict.fromkeys(("change", "diff", "lag"), "Write column - previous(column)."),
}
"""What people try first, and what to tell them."""


def items_of(values: tuple[Any, ...]) -> Series:
    """`max(1, 2)`, `max(run.sizes)` and `max(staff.pay)` all work."""
    only = values[0] if len(values) == 1 else values
    if isinstance(only, Series):
        return only
    if isinstance(only, DataFacts):
        raise ValueError(f"this needs a column: add a dot and one of {', '.join(only.columns)}")
    if isinstance(only, dict):
        only = list(only.values())
    lots = only if isinstance(only, list | tuple) else [only]
    units = {unit_of(each) for each in lots}
    items = [item for each in lots for item in (each if isinstance(each, Series) else [each])]
    return Series(items, units.pop() if len(units) == 1 else "")


def numbers_of(*values: Any) -> list[float]:
    return [as_number(each) for each in items_of(values)]


def by_row(values: Sequence[Any]) -> bool:
    """`mean(first, second, third)` of three columns of trials is a mean for each row."""
    return len(values) > 1 and any(isinstance(each, Series) for each in values)


def _measure(name: str, *values: Any) -> Any:
    if by_row(values):
        return for_each(partial(_measure, name), *values, unit=max(map(unit_of, values)))
    items = items_of(values)
    result = statistics.MEASURES[name](numbers_of(items))
    if any(getattr(each, "tiny", False) for each in items):
        return deliberate(result)
    if items and all(getattr(each, "fraction", False) for each in items) and "_sd" not in name:
        return fractional(result)
    return styled(result, items.unit)


def _mode(*values: Any) -> Any:
    if by_row(values):
        return for_each(_mode, *values)
    items = items_of(values)
    found = Series(statistics.modes(items), items.unit).items()
    return found[0] if len(found) == 1 else found


def _quartiles(*values: Any) -> list[float]:
    return [_measure(name, *values) for name in ("lower_quartile", "median", "upper_quartile")]


def _count(*values: Any) -> int:
    if len(values) == 1 and isinstance(values[0], DataFacts):
        return len(values[0].data.rows)
    if by_row(values):
        raise ValueError("count takes one column or one test. Join tests with 'and'.")
    items = items_of(values)
    return sum(items) if items.is_test else len(items)


def _tested(test: Any) -> Series:
    if not isinstance(test, Series) or (test and not test.is_test):
        raise ValueError("this needs a test on a column, such as staff.pay > 900")
    return test


def _proportion(test: Any) -> float:
    return int(sum(_tested(test))) / len(test)


def _where(values: Any, test: Any) -> Series:
    pairs = for_each(lambda *pair: pair, items_of((values,)), _tested(test))
    kept = [value for value, passed in pairs if passed]
    return Series(kept, unit_of(values), getattr(values, "known", None))


def _find(values: Any, test: Any) -> Any:
    found = _where(values, test)
    if len(found) != 1:
        raise ValueError(f"find needs one row to pass its test, and {len(found)} do")
    return found.item(0)


def _if(test: Any, yes: Any, no: Any) -> Any:
    unit = unit_of(yes) or unit_of(no)
    return for_each(lambda passed, a, b: a if as_truth(passed) else b, test, yes, no, unit=unit)


def _sorted(*values: Any) -> Series:
    items = items_of(values)
    return Series(sorted(items), items.unit)


def _cumulative(values: Any) -> Series:
    items = items_of((values,))
    numbers = map(float, items) if items.is_test else numbers_of(items)
    return Series(map(denoised, accumulate(numbers)), items.unit)


def _previous(values: Any) -> Series:
    """The first row has none before it, and keeps its own."""
    items = items_of((values,))
    return Series([*items[:1], *items[:-1]], items.unit)


def _fit(x: Any, y: Any) -> statistics.Fit:
    return statistics.best_fit(numbers_of(x), numbers_of(y))


def _correlation(x: Any, y: Any) -> float:
    """It prints as 1 only if the points are on a line."""
    found = statistics.correlation(numbers_of(x), numbers_of(y))
    places = next((n for n in range(2, 9) if abs(round_half_up(found, n)) != 1), 2)
    return styled(found, places=places if places > 2 else None)


def _predict(x: Any, y: Any, at: Any) -> Any:
    fit = _fit(x, y)
    return for_each(lambda each: fit.at(as_number(each)), at, unit=unit_of(y))


def _same_groups(first: Any, second: Any) -> bool:
    """Whether the same points are together, whatever their letters."""
    first, second = groups_of(first), groups_of(second)
    if len(first) != len(second):
        raise ValueError(f"one grouping has {len(first)} points and the other has {len(second)}")
    return len(set(zip(first, second, strict=True))) == len(set(first)) == len(set(second))


def _round(value: Any, places: Any = 0) -> Any:
    """Negative places round to tens, hundreds and so on."""
    if type(value) is not Series and isinstance(value, tuple | list):
        return (list if isinstance(value, list) else tuple)(_round(each, places) for each in value)
    if places not in range(-12, 11):
        raise ValueError("round takes a whole number of places, up to 10")
    unit, shown = unit_of(value), max(int(places), 0)

    def one(each: Any) -> float:
        return styled(float(round_half_up(as_number(each), int(places))), unit, shown)

    return for_each(one, value, unit=unit)


def _figures(figures: Any) -> int:
    if figures not in range(1, 11):
        raise ValueError("give from 1 to 10 significant figures")
    return int(figures)


def _sigfig(value: Any, figures: Any) -> Any:
    def one(each: Any) -> Any:
        places = places_for(as_number(each), _figures(figures))
        if places > 10:
            raise ValueError("this is too small to write out. Use scientific instead.")
        return _round(styled(each, unit_of(value)), places)

    return for_each(one, value, unit=unit_of(value))


def _scientific(value: Any, figures: Any = 3) -> Any:
    return for_each(lambda each: scientific(as_number(each), _figures(figures)), value)


def _money(value: Any, symbol: Any = "$") -> Any:
    if not isinstance(symbol, str) or not is_currency(symbol):
        raise ValueError('money takes a number and a symbol, as in money(12.5, "£")')
    return for_each(as_number, value, unit=symbol)


def _places(value: Any) -> int:
    """The most decimal places that any number in it needs. 8/3 counts as 10."""
    if isinstance(value, dict | list | tuple):
        return max(map(_places, items_of((value,))), default=0)
    return next((n for n in range(10) if close(as_number(value), round(value, n))), 10)


def _on_numbers(function: Callable[..., float], *, keeps_unit: bool = False) -> Callable[..., Any]:
    def one(*values: Any) -> float:
        result = float(function(*map(as_number, values)))
        return deliberate(result) if getattr(values[0], "tiny", False) else result

    return lambda *values: for_each(one, *values, unit=unit_of(*values[:1]) if keeps_unit else "")


FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: partial(_measure, name) for name in statistics.MEASURES},
    "count": _count,
    "mode": _mode,
    "quartiles": _quartiles,
    "proportion": _proportion,
    "percentage": lambda test: 100 * _proportion(test),
    "correlation": _correlation,
    "best_fit": lambda x, y: str(_fit(x, y)),
    "slope": lambda x, y: _fit(x, y).slope,
    "intercept": lambda x, y: styled(_fit(x, y).intercept, unit_of(y)),
    "predict": _predict,
    "where": _where,
    "find": _find,
    "if": _if,
    "all": lambda test: all(_tested(test)),
    "any": lambda test: any(_tested(test)),
    "sorted": _sorted,
    "cumulative": _cumulative,
    "previous": _previous,
    "round": _round,
    "sigfig": _sigfig,
    "scientific": _scientific,
    "fraction": lambda value: for_each(lambda each: fractional(as_number(each)), value),
    "money": _money,
    "number": _on_numbers(float),
    "abs": _on_numbers(abs, keeps_unit=True),
    "floor": _on_numbers(lambda value: math.floor(denoised(value)), keeps_unit=True),
    "mod": _on_numbers(lambda value, by: value - by * math.floor(denoised(value / by))),
    "sqrt": _on_numbers(math.sqrt),
    "log10": _on_numbers(math.log10),
    "sin": _on_numbers(lambda degrees: math.sin(math.radians(degrees))),
    "cos": _on_numbers(lambda degrees: math.cos(math.radians(degrees))),
    "same_groups": _same_groups,
    "places": lambda *values: _places(values),
}
