"""The tables of a step."""

from collections.abc import Sequence

from lessonpress.algorithms.tree.moment import Moment
from lessonpress.algorithms.tree.settings import COSTS
from lessonpress.algorithms.tree.steps import Question, Step, ranked, wrong
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.data import Data
from lessonpress.kernel.numbers import number
from lessonpress.kernel.scatter import FEW
from lessonpress.kernel.views import Table
from lessonpress.kernel.words import tell

_MOST_QUESTIONS = 24


def rules(run: Run[Step], index: int) -> Table:
    """The tree in words, with a row for each leaf."""
    now = Moment(run, index)
    leaves = ((path, now.tree[path].tally) for path in now.leaves)
    rows = [[now.where(path), now.counts(tally), now.guessed(tally)] for path, tally in leaves]
    header = [tell("Leaf"), tell("Training {points}", run.words), tell("Guess")]
    return Table(tell("The tree's leaves"), header, rows, [""])


def questions(run: Run[Step], index: int) -> Table:
    """Those that were tried for this step's split. Of very many, only the best."""
    now = Moment(run, index)
    best = ranked(now.candidates, COSTS[run.settings["rule"]])
    caption = tell("Questions to try: {where}", where=now.where(now.split))
    if not now.split:
        caption = tell("First questions to try")
    if len(best) > _MOST_QUESTIONS:
        caption += " " + tell("(the best {some} of {all})", some=_MOST_QUESTIONS, all=len(best))
    return _tried(now, sorted(best[:_MOST_QUESTIONS]), caption)


def _tried(now: Moment, some: Sequence[Question], caption: str) -> Table:
    cost, counting = now.run.settings["total"], now.run.settings["rule"] == "count"
    header = [tell("Question"), tell("Mistakes on the no side"), tell("Mistakes on the yes side")]
    rows = [
        [now.asked(each), str(wrong(each.no)), str(wrong(each.yes)), number(float(cost(each)), 3)]
        for each in some
    ]
    total = tell("Total mistakes") if counting else tell("Gini impurity")
    return Table(caption, [*header, total], rows, [""] * 3)


def guesses(run: Run[Step], index: int) -> Table:
    now = Moment(run, index)
    return guessed(now, now.new_rows, tell("New {points}", run.words))


def guessed(now: Moment, data: Data, caption: str) -> Table:
    known = listing(now, data, caption)
    rows = [[*row, guess] for row, guess in zip(known.rows, now.traced(data), strict=True)]
    return Table(caption, [*known.header, tell("The tree's guess")], rows, [""])


def listing(now: Moment, data: Data, caption: str) -> Table:
    columns = [*data.columns, now.run.settings["label"]]
    rows = [[data.name(n), *(data.cell(n, c) for c in columns)] for n in range(len(data.rows))]
    return Table(caption, [now.run.words["Point"], *map(data.label, columns)], rows)


def in_picture(now: Moment, data: Data, caption: str) -> Table:
    """What a map shows, for someone who cannot see it."""
    if len(data.rows) > FEW:
        return rules(now.run, now.index)
    return (guessed if now.index else listing)(now, data, caption)


def depths(run: Run[Step], index: int) -> Table:
    now = Moment(run, index)
    rows = [
        [str(each.depth), str(len(each.leaves)), *(str(s.right) for s in each.scores.values())]
        for each in now.by_depth
    ]
    scores = [
        tell("{what}, out of {total}", what=what, total=each.total)
        for what, each in now.scores.items()
    ]
    header = [tell("Depth"), tell("Leaves"), *scores]
    return Table(tell("Scores at each depth"), header, rows, [""] * len(scores))


def trace(run: Run[Step], index: int) -> Table:
    rows = []
    for now in (Moment(run, each) for each in range(1, index + 1)):
        rows.append([str(now.index), now.asked(now.chosen), str(now.training.facts["wrong"])])
    header = [tell("Split"), tell("Question"), tell("Mistakes left in the whole tree")]
    return Table(tell("Trace table"), header, rows, ["", ""])
