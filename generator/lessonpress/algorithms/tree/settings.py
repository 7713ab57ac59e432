"""The settings of a decision tree, and how they start a run."""

from collections.abc import Generator

from lessonpress.algorithms.tree.steps import Cost, Examples, Step, grow, impurity, mistakes
from lessonpress.kernel.classes import LABEL, TEST, class_numbers, complete_classes
from lessonpress.kernel.data import Data
from lessonpress.kernel.settings import OneOf, SettingError, Settings, Whole

COSTS: dict[str, Cost] = {"count": mistakes, "gini": impurity}
MOST_VALUES = 100_000
SETTINGS = (
    LABEL,
    TEST,
    Whole(name="depth", label="Depth: most questions in a row", least=0, most=8, default=3),
    OneOf(name="rule", label="Rule for the best question", options=tuple(COSTS), default="count"),
    OneOf(name="show", label="{Points} to show", options=("training", "new"), default="training"),
)


def complete(data: Data, settings: Settings) -> Settings:
    """The mistakes change what this adds."""
    if (count := len(data.rows) * len(data.columns)) > MOST_VALUES:
        fact = f"a tree learns from up to {MOST_VALUES:,} numbers, not {count:,}"
        raise SettingError(fact, "Use fewer rows or fewer columns.")
    if settings["show"] == "new" and not settings["test"]:
        raise no_new_rows("show")
    cost = COSTS[settings["rule"]]
    added = {"total": cost, "choose_by": cost, "swapped": False, "scores_training": False}
    return {**complete_classes(data, settings), **added}


def no_new_rows(culprit: str | None = None) -> SettingError:
    return SettingError("this run has no new rows", "Add 'test:' and a data set.", culprit)


def examples(data: Data, settings: Settings) -> Examples:
    return Examples(data.rows, class_numbers(data, settings), len(settings["classes"]))


def steps(data: Data, settings: Settings) -> Generator[Step, None, None]:
    return grow(examples(data, settings), settings["depth"], COSTS[settings["rule"]])
