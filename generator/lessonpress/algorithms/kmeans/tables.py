"""A run as tables."""

from collections.abc import Iterable

from lessonpress.algorithms.kmeans.moment import Moment
from lessonpress.algorithms.kmeans.steps import Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.numbers import as_given, number, point
from lessonpress.kernel.scatter import points_table
from lessonpress.kernel.views import Table
from lessonpress.kernel.words import tell


def cases(run: Run[Step], index: int) -> Table:
    """Each point, its group and its share of the inertia."""
    now, words = Moment(run, index), run.words
    table = points_table(run.data, words)
    if not now.started:
        return table
    rows = [
        [*row, now.letters[group], number(distance)]
        for row, group, distance in zip(table.rows, now.step.groups, now.own_distances, strict=True)
    ]
    header = [*table.header, words["Group"], tell("Squared distance to its {centre}", words)]
    return Table(f"{words['Points']} {now.when}{_weighting(now)}", header, rows, ["", ""])


def distances(run: Run[Step], index: int) -> Table:
    """The squared distances that decided a round's groups."""
    now, words = Moment(run, index).assignment, run.words
    rows = [
        [run.data.name(row), point(at, given=True), *map(number, now.distances[row]), winner]
        for row, (at, winner) in enumerate(zip(run.data.rows, winners(now), strict=True))
    ]
    header = [words["Point"], tell("Position"), *distance_headers(now), words["Group"]]
    return Table(
        distances_caption(now) + _weighting(now), header, rows, [""] * (len(now.letters) + 1)
    )


def centres(run: Run[Step], index: int) -> Table:
    now, words = Moment(run, index), run.words
    caption = f"{words['Centres']} {now.when}"
    if not now.started:
        rows = [[letter, now.centre(group)] for group, letter in enumerate(now.letters)]
        return Table(caption, [words["Centre"], tell("Position")], rows, [""])
    rows = [
        [letter, now.names(members), now.centre(group), number(now.own_distances[members].sum())]
        for group, (letter, members) in enumerate(zip(now.letters, now.members, strict=True))
    ]
    header = [words["Group"], words["Points"], words["Centre"], tell("Share of {inertia}", words)]
    return Table(caption + _weighting(now), header, rows, ["", "", ""])


def trace(run: Run[Step], index: int) -> Table:
    """A row for each round so far."""
    words, start = run.words, Moment(run, 0)
    ends = {step.round: at for at, step in enumerate(run.steps[: max(index, 1) + 1]) if at}

    def by_letter(texts: Iterable[str]) -> str:
        return "\n".join(f"{a}: {text}" for a, text in zip(start.letters, texts, strict=True))

    def row(now: Moment) -> list[str]:
        assigned = [by_letter(map(now.names, now.members)), number(now.assignment.inertia)]
        updated = [by_letter(map(now.centre, range(len(now.letters)))), number(now.inertia)]
        unfinished = [tell("No change, so stop") if now.settled else "–", "–"]
        return [str(now.step.round), *assigned, *(updated if now.updated else unfinished)]

    header = [
        words["Round"],
        tell("Assign: {points} in each {group}", words),
        words["Inertia"],
        tell("Update: new {centres}", words),
        tell("New {inertia}", words),
    ]
    rows = [row(Moment(run, at)) for at in ends.values()]
    blank = by_letter([""] * len(start.letters))
    return Table(tell("Trace table") + _weighting(start), header, rows, [blank, "", blank, ""])


def distances_caption(now: Moment) -> str:
    return tell("Squared distances in {round} {number}", now.words, number=now.step.round)


def distance_headers(now: Moment) -> list[str]:
    return [f"{tell('To {letter}', letter=a)} {now.centre(g)}" for g, a in enumerate(now.letters)]


def winners(now: Moment) -> list[str]:
    tied = set(now.tied)
    groups = enumerate(now.step.groups)
    return [
        now.letters[group] + (" " + tell("(tie)") if row in tied else "") for row, group in groups
    ]


def _weighting(now: Moment) -> str:
    weights = zip(now.data.labels, now.weights, strict=True)
    parts = [
        tell("{column} weighted by {weight}", column=label, weight=as_given(weight))
        for label, weight in weights
        if weight != 1
    ]
    return "".join(f", {part}" for part in parts)
