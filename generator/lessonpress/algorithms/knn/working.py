"""The arithmetic of a run, written out as a student would. Numbers inside a sum are exact."""

from collections.abc import Sequence

from lessonpress.algorithms.knn.frames import measuring, sentence
from lessonpress.algorithms.knn.moment import Marked, Moment
from lessonpress.algorithms.knn.steps import Step, smallest
from lessonpress.algorithms.knn.tables import gap_headings
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.numbers import MINUS, as_given, bracketed, equals, exact, point
from lessonpress.kernel.views import Passage, Table
from lessonpress.kernel.words import tell

_IN_FULL = 12
"""A longer table keeps only the nearest."""


def working(run: Run[Step], steps: Sequence[int], rows: Sequence[int]) -> list[Passage]:
    """Unless steps are chosen: the first new point in full, and only the vote on the others."""
    brief = [i for i, step in enumerate(run.steps) if i and (not step.new or step.move == "vote")]
    return [_passage(Moment(run, index), rows) for index in steps or brief]


def _passage(now: Moment, rows: Sequence[int]) -> Passage:
    if now.step.move == "measure":
        return _measure(now, rows)
    if now.step.move != "test":
        return Passage(now.title, sentence(now))
    marked = Marked(now.run)
    lines = [
        f"{name}: {own.right} ÷ {own.total} × 100 {equals(own.accuracy)}%"
        for name, own in [*marked.groups.items(), (tell("Overall"), marked.score)]
    ]
    return Passage(now.title, tell("Divide the number right by the number tested."), lines)


def _measure(now: Moment, chosen: Sequence[int]) -> Passage:
    count, text = len(now.data.rows), measuring(now)
    rows = chosen or sorted(smallest(now.step.distances, min(count, _IN_FULL)))
    if not chosen and count > _IN_FULL:
        text += " " + tell("Only the nearest {count} are shown.", count=_IN_FULL)
    body = [
        [
            f"{now.data.name(row)}: {point(now.data.rows[row], given=True)}",
            *(_gap(now, row, column) for column in range(len(now.data.columns))),
            _distance(now, row),
        ]
        for row in rows
    ]
    header = [now.words["Point"], *gap_headings(now), tell("Distance")]
    return Passage(now.title, text, table=Table("", header, body))


def _gap(now: Moment, row: int, column: int) -> str:
    """`(65 − 60) ÷ 50 = 0.1`, with the larger value first."""
    low, high = map(as_given, sorted((now.place[column], now.data.rows[row][column])))
    times, span = now.settings["times"][column], now.ranges[column]
    if now.scaled and not span:
        return "0"
    gap = f"{high} {MINUS} {bracketed(low)}"
    after = ("" if times == 1 else f" × {as_given(times)}") + f" ÷ {exact(span)}" * now.scaled
    return f"{f'({gap}){after}' if after else gap} = {exact(now.terms(row)[column])}"


def _distance(now: Moment, row: int) -> str:
    """`3 + 4 = 7`, or `√(3² + 4²) = 5`."""
    terms, result = [*map(exact, now.terms(row))], equals(now.step.distances[row])
    if len(terms) == 1:
        return result.removeprefix("= ")
    if now.settings["distance"] == "grid":
        return f"{' + '.join(terms)} {result}"
    squares = (f"({term})²" if "/" in term else f"{term}²" for term in terms)
    return f"√({' + '.join(squares)}) {result}"
