"""Searches seeds for data that meets a recipe's constraints and the lesson's claims."""

import time
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from lessonpress.compute.data_rows import draw_trials
from lessonpress.compute.datasets import Loaded
from lessonpress.compute.scope import Scope
from lessonpress.kernel.data import Data
from lessonpress.problems import ProblemError, refuse
from lessonpress.sources import digest
from lessonpress.spec.data_set import DataSet, Recipe
from lessonpress.spec.located import Text

if TYPE_CHECKING:
    from lessonpress.compute.draws import Draws

MOST_TRIES, MOST_ROWS_TRIED, MOST_SECONDS = 5000, 1_000_000, 20
_FRESH_EVERY = 250


@dataclass(frozen=True)
class Condition:
    check: Text
    named: str
    """As a message calls it."""
    runs: Sequence[str]
    key: str
    """Of all that it uses."""


def cheapest_first(conditions: Iterable[Condition]) -> list[Condition]:
    """In their own order, except that one comes up as soon as the runs that it needs are made."""
    listed = list(conditions)
    runs = list(dict.fromkeys(run for each in listed for run in each.runs))
    return sorted(listed, key=lambda each: max(map(runs.index, each.runs), default=-1))


@dataclass(frozen=True)
class Search:
    name: str
    spec: DataSet
    recipe: Recipe
    given: Loaded
    conditions: Sequence[Condition]

    def check(self) -> int:
        """Raises if the recipe cannot make rows at all. Otherwise, how many it makes."""
        return len(self._draw(self.spec.seed, ()).rows)

    @cached_property
    def _draws(self) -> "Draws":
        from lessonpress.compute.draws import Draws  # An edit to prose must not import numpy.

        return Draws(self.spec, self.recipe, self.given.data)

    def _draw(self, seed: int, keeping: Sequence[Sequence[float]]) -> Data:
        if self.given.space:
            return draw_trials(self.spec, self.given.space, seed)
        return replace(self.given.data, rows=self._draws.rows(seed, keeping))

    def first_fit(
        self, seed: int, scope: Scope, taken: Collection[Data] = ()
    ) -> tuple[Loaded, int]:
        """The first data from `seed` on that fits and whose rows are not `taken`, and its seed.

        Most seeds redraw only part of the best data so far, which meets many conditions together
        far sooner than luck alone. Now and then it starts afresh, in case that was a dead end.
        """
        rows, uncached = len(self.given.data.rows), scope.uncached()
        reached, nearest = Counter[int](), dict[int, Loaded]()
        deadline = time.monotonic() + MOST_SECONDS
        best: Sequence[Sequence[float]] = ()
        most_met = 1
        for tried in range(seed, seed + min(MOST_TRIES, MOST_ROWS_TRIED // rows)):
            if (tried - seed) % _FRESH_EVERY == 0:
                best, most_met = (), 1
            data = self._draw(tried, best)
            key = digest(f"{self.given.key} {data.rows} {data.text}".encode())
            loaded = replace(self.given, data=data, key=key)
            met = self._met(uncached.on(self.name, loaded))
            if met == len(self.conditions) and data not in taken:
                return loaded, tried
            if most_met <= met < len(self.conditions):
                best, most_met = data.rows, met
            reached[met] += 1
            nearest[met] = loaded
            if time.monotonic() > deadline:
                break
        raise self._failure(reached, uncached.on(self.name, nearest[max(reached)]), len(taken))

    def _met(self, scope: Scope) -> int:
        """How many conditions hold before the first that does not."""
        for index, condition in enumerate(self.conditions):
            try:
                check = condition.check
                if scope.evaluate(check, check.place, explain=False).value is not True:
                    return index
            except ProblemError:
                return index
        return len(self.conditions)

    def _failure(self, reached: Counter[int], nearest: Scope, found: int) -> ProblemError:
        furthest, tries = max(reached), f"{reached.total():,} tries"
        if furthest == len(self.conditions):
            fact = f"'{self.name}' has no more versions: {tries} only repeated the {found} so far"
            return refuse(self.recipe.place(), fact, "Let the values vary more, or ask for fewer.")
        condition = self.conditions[furthest]
        fact = f"no data for '{self.name}' meets {condition.named}, in {tries}"
        if furthest:
            fact += f", though {reached[furthest]:,} met each condition before it"
        try:
            compared = nearest.evaluate(condition.check, condition.check.place).compared
        except ProblemError as error:
            compared = [each.fact for each in error.problems]
        if compared:
            fact += "\n    ".join([". In the last of them:", *compared])
        hint = "Loosen it, or change the recipe so that such data is likelier."
        return refuse(condition.check.place, fact, hint)
