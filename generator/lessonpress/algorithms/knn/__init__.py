"""k-nearest neighbours."""

from lessonpress.algorithms.knn import facts, frames, mistakes, picture, settings, tables, working
from lessonpress.kernel.algorithm import Algorithm

ALGORITHM = Algorithm(
    settings=settings.SETTINGS,
    controls=("k", "new"),
    words={"group": "group"},
    complete=settings.complete,
    steps=settings.steps,
    step_names=facts.step_names,
    facts=facts.facts,
    outcome=frames.outcome,
    picture=picture.picture,
    frame=frames.frame,
    tables={
        "distances": tables.distances,
        "nearest": tables.nearest,
        "votes": tables.votes,
        "tested": tables.tested,
        "accuracy": tables.accuracy,
        "trace": tables.trace,
    },
    trace=tables.trace,
    working=working.working,
    mistakes=mistakes.MISTAKES,
)
