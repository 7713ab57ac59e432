"""Limits on a whole lesson, which no single key can hold. Past one, nothing is run."""

from math import prod

from lessonpress.problems import refuse
from lessonpress.spec.content import items_in
from lessonpress.spec.data_set import MOST_ROWS, DataSet
from lessonpress.spec.lesson import Lesson

MOST_BLOCKS, MOST_GENERATED = 2000, 5_000_000


def check(lesson: Lesson) -> None:
    blocks = [*items_in([stage.content for stage in lesson.stages])]
    if len(blocks) > MOST_BLOCKS:
        fact = f"this takes the lesson over the limit of {MOST_BLOCKS:,} blocks"
        raise refuse(blocks[MOST_BLOCKS].place(), fact, "Split it into several lessons.")
    generated = 0
    for spec in lesson.data.values():
        generated += _generated(spec)
        if generated > MOST_GENERATED:
            fact = f"this takes the lesson over the limit of {MOST_GENERATED:,} generated values"
            raise refuse(spec.place(), fact, "Draw fewer rows, or fewer data sets.")


def _generated(spec: DataSet) -> int:
    """A data set with too many rows has an error of its own."""
    if spec.outcomes:
        rows = max(prod(map(len, spec.outcomes.values())), spec.trials or 0)
    else:
        rows = sum(cloud.count for cloud in spec.clouds or ())
    return rows * len(spec.outcomes or spec.columns) if rows <= MOST_ROWS else 0
