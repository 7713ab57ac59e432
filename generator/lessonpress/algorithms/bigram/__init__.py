"""A bigram language model: it counts which word follows which, and writes from the counts."""

from lessonpress.algorithms.bigram import facts, frames, mistakes, picture, settings, tables
from lessonpress.kernel.algorithm import Algorithm

ALGORITHM = Algorithm(
    settings=settings.SETTINGS,
    controls=("opening", "choose", "seed", "lines"),
    words={"point": "sentence"},
    complete=settings.complete,
    steps=settings.steps,
    step_names=facts.step_names,
    facts=facts.facts,
    outcome=frames.outcome,
    picture=picture.picture,
    frame=frames.frame,
    tables={"counts": tables.counts, "dice": tables.dice, "trace": tables.trace},
    trace=tables.trace,
    working=frames.working,
    mistakes=mistakes.MISTAKES,
)
