"""Ways in which students get k-means wrong, as variations that can be run."""

from collections.abc import Generator

import numpy as np

from lessonpress.algorithms.kmeans.settings import steps
from lessonpress.algorithms.kmeans.steps import Step
from lessonpress.kernel.algorithm import Mistake
from lessonpress.kernel.data import Data
from lessonpress.kernel.settings import Settings


def _summing(data: Data, settings: Settings) -> Generator[Step, None, None]:
    """The groups are right, but each updated centre is its group's total."""
    points, centres = np.array(data.rows, float), np.array(settings["centres"], float)
    for step in steps(data, settings):
        if step.move == "update":
            centres = centres.copy()
            for group in np.unique(step.groups):
                centres[group] = points[step.groups == group].sum(axis=0)
        yield step._replace(centres=centres)


MISTAKES: tuple[Mistake[Step], ...] = (
    Mistake(
        name="summing",
        did="Added the values, but did not divide by the number of {points}",
        feedback="It looks as if you added the values and stopped there. For a mean, divide each "
        "total by the number of {points} in the {group}.",
        steps=_summing,
    ),
    Mistake(
        name="unweighted",
        did="Ignored the weight",
        feedback="It looks as if you left out the weight. Multiply that feature's squared "
        "difference by its weight before you add.",
        settings=lambda settings: {"weights": [1.0] * len(settings["weights"])},
    ),
    Mistake(
        name="one_pass",
        did="Stopped after one {round}",
        feedback="That is the result after one {round}. Keep assigning and updating until no "
        "{point} changes {group}.",
        settings=lambda settings: {"rounds": 1},
    ),
)
