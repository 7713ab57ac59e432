"""Ways in which students get k-nearest neighbours wrong, as variations that can be run."""

from collections.abc import Generator

from lessonpress.algorithms.knn.settings import steps
from lessonpress.algorithms.knn.steps import Step
from lessonpress.kernel.algorithm import Mistake
from lessonpress.kernel.data import Data
from lessonpress.kernel.settings import Settings


def _asking_everyone(data: Data, settings: Settings) -> Generator[Step, None, None]:
    """The right neighbours are found, but every example gets a vote."""
    everyone = steps(data, {**settings, "k": len(data.rows)})
    for step, voted in zip(steps(data, settings), everyone, strict=True):
        yield step._replace(guesses=voted.guesses)


MISTAKES: tuple[Mistake[Step], ...] = (
    Mistake(
        name="nearest_only",
        did="Asked only the nearest {point}",
        feedback="It looks as if you asked only the nearest {point}. Check how many neighbours "
        "get a vote.",
        settings=lambda settings: {"k": 1},
    ),
    Mistake(
        name="everyone",
        did="Let every {point} vote",
        feedback="It looks as if you counted all the {points}. Only the nearest get a vote.",
        steps=_asking_everyone,
    ),
    Mistake(
        name="one_column",
        did="Compared only the first measurement",
        feedback="It looks as if you used only the first measurement. Every gap counts.",
        settings=lambda settings: {
            "times": [times * (not column) for column, times in enumerate(settings["times"])]
        },
    ),
    Mistake(
        name="unscaled",
        did="Did not divide the gaps by their ranges",
        feedback="It looks as if you used the gaps as they are. Divide each by its range first.",
        settings=lambda settings: {"scaling": "none"},
    ),
)
