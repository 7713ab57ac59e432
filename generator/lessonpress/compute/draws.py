"""The rows that a recipe makes from each seed."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from lessonpress.compute.data_rows import draw_clouds
from lessonpress.kernel.data import Data
from lessonpress.kernel.numbers import as_given
from lessonpress.kernel.scatter import FEW
from lessonpress.kernel.words import spelt_as
from lessonpress.problems import refuse
from lessonpress.spec.data_set import EVERY_COLUMN, DataSet, Recipe
from lessonpress.spec.located import Text
from lessonpress.spec.names import unknown

T = TypeVar("T")
_REDRAWS, _KEPT = 200, 0.6


class Draws:
    """Making one checks the recipe against the data."""

    def __init__(self, spec: DataSet, recipe: Recipe, data: Data) -> None:
        if spec.outcomes or not data.columns:
            hint = "Add 'trials' to draw outcomes by chance, or vary a column of numbers."
            raise refuse(recipe.place(), "this data set has nothing to vary", hint)
        self._spec, self._recipe, self._dice = spec, recipe, np.random.RandomState(0)
        self._given = np.array(data.rows, float)
        spans = _by_column(recipe.between, data, [-np.inf, np.inf])
        self._low, self._high = np.array(spans, float).reshape(-1, 2).T
        steps = _by_column(recipe.step, data, 0.0)
        places = [max(map(_places, column)) for column in zip(steps, *data.rows, strict=True)]
        self._places = max(places)
        self._unit = np.where(np.array(steps) > 0, steps, 10.0 ** -np.array(places))
        """What each column's values move by."""
        reach = np.floor(np.array(_by_column(recipe.vary, data, 0.0)) / self._unit + 1e-9)
        self._shuffled = np.arange(0 if recipe.shuffle is None else len(data.rows))
        if recipe.shuffle:
            self._shuffled = np.unique(recipe.shuffle) - 1
        self._order = np.arange(len(data.rows))
        self._check(reach)
        self._least = np.maximum(-reach, np.ceil((self._low - self._given) / self._unit - 1e-9))
        most = np.minimum(reach, np.floor((self._high - self._given) / self._unit + 1e-9))
        self._choices = np.maximum(most - self._least + 1, 0)
        self._least[self._choices == 0] = 0
        apart = spec.clouds or len(np.unique(self._given, axis=0)) == len(self._given)
        self._apart = bool(apart) and len(data.rows) <= FEW and len(data.columns) > 1

    def _check(self, reach: NDArray[np.float64]) -> None:
        recipe, count = self._recipe, len(self._given)
        if self._spec.clouds and recipe.vary:
            fact = "clouds are drawn afresh, so there is nothing to vary"
            raise refuse(recipe.place("vary"), fact, "Remove this line, and set their 'spread'.")
        moves = self._spec.clouds or reach.any() or recipe.shuffle is not None
        if reach.min(initial=0) < 0 or not moves:
            step = as_given(self._unit.min(initial=1))
            hint = f"Values move by their last digit, or by 'step': give 'vary: {step}' or more."
            raise refuse(recipe.place("vary"), "this recipe lets no value move", hint)
        if (self._low > self._high).any():
            fact = "this range is backwards"
            raise refuse(recipe.place("between"), fact, "Put the lowest first.")
        if self._shuffled.max(initial=0) >= count:
            fact = f"there is no row {self._shuffled.max() + 1}"
            raise refuse(recipe.place("shuffle"), fact, f"Use 1 to {count}.")

    def rows(self, seed: int, keeping: Sequence[Sequence[float]] = ()) -> list[list[float]]:
        """With `keeping`, which came from an earlier call, only some of its rows are drawn afresh.

        A row is drawn again while it is out of range, or would hide another on a small plot.
        """
        self._dice.seed(seed % 2**32)
        if not keeping:
            self._order[self._shuffled] = self._dice.permutation(self._shuffled)
        rows = self._draw()[self._order]
        if keeping:
            kept = self._dice.permutation(len(rows))[: int(len(rows) * _KEPT)]
            rows[kept] = np.array(keeping)[kept]
        for _ in range(_REDRAWS):
            outside = ((rows < self._low) | (rows > self._high)).any(axis=1)
            faulty = outside | self._repeats(rows)
            if not faulty.any():
                made: list[list[float]] = (rows + 0).tolist()  # Adding 0 turns -0.0 into 0.0.
                return made
            rows[faulty] = self._draw()[self._order][faulty]
        row = int(faulty.argmax())
        wanted = "within this range" if outside[row] else "apart from the other rows"
        hint = "Widen 'between', or let the values spread further."
        raise refuse(self._recipe.place("between"), f"row {row + 1} cannot be drawn {wanted}", hint)

    def _draw(self) -> NDArray[np.float64]:
        if self._spec.clouds:
            return np.array(draw_clouds(self._spec, self._dice), float)
        steps = self._least + np.floor(self._dice.random_sample(self._given.shape) * self._choices)
        moved: NDArray[np.float64] = self._given + steps * self._unit
        return moved.round(self._places)

    def _repeats(self, rows: NDArray[np.float64]) -> NDArray[np.bool_]:
        if not self._apart:
            return np.zeros(len(rows), bool)
        same = (rows[:, None] == rows).all(axis=2)
        repeats: NDArray[np.bool_] = same.sum(axis=1) > 1
        return repeats


def _by_column(typed: Mapping[Text, T], data: Data, otherwise: T) -> list[T]:
    values = {}
    for name, value in typed.items():
        if not (found := spelt_as(name, [*data.columns, EVERY_COLUMN])):
            raise unknown("column of numbers", name, data.columns)
        values[str(found)] = value
    return [values.get(name, values.get(EVERY_COLUMN, otherwise)) for name in data.columns]


def _places(value: float) -> int:
    return max(0, -int(Decimal(f"{value:.15g}").as_tuple().exponent))
