"""Choosing where the centres start.

Only `Random.random` is drawn on: it alone is the same in every Python, the browser's included.
"""

from collections import deque
from random import Random

import numpy as np

from lessonpress.algorithms.kmeans.steps import (
    Numbers,
    Points,
    distances_to_own_centre,
    kmeans,
    squared_distances,
)
from lessonpress.kernel.numbers import close
from lessonpress.kernel.settings import SettingError


def draw_start(points: Numbers, k: int, weights: Numbers, spread: bool, dice: Random) -> Numbers:
    """k different points. With `spread` (k-means++), far points are likelier to be drawn."""
    chosen: list[int] = []
    chances = np.ones(len(points))
    while len(chosen) < k:
        if not chances.any():
            fact = f"k is {k}, but the data has only {len(chosen)} different positions"
            raise SettingError(fact, "Lower k, or give the centres yourself.", "k")
        totals = chances.cumsum()
        chosen.append(int(np.searchsorted(totals, dice.random() * totals[-1], side="right")))
        gaps = squared_distances(points, points[chosen], weights).min(axis=1)
        chances = gaps if spread else np.sign(gaps)
    return points[chosen]


def best_start(
    points: Numbers, starts: list[Numbers], weights: Numbers, rounds: int | None
) -> Numbers:
    """The start that ends with the lowest inertia, or the first of several that do."""
    if len(starts) == 1:
        return starts[0]
    ends = (deque(kmeans(Points(points, weights), each, rounds), maxlen=1)[0] for each in starts)
    inertias = [float(distances_to_own_centre(points, end, weights).sum()) for end in ends]
    return next(starts[i] for i, inertia in enumerate(inertias) if close(inertia, min(inertias)))
