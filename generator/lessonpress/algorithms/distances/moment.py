"""One step of a run, with the phrases that every view of it needs."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import compress

from lessonpress.algorithms.distances.steps import Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.distances import gaps
from lessonpress.kernel.numbers import close, exact, number
from lessonpress.kernel.words import capital, listed, tell

_EXACT = 8
"""The most decimal places of a length that is not rounded."""


@dataclass(frozen=True)
class Moment:
    run: Run[Step]
    index: int

    @property
    def step(self) -> Step:
        return self.run.steps[self.index]

    @property
    def rules(self) -> list[str]:
        return list(self.step.distances)

    @property
    def rows(self) -> range:
        return range(len(self.run.data.rows))

    @property
    def by_ruler(self) -> bool:
        return bool(self.run.settings["method"] == "measure")

    @property
    def agreed(self) -> bool:
        """Whether some place is nearest by every rule."""
        return bool(set(self.rows).intersection(*self.step.nearest.values()))

    def name(self, row: int) -> str:
        data = self.run.data
        return data.name(row) if data.names else f"{self.run.words['point']} {data.name(row)}"

    def heading(self, rule: str) -> str:
        return capital(self.run.words[rule])

    def nearest(self, rule: str) -> str:
        return listed(map(self.name, self.step.nearest[rule]))

    def trip(self, row: int) -> list[Fraction]:
        return gaps(self.run.settings["start"], self.run.data.rows[row])

    def directions(self, row: int) -> str:
        """`4 left and 3 up`"""
        (x, y), (to_x, to_y) = self.run.settings["start"], self.run.data.rows[row]
        across, up = map(exact, self.trip(row))
        legs = [
            tell("{far} left", far=across) if to_x < x else tell("{far} right", far=across),
            tell("{far} down", far=up) if to_y < y else tell("{far} up", far=up),
        ]
        return listed(compress(legs, self.trip(row))) or tell("0 away")

    def length(self, rule: str, row: int) -> str:
        """In full if it is exact. Otherwise a ruler reads to a tenth."""
        distance = self.step.distances[rule][row]
        return number(distance, _EXACT if self.is_exact(rule, row) else self.by_ruler or None)

    def is_exact(self, rule: str, row: int) -> bool:
        distance = self.step.distances[rule][row]
        return close(distance, round(distance, _EXACT))

    def shortest(self, rule: str) -> str:
        nearest = self.step.nearest[rule]
        return f"{self.nearest(rule)} ({self.length(rule, nearest[0])})" if nearest else "–"
