"""A run as tables."""

from lessonpress.algorithms.bigram.dice import share_out, span, throws_for
from lessonpress.algorithms.bigram.moment import Moment, label
from lessonpress.algorithms.bigram.steps import Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.views import Table
from lessonpress.kernel.words import tell


def counts(run: Run[Step], index: int) -> Table:
    """A row for each word, with the words that have followed it."""
    now = Moment(run, index)
    rows = [
        [label(word), ", ".join(f"{label(a)} {n}" for a, n in now.row(word).items()) or "–"]
        for word in now.rows
    ]
    header = [tell("This word"), tell("Next words, and how often")]
    return Table(tell("The table of counts"), header, rows, [""])


def dice(run: Run[Step], index: int) -> Table:
    """Only for the words that leave a choice."""
    now = Moment(run, index)
    choices = {word: row for word in now.rows if len(row := now.row(word)) > 1}
    rows = [[label(word), faces(row, "\n")] for word, row in choices.items()]
    return Table(tell("What each roll means"), [tell("This word"), tell("Roll")], rows, [""])


def faces(row: dict[str, int], between: str) -> str:
    """`1: feathers; 2–3: fur; 4: claws; 5–6: roll again`"""
    shares = share_out(row)
    parts = [f"{span(throws)}: {label(word)}" for word, throws in shares.items()]
    spare = throws_for(sum(row.values()))[sum(map(len, shares.values())) :]
    return between.join([*parts, f"{span(spare)}: {tell('roll again')}"] if spare else parts)


def trace(run: Run[Step], index: int) -> Table:
    """A row for each word written. Students are given the rolls."""
    end = Moment(run, index)
    if not end.writing:
        return counts(run, index)
    rolled = [tell("Roll")] * end.by_dice
    rows = [
        [str(n), *(", ".join(now.step.thrown) or "–" for _ in rolled), *map(label, now.pairs[0])]
        for n, now in enumerate(end.writing, 1)
    ]
    header = [tell("Step"), *rolled, tell("This word"), tell("Next word")]
    return Table(tell("Trace table"), header, rows, ["", ""])
