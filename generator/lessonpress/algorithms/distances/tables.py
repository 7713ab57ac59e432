"""A run as tables, and as the values that a lesson's expressions can ask for."""

from typing import Any

from lessonpress.algorithms.distances.moment import Moment
from lessonpress.algorithms.distances.steps import Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.distances import nearest_first
from lessonpress.kernel.numbers import exact
from lessonpress.kernel.views import Table
from lessonpress.kernel.words import tell


def distances(run: Run[Step], index: int) -> Table:
    """Someone with a ruler and a straight line has no need to count squares."""
    now = Moment(run, index)
    counted = "grid" in now.rules or not now.by_ruler
    legs = [tell("Left or right"), tell("Up or down")] * counted
    rows = [
        [
            run.data.name(row),
            *(exact(far) if index else "–" for far in now.trip(row) if counted),
            *(now.length(rule, row) if row < now.step.done else "–" for rule in now.rules),
        ]
        for row in now.rows
    ]
    header = [run.words["Point"], *legs, *map(now.heading, now.rules)]
    return Table(tell("From the {start}", run.words), header, rows, [""] * (len(header) - 1))


def trace(run: Run[Step], index: int) -> Table:
    moments = [Moment(run, row + 2) for row in range(run.steps[index].done)]
    header = [run.words["Point"]]
    for rule in Moment(run, index).rules:
        header += [Moment(run, index).heading(rule), tell("Nearest so far")]
    rows = [
        [run.data.name(row)]
        + [cell for rule in now.rules for cell in (now.length(rule, row), now.nearest(rule))]
        for row, now in enumerate(moments)
    ]
    return Table(tell("Trace table"), header, rows, [""] * (len(header) - 1))


def step_names(run: Run[Step]) -> dict[str, list[int]]:
    return {"routes": [1], **{f"place {row + 1}": [row + 2] for row in range(len(run.data.rows))}}


def facts(run: Run[Step]) -> dict[str, Any]:
    end = Moment(run, len(run.steps) - 1)
    names = [run.data.name(row) for row in end.rows]
    by_rule = {
        rule: {
            "to": dict(zip(names, lengths, strict=True)),
            "nearest": end.nearest(rule),
            "shortest": min(lengths),
            "tied": len(end.step.nearest[rule]) > 1,
            "order": [names[row] for row in nearest_first(lengths)],
        }
        for rule, lengths in end.step.distances.items()
    }
    return {
        "start": run.data.position(run.settings["start"]),
        "directions": dict(zip(names, map(end.directions, end.rows), strict=True)),
        **by_rule,
        **({"agree": end.agreed} if len(by_rule) > 1 else {}),
    }
