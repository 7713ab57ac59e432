"""Runs the k-means loop that students step through, on many points."""

from collections.abc import Iterator

import numpy as np

from lessonpress.algorithms.kmeans.steps import Numbers, kmeans
from lessonpress.compute.large.boxes import Boxes
from lessonpress.compute.large.many_points import ManyPoints
from lessonpress.compute.large.outcome import Round
from lessonpress.kernel.settings import Settings
from lessonpress.spec.large_run import MOST_ROUNDS


def rounds_of(boxes: Boxes, origin: Numbers, settings: Settings) -> Iterator[Round]:
    """`settings` are those of a k-means run, with its starting centres filled in."""
    start, xp = np.array(settings["centres"], float) - origin, boxes.back_end.xp
    points = ManyPoints(boxes, np.array(settings["weights"], float), len(start))
    steps = kmeans(points, start, settings["rounds"] or MOST_ROUNDS)
    before = next(steps)
    for assigned in steps:
        switched = int(xp.count_nonzero(assigned.groups != before.groups))
        before = next(steps, assigned)  # A round that settles has no update.
        _, sizes = points.add_up(before.groups, len(start))
        centres = (before.centres + origin).tolist()
        yield Round(switched, sizes.tolist(), centres, points.inertia(before.centres))
