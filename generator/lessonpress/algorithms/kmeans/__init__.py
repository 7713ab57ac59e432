"""k-means clustering."""

from lessonpress.algorithms.kmeans import (
    facts,
    frames,
    mistakes,
    picture,
    settings,
    tables,
    working,
)
from lessonpress.kernel.algorithm import Algorithm

ALGORITHM = Algorithm(
    settings=settings.SETTINGS,
    controls=("weights", "k", "centres", "points"),
    words={"centre": "centre", "group": "group", "inertia": "inertia", "round": "round"},
    complete=settings.complete,
    steps=settings.steps,
    step_names=facts.step_names,
    facts=facts.facts,
    outcome=frames.outcome,
    picture=picture.picture,
    frame=frames.frame,
    tables={
        "cases": tables.cases,
        "distances": tables.distances,
        "centres": tables.centres,
        "trace": tables.trace,
    },
    trace=tables.trace,
    working=working.working,
    mistakes=mistakes.MISTAKES,
)
