"""What a large run found, in plain values, so that reading it from the cache needs no NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from lessonpress.kernel.axes import Axis
from lessonpress.kernel.data import Data
from lessonpress.kernel.words import Words, letter

Centres = Sequence[Sequence[float]]


@dataclass(frozen=True)
class Round:
    switched: int
    """How many points changed group. In round 1, all of them do."""
    sizes: Sequence[int]
    centres: Centres
    inertia: float


@dataclass(frozen=True)
class Outcome:
    """Of one of its runs."""

    weights: Sequence[float]
    path: Sequence[Centres]
    """The centres that each round assigned to, and so the start first."""
    rounds: Sequence[Round]
    words: Words
    library: str
    processor: str
    precision: str

    @property
    def end(self) -> Round:
        return self.rounds[-1]

    @property
    def settled(self) -> bool:
        return not self.end.switched

    @property
    def letters(self) -> list[str]:
        return [letter(group) for group in range(len(self.end.sizes))]

    def facts(self, data: Data) -> dict[str, Any]:
        def state(now: Round) -> dict[str, Any]:
            return {
                "centres": dict(zip(self.letters, map(data.position, now.centres), strict=True)),
                "sizes": dict(zip(self.letters, now.sizes, strict=True)),
                "inertia": now.inertia,
                "switched": now.switched,
            }

        def after_round(number: int) -> dict[str, Any]:
            count = len(self.rounds)
            if number < 1 or (number > count and not self.settled):
                raise ValueError(f"there is no round {number}: this run has 1 to {count}")
            return state(self.rounds[min(number, count) - 1])

        return state(self.end) | {
            "rounds": len(self.rounds),
            "settled": self.settled,
            "weights": dict(zip(data.columns, self.weights, strict=True)),
            "round": after_round,
        }


@dataclass(frozen=True)
class Density:
    x: Axis
    y: Axis
    counts: Sequence[Sequence[int]]
    """Of the points in each cell, in rows from the bottom up."""
