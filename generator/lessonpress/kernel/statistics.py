"""Statistics as school textbooks find them. docs/expressions.md states each convention."""

import math
import statistics
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from lessonpress.kernel.numbers import MINUS, denoised, number

Numbers = Sequence[float]


class Fit(NamedTuple):
    slope: float
    intercept: float

    def at(self, x: float) -> float:
        return self.slope * x + self.intercept

    def __str__(self) -> str:
        """The slope has enough places for the line to be used far from the origin."""
        places = 2 - math.floor(math.log10(abs(self.slope))) if abs(self.slope) > 1e-9 else 2
        slope, intercept = number(self.slope, max(places, 2)), number(self.intercept)
        if slope == "0":
            return f"y = {intercept}"
        term = {"1": "", f"{MINUS}1": MINUS}.get(slope, slope)
        rest = f" {MINUS if self.intercept < 0 else '+'} {intercept.lstrip(MINUS)}"
        return f"y = {term}x{rest if intercept != '0' else ''}"


def halves(values: Numbers) -> tuple[list[float], list[float]]:
    """With an odd number of values, the median is in neither."""
    ordered = sorted(_at_least(2, values))
    return ordered[: len(ordered) // 2], ordered[(len(ordered) + 1) // 2 :]


def frequencies(values: Sequence[Any]) -> Counter[Any]:
    return Counter(denoised(each) if isinstance(each, float) else each for each in values)


def modes(values: Sequence[Any]) -> list[Any]:
    """All that are commonest. There is none if there are several values, and none repeats."""
    counts = frequencies(_at_least(1, values))
    most = max(counts.values())
    found = sorted(value for value, count in counts.items() if count == most)
    return [] if most == 1 and len(counts) > 1 else found


def best_fit(x: Numbers, y: Numbers) -> Fit:
    """By least squares."""
    _check_pairs(x, y, varying=[x])
    return Fit(*statistics.linear_regression(x, y))


def correlation(x: Numbers, y: Numbers) -> float:
    """Pearson's."""
    _check_pairs(x, y, varying=[x, y])
    return statistics.correlation(x, y)


def _check_pairs(x: Numbers, y: Numbers, varying: Sequence[Numbers]) -> None:
    if len(x) != len(y):
        raise ValueError(f"one column has {len(x)} rows and the other has {len(y)}")
    if any(len(frequencies(_at_least(2, each))) == 1 for each in varying):
        raise ValueError("a column has the same value in every row, so there is no trend to find")


def _at_least(count: int, values: Sequence[Any]) -> Sequence[Any]:
    if len(values) < count:
        raise ValueError(f"this needs {count} or more values, and there are {len(values)}")
    return values


MEASURES: dict[str, Callable[[Numbers], float]] = {
    "sum": math.fsum,
    "min": lambda values: min(_at_least(1, values)),
    "max": lambda values: max(_at_least(1, values)),
    "mean": lambda values: statistics.fmean(_at_least(1, values)),
    "median": lambda values: statistics.median(_at_least(1, values)),
    "range": lambda values: max(_at_least(1, values)) - min(values),
    "lower_quartile": lambda values: statistics.median(halves(values)[0]),
    "upper_quartile": lambda values: statistics.median(halves(values)[1]),
    "iqr": lambda values: MEASURES["upper_quartile"](values) - MEASURES["lower_quartile"](values),
    "population_sd": lambda values: statistics.pstdev(_at_least(1, values)),
    "sample_sd": lambda values: statistics.stdev(_at_least(2, values)),
}
"""Each gives one number, in the unit of its values."""
