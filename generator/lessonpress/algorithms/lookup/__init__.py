"""Enriching a table from a lookup table."""

from lessonpress.algorithms.lookup import settings, views
from lessonpress.kernel.algorithm import Algorithm, Mistake

ALGORITHM = Algorithm(
    settings=settings.SETTINGS,
    controls=(),
    words={},
    complete=settings.complete,
    steps=settings.steps,
    step_names=views.step_names,
    facts=views.facts,
    outcome=views.outcome,
    frame=views.frame,
    tables={"enriched": views.enriched, "lookup": views.lookup},
    trace=views.enriched,
    working=views.working,
    mistakes=[
        Mistake(
            name="row_by_row",
            did="Copied the lookup table down in order, without matching each row",
            feedback="It looks as if you copied the lookup table down in order. For each row, "
            "first find the row of the lookup table that matches it.",
            steps=settings.row_by_row,
        )
    ],
)
