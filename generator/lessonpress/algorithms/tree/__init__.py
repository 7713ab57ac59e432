"""A decision tree that sorts rows into classes."""

from lessonpress.algorithms.tree import facts, frames, mistakes, pictures, settings, tables, working
from lessonpress.kernel.algorithm import Algorithm

ALGORITHM = Algorithm(
    settings=settings.SETTINGS,
    controls=("depth", "values"),
    complete=settings.complete,
    steps=settings.steps,
    step_names=facts.step_names,
    facts=facts.facts,
    outcome=frames.outcome,
    frame=frames.frame,
    picture=pictures.training,
    pictures={
        "tree": pictures.tree,
        "new": pictures.new,
        "marked": pictures.marked,
        "accuracy": pictures.accuracy,
    },
    tables={
        "rules": tables.rules,
        "questions": tables.questions,
        "guesses": tables.guesses,
        "depths": tables.depths,
        "trace": tables.trace,
    },
    trace=tables.trace,
    working=working.working,
    mistakes=mistakes.MISTAKES,
)
