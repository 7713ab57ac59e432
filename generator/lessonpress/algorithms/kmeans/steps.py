"""k-means, a step at a time. The stepper shows students the paragraph around each `yield`."""

from collections.abc import Generator
from itertools import count
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
Groups = NDArray[np.intp]


class Step(NamedTuple):
    move: Literal["start", "assign", "update"]
    round: int
    centres: Numbers
    groups: Groups


def kmeans(
    points: Numbers, start: Numbers, weights: Numbers, rounds: int | None
) -> Generator[Step, None, None]:
    """Assign and update in turn, until no point changes group or the rounds run out."""

    # Start: place the centres. No point has a group yet.
    centres = start
    groups = np.full(len(points), -1)
    yield Step("start", 0, centres, groups)

    for number in count(1):
        before = groups

        # Assign: each point joins its nearest centre.
        distances = squared_distances(points, centres, weights)
        groups = nearest(distances)
        yield Step("assign", number, centres, groups)

        if np.array_equal(groups, before):
            return

        # Update: each centre moves to the mean of its points.
        centres = centres.copy()
        for group in range(len(centres)):
            members = points[groups == group]
            if len(members) > 0:  # An empty group keeps its centre.
                centres[group] = members.mean(axis=0)
        yield Step("update", number, centres, groups)

        if number == rounds:
            return


def squared_distances(points: Numbers, centres: Numbers, weights: Numbers) -> Numbers:
    """A row for each point and a column for each centre."""
    distances = np.empty((len(points), len(centres)))
    for column, centre in enumerate(centres):
        np.add.reduce(weights * (points - centre) ** 2, axis=1, out=distances[:, column])
    return distances


def nearest(distances: Numbers) -> Groups:
    """A tie goes to the earlier letter."""
    groups: Groups = closest(distances).argmax(axis=1)
    return groups


def closest(distances: Numbers) -> NDArray[np.bool_]:
    """0.2 is as far from 0.1 as from 0.3, though a computer's decimals differ by a whisker."""
    smallest: Numbers = distances.min(axis=1, keepdims=True)
    return distances <= smallest * (1 + 1e-9) + 1e-22


def distances_to_own_centre(points: Numbers, step: Step, weights: Numbers) -> Numbers:
    """These are squared too. Their total is the inertia."""
    distances: Numbers = (weights * (points - step.centres[step.groups]) ** 2).sum(axis=1)
    return distances
