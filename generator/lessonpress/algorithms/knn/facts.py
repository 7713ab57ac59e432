"""What a lesson's expressions can ask about a run."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from lessonpress.algorithms.knn.moment import Marked, Moment, moments
from lessonpress.algorithms.knn.settings import ranges, steps
from lessonpress.algorithms.knn.steps import Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.data import Data
from lessonpress.kernel.values import Later, Series, index_of
from lessonpress.kernel.words import letter


def step_names(run: Run[Step]) -> dict[str, list[int]]:
    """`vote b` is the vote on B, and `vote` is that on A."""
    names: dict[str, list[int]] = {}
    for index, step in enumerate(run.steps[1:], 1):
        names.setdefault(step.move, [index])
        if step.move != "test":
            names[f"{step.move} {letter(step.new).lower()}"] = [index]
    return names


def facts(run: Run[Step]) -> dict[str, Any]:
    votes = moments(run, "vote")

    def each_new(told: Callable[[Moment], Any]) -> Later:
        return Later(lambda: {vote.letter: told(vote) for vote in votes})

    def with_k(k: int) -> dict[str, Any]:
        if not 1 <= k <= len(run.data.rows):
            raise ValueError(f"k must be from 1 to {len(run.data.rows)}, not {k}")
        settings = {**run.settings, "k": k}
        return facts(replace(run, settings=settings, steps=[*steps(run.data, settings)]))

    spans = map(float, ranges(run.data))
    return {
        "k": run.settings["k"],
        "new": each_new(lambda vote: run.data.position(vote.place)),
        "guesses": each_new(lambda vote: vote.guess),
        "votes": each_new(lambda vote: vote.votes),
        "nearest": each_new(lambda vote: [row + 1 for row in vote.step.nearest]),
        "names": each_new(lambda vote: [*map(run.data.name, vote.step.nearest)]),
        "ties": Later(lambda: sum(bool(vote.tied_out) + vote.tied_vote for vote in votes)),
        "ranges": dict(zip(run.data.columns, spans, strict=True)),
        "point": lambda number: _point(run, votes, number),
        "with_k": with_k,
        **(_test(Marked(run)) if run.settings["test"] else {}),
    }


def _test(marked: Marked) -> dict[str, Any]:
    def tested(number: int) -> dict[str, Any]:
        found = _row(marked.test, number)
        return found | {
            "guess": marked.guesses[number - 1],
            "right": number - 1 not in marked.wrong,
        }

    groups = marked.groups.items()
    return {
        "test": marked.score.facts,
        "by": {name: own.facts | {"examples": marked.examples(name)} for name, own in groups},
        "guessed": Series(marked.guesses, known=marked.run.settings["classes"]),
        "missed": [row + 1 for row in marked.wrong],
        "tested": tested,
    }


def _point(run: Run[Step], votes: list[Moment], number: int) -> dict[str, Any]:
    found, row = _row(run.data, number), number - 1
    return found | {
        "distances": {vote.letter: vote.step.distances[row] for vote in votes},
        "gaps": {vote.letter: run.data.position(map(float, vote.gaps(row))) for vote in votes},
    }


def _row(data: Data, number: int) -> dict[str, Any]:
    row = index_of("point", number, len(data.rows))
    cells = {column: data.value(row, column) for column in (*data.columns, *data.text)}
    return cells | {"name": data.name(row), "position": data.position(data.rows[row])}
