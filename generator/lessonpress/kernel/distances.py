"""Rules for how far apart two places are, and for which of several is nearest."""

import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Any

from lessonpress.kernel.numbers import as_fraction

Place = Sequence[float]


def gaps(first: Place, second: Place) -> list[Fraction]:
    """How far apart they are in each column, exactly: 1000.3 is 0.1 from 1000.2."""
    return [abs(as_fraction(a) - as_fraction(b)) for a, b in zip(first, second, strict=True)]


def grid(first: Place, second: Place) -> float:
    """Across and then up, as along streets."""
    return sum(abs(a - b) for a, b in zip(first, second, strict=True))


def straight(first: Place, second: Place) -> float:
    """As a bird flies."""
    return math.dist(first, second)


RULES: dict[str, Callable[[Place, Place], float]] = {"grid": grid, "straight": straight}


def tie_limit(distance: Any) -> Any:
    """The most that counts as the same distance, squared or not. It takes an array too.

    0.2 is as far from 0.1 as from 0.3, though a computer's decimals differ by a whisker.
    """
    return distance * (1 + 1e-9) + 1e-22


def ranks(distances: Sequence[float]) -> list[list[int]]:
    """Their indices from nearest to farthest. Those that tie share a list, earliest first."""
    found: list[list[int]] = []
    limit = -math.inf
    for index in sorted(range(len(distances)), key=distances.__getitem__):
        if distances[index] > limit:
            found.append([])
            limit = tie_limit(distances[index])
        found[-1].append(index)
    return [sorted(tied) for tied in found]


def nearest_first(distances: Iterable[float]) -> list[int]:
    """Their indices in order. A tie goes to the earlier."""
    return [index for tied in ranks(list(distances)) for index in tied]
