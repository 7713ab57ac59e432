"""The nearest place, by grid distance and by straight-line distance."""

from lessonpress.algorithms.distances import frames, mistakes, picture, settings, tables
from lessonpress.kernel.algorithm import Algorithm

ALGORITHM = Algorithm(
    settings=settings.SETTINGS,
    controls=("start", "rule", "points"),
    words={
        "point": "place",
        "start": "start",
        "grid": "grid distance",
        "straight": "straight-line distance",
    },
    complete=settings.complete,
    steps=settings.steps,
    step_names=tables.step_names,
    facts=tables.facts,
    picture=picture.picture,
    frame=frames.frame,
    tables={"distances": tables.distances, "trace": tables.trace},
    trace=tables.trace,
    working=frames.working,
    mistakes=mistakes.MISTAKES,
)
