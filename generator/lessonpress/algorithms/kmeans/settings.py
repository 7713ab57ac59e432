"""The settings of k-means, and how they start a run."""

from collections.abc import Generator
from random import Random

import numpy as np

from lessonpress.algorithms.kmeans.starts import best_start, draw_start
from lessonpress.algorithms.kmeans.steps import Points, Step, kmeans
from lessonpress.kernel.data import Data
from lessonpress.kernel.settings import OneOf, PerColumn, Positions, SettingError, Settings, Whole

_DRAWN = ("centres",)
_MOST_DISTANCES = 1_000_000
"""In a round of every try together. At this size a run takes seconds."""
SETTINGS = (
    PerColumn(name="weights", label="Weight"),
    Positions(
        name="centres", label="Starting {centres}", most=26, replaces=("k", "start", "tries")
    ),
    Whole(name="k", label="Number of {groups}, k", least=1, most=26, replaces=_DRAWN),
    OneOf(name="start", label="Way to start", options=("kmeans++", "random"), replaces=_DRAWN),
    Whole(name="seed", label="Random seed", least=0, most=2**32 - 1, default=1, replaces=_DRAWN),
    Whole(name="tries", label="Starts to try", least=1, most=200, replaces=_DRAWN),
    Whole(name="rounds", label="Most {rounds}", least=1, most=1000),
)


def complete(data: Data, settings: Settings) -> Settings:
    if not data.columns:
        raise SettingError("k-means needs a column of numbers", "Use another data set.")
    weights = settings["weights"] or [1.0] * len(data.columns)
    if not any(weights):
        raise SettingError("every weight is 0", "Give one column a weight above 0.", "weights")
    filled = {"weights": weights, "start": settings["start"] or "kmeans++"}
    filled = {**settings, **filled, "tries": settings["tries"] or 1}
    _check_size(data, filled)
    if settings["centres"]:
        _check_given_centres(settings)
    else:
        filled["centres"] = _drawn_centres(data, filled)
    return filled | {"k": len(filled["centres"])}


def steps(data: Data, settings: Settings) -> Generator[Step, None, None]:
    points = Points(np.array(data.rows, float), np.array(settings["weights"], float))
    return kmeans(points, np.array(settings["centres"], float), settings["rounds"])


def _check_size(data: Data, settings: Settings) -> None:
    k, tries = len(settings["centres"] or ()) or settings["k"] or 1, settings["tries"]
    if len(data.rows) * k * tries > _MOST_DISTANCES:
        sizes = f"{len(data.rows):,} × {k} × {tries}"
        fact = f"points × k × tries is {sizes}, which is over the limit of {_MOST_DISTANCES:,}"
        hint = "Lower one of them. For more points, see docs/large-runs.md."
        raise SettingError(fact, hint, "tries" if tries > 1 else "k")


def _check_given_centres(settings: Settings) -> None:
    given = len(settings["centres"])
    if settings["k"] not in (None, given):
        fact = f"k is {settings['k']}, but {given} centres are given"
        raise SettingError(fact, "Leave k out, or give that many centres.", "k")
    for name in ("start", "tries"):
        if settings[name] is not None:
            fact = f"'{name}' is for drawing centres, but this run gives its own"
            raise SettingError(fact, f"Remove '{name}', or replace 'centres' with 'k'.", name)


def _drawn_centres(data: Data, settings: Settings) -> list[list[float]]:
    if settings["k"] is None:
        hint = "Add 'k: 2' to draw the centres, or 'centres: [[1, 2], [9, 7]]' to give them."
        raise SettingError("k-means needs either k or its starting centres", hint)
    points, weights = np.array(data.rows, float), np.array(settings["weights"], float)
    dice, spread = Random(settings["seed"]), settings["start"] == "kmeans++"
    starts = [
        draw_start(points, settings["k"], weights, spread, dice) for _ in range(settings["tries"])
    ]
    centres: list[list[float]] = best_start(points, starts, weights, settings["rounds"]).tolist()
    return centres
