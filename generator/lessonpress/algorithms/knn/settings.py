"""The settings of k-nearest neighbours, and how they start a run."""

from collections.abc import Generator, Iterable
from fractions import Fraction

from lessonpress.algorithms.knn.steps import Step, knn
from lessonpress.kernel.classes import LABEL, TEST, check_words, complete_classes
from lessonpress.kernel.data import Data
from lessonpress.kernel.distances import RULES, Place, gaps
from lessonpress.kernel.settings import (
    Column,
    OneOf,
    PerColumn,
    Positions,
    SettingError,
    Settings,
    Whole,
)

MOST_EXAMPLES, MOST_TESTED = 1000, 1000
SETTINGS = (
    LABEL,
    Whole(name="k", label="Neighbours to ask, k", least=1, most=MOST_EXAMPLES, default=3),
    Positions(name="new", label="New {points}", most=26),
    TEST,
    Column(name="by", label="Column of groups"),
    OneOf(name="distance", label="Distance", options=tuple(RULES), default="straight"),
    PerColumn(name="times", label="Multiply by"),
    OneOf(name="scaling", label="Scaling", options=("none", "range"), default="none"),
    OneOf(name="regions", label="Shading", options=("off", "on"), default="off"),
)


def complete(data: Data, settings: Settings) -> Settings:
    settings = complete_classes(data, settings)
    test, k = settings["test"], settings["k"]
    if not settings["new"] and not test:
        hint = "Add 'new: [[4, 5]]' for a point to guess, or 'test:' with a data set to score."
        raise SettingError("there is nothing to guess", hint)
    _check_sizes(data, test)
    if k > len(data.rows):
        fact = f"there are only {len(data.rows)} to ask, so k cannot be {k}"
        raise SettingError(fact, f"Give k from 1 to {len(data.rows)}.", "k")
    if settings["by"]:
        _check_groups(data, test, settings["by"])
    if settings["regions"] == "on" and len(data.columns) > 2:
        fact = f"regions cannot be drawn for {len(data.columns)} columns of numbers"
        raise SettingError(fact, "Use one or two columns, or remove 'regions'.", "regions")
    times = settings["times"] or [1.0] * len(data.columns)
    if not any(times):
        raise SettingError("every column is multiplied by 0", "Make one above 0.", "times")
    return {**settings, "new": settings["new"] or [], "times": times}


def steps(data: Data, settings: Settings) -> Generator[Step, None, None]:
    test, rule = settings["test"], RULES[settings["distance"]]
    examples, new, held_out = (
        measured(data, settings, rows)
        for rows in (data.rows, settings["new"], test.rows if test else [])
    )
    return knn(examples, data.text[settings["label"]], new, held_out, settings["k"], rule)


def ranges(data: Data) -> list[Fraction]:
    """Of the examples alone, so that a new point has no say in how it is measured."""
    columns = list(zip(*data.rows, strict=True))
    return gaps([*map(max, columns)], [*map(min, columns)])


def measured(data: Data, settings: Settings, places: Iterable[Place]) -> list[Place]:
    """Those places in the units in which they are compared, measured from the first example."""
    factors = settings["times"]
    if settings["scaling"] == "range":
        # A multiplier is in the range too, so it cancels. A column that never varies is ignored.
        spans = zip(factors, ranges(data), strict=True)
        factors = [1 / float(span) if times and span else 0 for times, span in spans]
    origin = data.rows[0]
    return [
        tuple((at - zero) * by for at, zero, by in zip(place, origin, factors, strict=True))
        for place in places
    ]


def _check_sizes(data: Data, test: Data | None) -> None:
    if (count := len(data.rows)) > MOST_EXAMPLES:
        fact = f"this run has {count:,} examples, over the limit of {MOST_EXAMPLES:,}"
        raise SettingError(fact, "Use a smaller data set.")
    if test and (count := len(test.rows)) > MOST_TESTED:
        fact = f"this run has {count:,} held-out rows, over the limit of {MOST_TESTED:,}"
        raise SettingError(fact, "Use a smaller data set.", "test")


def _check_groups(data: Data, test: Data | None, by: str) -> None:
    check_words(data, by, "by")
    if not test or by not in test.text:
        hint = f"Under 'test', name a data set that has '{by}' too."
        raise SettingError(f"there are no held-out rows to score by '{by}'", hint, "by")
    check_words(test, by, "by")
