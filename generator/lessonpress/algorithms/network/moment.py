"""The network as it stands at one step. This works from its recorded weights, with no torch."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from lessonpress.algorithms.network.steps import OUT_OF_CONTROL, Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.classes import Score, score
from lessonpress.kernel.words import tell

BELOW, ABOVE = 0.495, 0.505
"""An output between these rounds to 0.5, and chooses neither class."""
Unit = Sequence[float]
"""Its weights, and then its bias."""


def total(unit: Unit, inputs: Sequence[float]) -> float:
    return sum(w * x for w, x in zip(unit[:-1], inputs, strict=True)) + unit[-1]


@dataclass(frozen=True)
class Moment:
    run: Run[Step]
    index: int

    @property
    def epoch(self) -> int:
        return int(self.run.steps[self.index]["epoch"])

    @property
    def loss(self) -> float:
        return float(self.run.steps[self.index]["loss"])

    @property
    def diverged(self) -> bool:
        return self.epoch > 0 and self.loss > OUT_OF_CONTROL

    @property
    def weights(self) -> Sequence[Unit]:
        """The hidden units, and then the output."""
        units: Sequence[Unit] = self.run.steps[self.index]["weights"]
        return units

    @property
    def gradients(self) -> Sequence[Unit]:
        units: Sequence[Unit] = self.run.steps[self.index]["gradients"]
        return units

    @property
    def bends(self) -> bool:
        return bool(self.run.settings["activation"] == "ReLU")

    @property
    def names(self) -> list[str]:
        """Of the hidden units."""
        return [f"H{number}" for number in range(1, len(self.weights))]

    @property
    def when(self) -> str:
        if not self.epoch:
            return tell("before training")
        return tell("after {epoch} {number}", {**self.run.words, "number": str(self.epoch)})

    def hidden(self, inputs: Sequence[float]) -> list[float]:
        totals = [total(unit, inputs) for unit in self.weights[:-1]]
        return [max(each, 0.0) for each in totals] if self.bends else totals

    def output(self, inputs: Sequence[float]) -> float:
        return total(self.weights[-1], self.hidden(inputs) or inputs)

    @cached_property
    def outputs(self) -> list[float]:
        return [self.output(row) for row in self.run.data.rows]

    @cached_property
    def choices(self) -> list[int | None]:
        """Each row's class, if the network chooses one."""
        outputs = (round(each, 9) for each in self.outputs)
        return [0 if each < BELOW else 1 if each >= ABOVE else None for each in outputs]

    @property
    def answers(self) -> list[str]:
        classes = self.run.settings["classes"]
        return [tell("undecided") if each is None else classes[each] for each in self.choices]

    @property
    def score(self) -> Score:
        return score(self.run.settings["targets"], self.choices)
