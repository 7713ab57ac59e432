"""The arithmetic of a run, written out as a student would, to four decimal places."""

from collections.abc import Sequence

from lessonpress.algorithms.descent import tables
from lessonpress.algorithms.descent.facts import equation, learns_both, predict
from lessonpress.algorithms.descent.frames import sentence, title
from lessonpress.algorithms.descent.settings import points_of
from lessonpress.algorithms.descent.steps import Line
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.numbers import MINUS, as_given
from lessonpress.kernel.training import IN_FULL, mean_of, result, term
from lessonpress.kernel.views import Passage, Table
from lessonpress.kernel.words import tell


def working(run: Run[Line], steps: Sequence[int], rows: Sequence[int]) -> list[Passage]:
    """Unless steps are chosen: the start and up to three steps in full, and then the end."""
    last = len(run.steps) - 1
    passages = [_passage(run, index, rows) for index in steps or range(min(last, 3) + 1)]
    return (
        passages if steps or last <= 3 else [*passages, Passage(title(last), sentence(run, last))]
    )


def _passage(run: Run[Line], index: int, rows: Sequence[int]) -> Passage:
    if index:
        text = tell("Subtract the learning rate × the {gradient}, and measure again.", run.words)
        return Passage(title(index), text, [*_moves(run, index), *_measures(run, index)])
    table = tables.errors(run, 0)
    chosen = [table.rows[row] for row in rows] or table.rows[:IN_FULL]
    text = tell(
        "The line is {line}. An error is its prediction minus the real value.",
        line=equation(run.steps[0]),
    )
    return Passage(title(0), text, _measures(run, 0), Table(table.caption, table.header, chosen))


def _moves(run: Run[Line], index: int) -> list[str]:
    before, now, rate = run.steps[index - 1], run.steps[index], as_given(run.settings["rate"])
    moves = [
        (tell("Slope"), before.slope, before.slope_gradient, now.slope),
        (tell("Intercept"), before.intercept, before.intercept_gradient, now.intercept),
    ]
    return [
        f"{name} = {term(old)} {MINUS} {rate} × {term(gradient)} {result(new)}"
        for name, old, gradient, new in moves[: 1 + learns_both(run)]
    ]


def _measures(run: Run[Line], index: int) -> list[str]:
    now, points = run.steps[index], points_of(run.data, run.settings)
    errors = [predict(now, x) - y for x, y in points]
    products = [error * x for error, (x, _) in zip(errors, points, strict=True)]
    names = [*tables.state(run, index)][1 + learns_both(run) :]
    sums = [
        f"{mean_of([error * error for error in errors])} {result(now.loss)}",
        f"2 × {mean_of(products)} {result(now.slope_gradient)}",
        f"2 × {mean_of(errors)} {result(now.intercept_gradient)}",
    ]
    return [f"{name} = {each}" for name, each in zip(names, sums, strict=False)]
