"""A run as tables."""

from collections.abc import Sequence

from lessonpress.algorithms.knn.moment import Marked, Moment, moments
from lessonpress.algorithms.knn.steps import Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.classes import Score
from lessonpress.kernel.numbers import as_given, exact, number
from lessonpress.kernel.views import Table
from lessonpress.kernel.words import capital, tell


def examples(run: Run[Step]) -> Table:
    data, labels = run.data, run.data.text[run.settings["label"]]
    rows = [
        [data.name(row), labels[row], *map(data.printed, values, data.columns)]
        for row, values in enumerate(data.rows)
    ]
    return Table(tell("The {points}", run.words), [*_naming(run), *data.labels], rows)


def distances(run: Run[Step], index: int) -> Table:
    """What each column puts into each example's distance from a new point."""
    now, given = Moment(run, index).at("measure"), examples(run)
    show = (lambda term: number(float(term))) if now.scaled else exact
    rows = [
        [*cells, *map(show, now.terms(row)), number(now.step.distances[row])]
        for row, cells in enumerate(given.rows)
    ]
    worked = [*gap_headings(now), tell("Distance")]
    caption = tell("Distances from {new}", new=now.named)
    return Table(caption, [*given.header, *worked], rows, [""] * len(worked))


def gap_headings(now: Moment) -> list[str]:
    headings = []
    for column, times, span in zip(
        now.data.columns, now.settings["times"], now.ranges, strict=True
    ):
        heading = tell("Gap in {column}", column=column)
        heading += "" if times == 1 else f" × {as_given(times)}"
        headings.append(f"{heading} ÷ {exact(span)}" if now.scaled and span else heading)
    return headings


def nearest(run: Run[Step], index: int) -> Table:
    now = Moment(run, index).at("vote")
    rows = [
        [str(place), run.data.name(row), now.labels[row], number(now.step.distances[row])]
        for place, row in enumerate(now.step.nearest, 1)
    ]
    header = [tell("Nearest"), *_naming(run), tell("Distance")]
    return Table(tell("The nearest to {new}", new=now.named), header, rows, ["", "", ""])


def votes(run: Run[Step], index: int) -> Table:
    now = Moment(run, index).at("vote")
    rows = [[name, str(count)] for name, count in now.votes.items()]
    header = [_naming(run)[1], tell("Votes")]
    return Table(tell("The vote on {new}", new=now.named), header, rows, [""])


def tested(run: Run[Step], index: int) -> Table:
    """Each held-out row, for students to mark."""
    marked = Marked(run)
    wrong = set(marked.wrong)
    rows = [
        [marked.test.name(row), truth, guess, capital(tell("no") if row in wrong else tell("yes"))]
        for row, (truth, guess) in enumerate(zip(marked.truths, marked.guesses, strict=True))
    ]
    header = [*_naming(run), tell("Guess"), tell("Right?")]
    return Table(tell("The test {points}", run.words), header, rows, [""])


def accuracy(run: Run[Step], index: int) -> Table:
    marked = Marked(run)

    def row(name: str, examples: int, own: Score) -> list[str]:
        return [name, str(examples), str(own.total), str(own.right), own.percent]

    rows = [row(name, marked.examples(name), own) for name, own in marked.groups.items()]
    rows.append(row(tell("Overall"), len(run.data.rows), marked.score))
    group = run.data.label(marked.by) if marked.by else run.words["Group"]
    header = [capital(group), tell("Examples"), tell("Tested"), tell("Right"), tell("Accuracy")]
    return Table(tell("Test results"), header, rows, ["", ""])


def trace(run: Run[Step], index: int) -> Table:
    """A row for each new point. With none, the test's results."""
    if not run.settings["new"]:
        return accuracy(run, index)
    rows = [
        [now.named, ", ".join(map(run.data.name, now.step.nearest)), now.tally, now.guess]
        for now in moments(run, "vote")
    ]
    nearest = tell("Nearest {count}", count=run.settings["k"])
    header = [tell("New {point}", run.words), nearest, tell("Votes"), tell("Guess")]
    return Table(tell("Trace table"), header, rows, ["", "", ""])


def _naming(run: Run[Step]) -> Sequence[str]:
    return [run.words["Point"], capital(run.data.label(run.settings["label"]))]
