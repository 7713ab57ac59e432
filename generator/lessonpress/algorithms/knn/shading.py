"""Decision regions: the guess at every place in the picture."""

from collections.abc import Sequence
from functools import lru_cache

from lessonpress.algorithms.knn.settings import measured
from lessonpress.algorithms.knn.steps import classify
from lessonpress.kernel.axes import Axis
from lessonpress.kernel.data import Data
from lessonpress.kernel.distances import RULES, Place
from lessonpress.kernel.regions import group_regions, middles
from lessonpress.kernel.scene import Region
from lessonpress.kernel.settings import Settings

_CELL = 3
"""The side of a cell, in points on paper."""


def decision_regions(data: Data, settings: Settings, x: Axis, y: Axis) -> list[Region]:
    across, up = (middles(axis, round(axis.length / _CELL)) for axis in (x, y))
    places = [(a, b)[: len(data.columns)] for b in up for a in across]
    guesses = _guesses(
        tuple(measured(data, settings, places)),
        tuple(measured(data, settings, data.rows)),
        tuple(data.text[settings["label"]]),
        settings["k"],
        settings["distance"],
    )
    groups = [*map(settings["classes"].index, guesses)]
    cells = [groups[first : first + len(across)] for first in range(0, len(groups), len(across))]
    return group_regions(cells, x, y)


@lru_cache(4)
def _guesses(
    places: Sequence[Place], examples: Sequence[Place], labels: Sequence[str], k: int, rule: str
) -> list[str]:
    """Every step has the same ones, and dragging a new point does not change them."""
    return [classify(place, examples, labels, k, RULES[rule]) for place in places]
