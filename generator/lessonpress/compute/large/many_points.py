"""The work of k-means that touches every point, made fast, over the array API.

Most boxes lie wholly on one centre's side of every border, so their points need no look.
The points stay on the device. The centres, and all else that is small, stay in NumPy's float64.
"""

from typing import Any

import numpy as np

from lessonpress.algorithms.kmeans.steps import Groups, Numbers, Points
from lessonpress.compute.large.boxes import Boxes

_NOISE = 2.0**-48
"""A few times the rounding error of a score, as a share of its size."""


class ManyPoints(Points):
    """Its groups are in the order of the boxes, and it adds up those that it found last."""

    def __init__(self, boxes: Boxes, weights: Numbers, k: int) -> None:
        self.weights, self._boxes, self._back_end = weights, boxes, boxes.back_end
        self._xp, self._device = boxes.back_end.xp, boxes.back_end.device
        self._squares = float(weights @ boxes.squares)
        self._ranks = self._xp.arange(k, 0, -1, dtype=self._xp.int8, device=self._device)[:, None]
        self._totals = np.zeros((k, len(boxes.points)))

    def ungrouped(self) -> Any:
        return self._xp.full((self._boxes.count,), -1, dtype=self._xp.int8, device=self._device)

    def nearest(self, centres: Numbers) -> Any:
        xp, boxes, scoring = self._xp, self._boxes, self._scoring(centres)
        owners, whole = self._owners(scoring)
        self._totals = ((owners == np.arange(len(centres))[:, None]) & whole) @ boxes.totals.T
        groups = xp.empty(boxes.points.shape[1:], dtype=xp.int8, device=self._device)
        groups[...] = xp.asarray(owners.astype(np.int8), device=self._device)[:, None]

        split = xp.asarray(np.flatnonzero(~whole), device=self._device)
        at_once = self._back_end.cells // (self._back_end.box * max(scoring.shape))
        for first in range(0, len(split), at_once):
            some = split[first : first + at_once]
            groups[some] = self._one_by_one(xp.take(boxes.points, some, axis=1), scoring)
        return xp.reshape(groups, (-1,))[: boxes.count]

    def add_up(self, groups: Any, k: int) -> tuple[Numbers, Groups]:
        return self._totals[:, :-1], self._totals[:, -1].astype(np.intp)

    def inertia(self, centres: Numbers) -> float:
        """From the groups' totals, with no pass over the points."""
        totals, sizes = self._totals[:, :-1], self._totals[:, -1:]
        rest = (centres * (sizes * centres - 2 * totals)) @ self.weights
        return max(self._squares + float(rest.sum()), 0.0)

    def _scoring(self, centres: Numbers) -> Numbers:
        """Times a point, it gives a score for each centre. The nearest has the lowest.

        |p − c|² is |p|² − 2p·c + |c|², and the first term is the same for every centre.
        A whisker more for each later letter gives a tie to the earlier one.
        """
        lengths = centres**2 @ self.weights
        whisker = _NOISE * (lengths.min() + 9 * self._squares / self._boxes.count)
        constants = lengths + whisker * np.arange(len(centres))
        return np.column_stack([-2 * centres * self.weights, constants])

    def _owners(self, scoring: Numbers) -> tuple[Groups, Any]:
        """The centre nearest to each box's middle, and whether it is nearest to all of the box."""
        scores = scoring @ self._boxes.middles
        owners = scores.argmin(axis=0)
        slopes = np.abs(scoring.T[:, :, None] - scoring.T[:, None, :])
        leads = scores - scores.min(axis=0)
        for slope, reach in zip(slopes[:-1], self._boxes.reaches, strict=False):
            leads -= slope.take(owners, axis=1) * reach
        return owners, (leads <= 0).sum(axis=0) == 1

    def _one_by_one(self, boxes: Any, scoring: Numbers) -> Any:
        """The group of each point in those boxes. It adds them to the totals."""
        xp, points = self._xp, self._xp.reshape(boxes, (len(boxes), -1))
        scores = self._back_end.put(scoring) @ points
        # On a CPU, argmin takes several times as long as these two reductions.
        lowest = xp.astype(scores == xp.min(scores, axis=0), xp.int8)
        ranks = xp.max(lowest * self._ranks, axis=0)
        members = xp.astype(ranks == self._ranks, points.dtype)
        self._totals += self._back_end.fetch(members @ points.T)
        return xp.reshape(len(scoring) - ranks, boxes.shape[1:])
