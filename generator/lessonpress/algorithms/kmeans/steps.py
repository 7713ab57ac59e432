"""k-means, a step at a time. The stepper shows students the paragraph around each `yield`."""

from collections.abc import Generator
from itertools import count
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lessonpress.kernel.distances import tie_limit

Numbers = NDArray[np.float64]
Groups = NDArray[np.intp]


class Step(NamedTuple):
    move: Literal["start", "assign", "update"]
    round: int
    centres: Numbers
    groups: Groups


def kmeans(points: "Points", start: Numbers, rounds: int | None) -> Generator[Step, None, None]:
    """Assign and update in turn, until no point changes group or the rounds run out."""

    # Start: place the centres. No point has a group yet.
    centres = start
    groups = points.ungrouped()
    yield Step("start", 0, centres, groups)

    for number in count(1):
        before = groups

        # Assign: each point joins its nearest centre.
        groups = points.nearest(centres)
        yield Step("assign", number, centres, groups)

        if (groups == before).all():
            return

        # Update: each centre moves to the mean of its points.
        centres = centres.copy()
        totals, sizes = points.add_up(groups, len(centres))
        for group, size in enumerate(sizes):
            if size > 0:  # An empty group keeps its centre.
                centres[group] = totals[group] / size
        yield Step("update", number, centres, groups)

        if number == rounds:
            return


class Points:
    """The work that touches every point. A large run has a faster way to do it."""

    def __init__(self, rows: Numbers, weights: Numbers) -> None:
        self.rows, self.weights = rows, weights

    def ungrouped(self) -> Groups:
        return np.full(len(self.rows), -1)

    def nearest(self, centres: Numbers) -> Groups:
        """A tie goes to the earlier letter."""
        groups: Groups = closest(squared_distances(self.rows, centres, self.weights)).argmax(axis=1)
        return groups

    def add_up(self, groups: Groups, k: int) -> tuple[Numbers, Groups]:
        """Each group's total in each column, and how many points it has."""
        totals = [np.bincount(groups, column, k) for column in self.rows.T]
        return np.array(totals, float).T, np.bincount(groups, minlength=k)


def squared_distances(points: Numbers, centres: Numbers, weights: Numbers) -> Numbers:
    """A row for each point and a column for each centre."""
    distances: Numbers = np.add.reduce(weights * (points[:, None] - centres) ** 2, axis=2)
    return distances


def closest(distances: Numbers) -> NDArray[np.bool_]:
    limit: Numbers = tie_limit(distances.min(axis=1, keepdims=True))
    return distances <= limit


def distances_to_own_centre(points: Numbers, step: Step, weights: Numbers) -> Numbers:
    """These are squared too. Their total is the inertia."""
    distances: Numbers = (weights * (points - step.centres[step.groups]) ** 2).sum(axis=1)
    return distances
