"""Fitting a straight line by gradient descent."""

from lessonpress.algorithms.descent import facts, frames, mistakes, pictures, settings, tables
from lessonpress.algorithms.descent.working import working
from lessonpress.kernel.algorithm import Algorithm

ALGORITHM = Algorithm(
    settings=settings.SETTINGS,
    controls=("rate", "steps", "slope"),
    words={"loss": "loss", "gradient": "gradient"},
    complete=settings.complete,
    steps=settings.steps,
    facts=facts.facts,
    outcome=frames.outcome,
    frame=frames.frame,
    picture=pictures.line,
    pictures={"line": pictures.line, "loss": pictures.loss, "valley": pictures.valley},
    tables={"errors": tables.errors, "trace": tables.trace},
    trace=tables.trace,
    working=working,
    mistakes=mistakes.MISTAKES,
)
