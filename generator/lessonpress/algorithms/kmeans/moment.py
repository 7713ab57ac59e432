"""One step of a run, with what follows from it. Every view reads from here."""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from lessonpress.algorithms.kmeans.steps import (
    Numbers,
    Step,
    closest,
    distances_to_own_centre,
    squared_distances,
)
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.numbers import point
from lessonpress.kernel.scatter import mention
from lessonpress.kernel.words import counted, letter, tell

_NAMED = 12


class Moment:
    def __init__(self, run: Run[Step], index: int) -> None:
        self.run, self.index, self.step = run, index, run.steps[index]
        self.data, self.words = run.data, run.words
        self.weights = np.array(run.settings["weights"], float)
        self.letters = [letter(group) for group in range(len(self.step.centres))]
        self.started = self.step.move != "start"

    @cached_property
    def points(self) -> Numbers:
        return np.array(self.data.rows, float)

    @cached_property
    def before(self) -> "Moment":
        return Moment(self.run, max(self.index - 1, 0))

    @cached_property
    def assignment(self) -> "Moment":
        """The assign step of this round. The start counts as part of round 1."""
        shift = {"start": 1, "assign": 0, "update": -1}[self.step.move]
        return Moment(self.run, self.index + shift) if shift else self

    @cached_property
    def distances(self) -> Numbers:
        return squared_distances(self.points, self.step.centres, self.weights)

    @cached_property
    def own_distances(self) -> Numbers:
        return distances_to_own_centre(self.points, self.step, self.weights)

    @cached_property
    def inertia(self) -> float:
        return float(self.own_distances.sum())

    @cached_property
    def members(self) -> list[list[int]]:
        groups = range(len(self.letters))
        return [np.flatnonzero(self.step.groups == group).tolist() for group in groups]

    @cached_property
    def switched(self) -> list[int]:
        """The rows whose group this step changed."""
        return np.flatnonzero(self.step.groups != self.before.step.groups).tolist()

    @cached_property
    def moves(self) -> list[float]:
        """How far this step moved each centre."""
        return list(map(math.dist, self.step.centres.tolist(), self.before.step.centres.tolist()))

    @cached_property
    def tied(self) -> list[int]:
        return np.flatnonzero(closest(self.distances).sum(axis=1) > 1).tolist()

    @property
    def settled(self) -> bool:
        return self.step.move == "assign" and not self.switched

    @property
    def last(self) -> bool:
        return self.index == len(self.run.steps) - 1

    @property
    def title(self) -> str:
        if not self.started:
            return tell("Start")
        move = tell("update") if self.updated else tell("assign")
        return f"{self.words['Round']} {self.step.round}: {move}"

    @property
    def when(self) -> str:
        """Ends a caption."""
        if not self.started:
            return tell("at the start")
        if self.settled:
            return tell("once settled")
        if self.updated:
            return tell("after {round} {number}", self.words, number=self.step.round)
        return tell("assigned in {round} {number}", self.words, number=self.step.round)

    def centre(self, group: int) -> str:
        return point(self.step.centres[group], given=self.step.round < 2 and not self.updated)

    @property
    def updated(self) -> bool:
        return self.step.move == "update"

    def names(self, rows: Sequence[int]) -> str:
        """For a table cell: `1, 2, 3`."""
        if len(rows) > _NAMED * 2:
            return counted(len(rows), "point", self.words)
        return ", ".join(map(self.data.name, rows)) or tell("none")

    def mention(self, rows: Sequence[int]) -> str:
        if not rows:
            return tell("no {points}", self.words)
        if len(rows) > _NAMED:
            return counted(len(rows), "point", self.words)
        return mention(self.data, rows, self.words)
