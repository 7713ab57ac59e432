"""The counting behind a split, as a worked example."""

from collections.abc import Sequence

from lessonpress.algorithms.tree import tables
from lessonpress.algorithms.tree.frames import sentence, title
from lessonpress.algorithms.tree.moment import Moment, answer_word
from lessonpress.algorithms.tree.steps import NO, YES, Question, Step, leaf_of, mistakes, wrong
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.numbers import equals
from lessonpress.kernel.views import Passage
from lessonpress.kernel.words import capital, tell


def working(run: Run[Step], steps: Sequence[int], rows: Sequence[int]) -> list[Passage]:
    """With rows, it follows each down the tree. By default, only the first split is in full."""
    if rows:
        return [_followed(Moment(run, (steps or [len(run.steps) - 1])[-1]), row) for row in rows]
    moments = (Moment(run, index) for index in steps or range(len(run.steps)))
    return [_split(now, in_full=bool(steps) or now.index == 1) for now in moments]


def _split(now: Moment, *, in_full: bool) -> Passage:
    question = now.tree[now.split].question
    if not (question and in_full):
        return Passage(title(now), sentence(now))
    lines = [
        tell(
            "{answer}: {counts}. Guess {guess}. Mistakes: {wrong}",
            answer=capital(answer_word(answer)),
            counts=now.counts(tally),
            guess=now.guessed(tally),
            wrong=wrong(tally),
        )
        for answer, tally in ((NO, question.no), (YES, question.yes))
    ]
    lines.append(_total(now, question))
    if now.tied:
        lines.append(tell("It ties. The most even split wins, then the first in the table."))
    return Passage(title(now), sentence(now), lines, tables.questions(now.run, now.index))


def _total(now: Moment, question: Question) -> str:
    sides = question.no, question.yes
    if now.run.settings["rule"] == "count":
        added = " + ".join(str(wrong(side)) for side in sides)
        return f"{tell('Total mistakes')}: {added} = {mistakes(question)}"
    total = sum(map(sum, sides))
    terms = (
        f"{sum(side)}/{total} × (1 − {' − '.join(f'({n}/{sum(side)})²' for n in side if n)})"
        for side in sides
    )
    cost = float(now.run.settings["total"](question))
    return f"{tell('Gini impurity')}: {' + '.join(terms)} {equals(cost)}"


def _followed(now: Moment, row: int) -> Passage:
    data = now.run.data
    path = leaf_of(now.tree, data.rows[row])
    lines = [
        tell(
            "{question} It is {value}, so {answer}.",
            question=now.asked(question),
            value=now.amount(question.column, data.rows[row][question.column]),
            answer=answer_word(answer),
        )
        for question, answer in now.way_to(path)
    ]
    lines.append(tell("The leaf guesses {guess}.", guess=now.guessed(now.tree[path].tally)))
    return Passage(f"{now.run.words['Point']} {data.name(row)}", tell("Start at the top."), lines)
