"""The settings of a network, and the mistakes that students make in working one by hand."""

from dataclasses import dataclass
from random import Random
from typing import Any

from lessonpress.algorithms.network.steps import Step
from lessonpress.kernel.algorithm import Mistake
from lessonpress.kernel.classes import LABEL, class_numbers, complete_classes
from lessonpress.kernel.data import Data
from lessonpress.kernel.settings import Number, OneOf, Setting, SettingError, Settings, Whole

MOST_HIDDEN, MOST_ROWS, LARGEST = 8, 1000, 100
_FIRST_BIAS = 0.5
"""Above 0, since a unit that gives 0 for every row can never learn."""
_WEIGHT = Number(name="a weight", label="", least=-LARGEST, most=LARGEST)


@dataclass(frozen=True, kw_only=True)
class Weights(Setting):
    ADJUSTABLE = False

    def read(self, typed: Any, data: Data) -> list[list[float]]:
        rows = typed if isinstance(typed, list) else []
        lengths = [len(row) if isinstance(row, list) else 0 for row in rows]
        if len(rows) > MOST_HIDDEN + 1 or lengths != _row_lengths(len(rows) - 1):
            fact = f"weights needs a row for each of up to {MOST_HIDDEN} hidden units, and one more"
            hint = (
                "Give each hidden unit two weights and a bias, and then the output its weights "
                "and bias, like [[1, 1, 0], [1, 1, -1], [1, -2, 0]]."
            )
            raise SettingError(fact, hint, typed)
        return [[_WEIGHT.read(each, data) for each in row] for row in rows]


SETTINGS = (
    LABEL,
    Whole(name="hidden", label="Hidden units", least=0, most=MOST_HIDDEN, replaces=("weights",)),
    OneOf(name="activation", label="Activation", default="ReLU", options=("ReLU", "none")),
    Whole(name="seed", label="Random start", default=1, least=0, most=10**9, replaces=("weights",)),
    Weights(name="weights", label="Starting weights", replaces=("hidden",)),
    Number(name="rate", label="Learning rate", default=0.1, least=0, most=100),
    Whole(name="epochs", label="{Epochs}", default=200, least=0, most=5000),
)


def complete(data: Data, settings: Settings) -> Settings:
    _check_inputs(data)
    found = complete_classes(data, {**settings, "test": None})
    settings = {**settings, "label": found["label"], "classes": found["classes"]}
    if (count := len(settings["classes"])) != 2:
        fact = f"this network tells two classes apart, and '{settings['label']}' has {count}"
        raise SettingError(fact, "Keep the rows of exactly two classes.", "label")
    hidden, given = settings["hidden"], settings["weights"]
    if given and hidden not in (None, len(given) - 1):
        fact = f"hidden is {hidden}, but the weights are for {len(given) - 1}"
        raise SettingError(fact, "Leave 'hidden' out.", "hidden")
    weights = given or _drawn(4 if hidden is None else hidden, settings["seed"])
    targets = class_numbers(data, settings)
    return {**settings, "hidden": len(weights) - 1, "weights": weights, "targets": targets}


def _check_inputs(data: Data) -> None:
    if len(data.columns) != 2:
        fact = f"this network takes two columns of numbers, not {len(data.columns)}"
        raise SettingError(fact, "Choose two with 'columns', and list the classes under 'text'.")
    if len(data.rows) > MOST_ROWS:
        fact = f"this network trains on up to {MOST_ROWS:,} rows, not {len(data.rows):,}"
        raise SettingError(fact, "Use fewer rows.")
    if any(abs(value) > LARGEST for row in data.rows for value in row):
        fact = f"this network takes inputs from -{LARGEST} to {LARGEST}"
        raise SettingError(fact, "Divide the columns down with 'add'. It learns best near 1.")


def _row_lengths(hidden: int) -> list[int]:
    return [3] * hidden + [(hidden or 2) + 1]


def _drawn(hidden: int, seed: int) -> list[list[float]]:
    """Not by torch, so that a seed means the same in every version. Two places suit hand work."""
    dice = Random(seed)
    weights = [
        [round(2 * dice.random() - 1, 2) for _ in range(n - 1)] for n in _row_lengths(hidden)
    ]
    return [[*row, _FIRST_BIAS] for row in weights]


def _by_hand(settings: Settings, **wrong: Any) -> Settings:
    """Nobody trains a network by hand, so these mistakes are made only in a run with no epochs."""
    return {} if settings["epochs"] else wrong


MISTAKES: tuple[Mistake[Step], ...] = (
    Mistake(
        name="no_bend",
        did="Let a hidden unit pass on a negative total",
        feedback="It looks as if you skipped ReLU. A hidden unit whose total is negative gives 0.",
        settings=lambda settings: _by_hand(settings, activation="none"),
    ),
    Mistake(
        name="no_bias",
        did="Left out the biases",
        feedback="It looks as if you left out a bias. Each unit adds its own to its total.",
        settings=lambda settings: _by_hand(
            settings, weights=[[*row[:-1], 0.0] for row in settings["weights"]]
        ),
    ),
)
