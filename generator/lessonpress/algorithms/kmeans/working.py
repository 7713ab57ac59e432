"""The arithmetic of a run, written out as a student would.

Numbers inside a calculation are exact (8/3, not 2.67), so a calculator gives the printed result.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from lessonpress.algorithms.kmeans.frames import sentence
from lessonpress.algorithms.kmeans.moment import Moment
from lessonpress.algorithms.kmeans.steps import Step
from lessonpress.algorithms.kmeans.tables import distance_headers, distances_caption, winners
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.numbers import (
    MINUS,
    as_fraction,
    as_given,
    bracketed,
    equals,
    exact,
    number,
    point,
)
from lessonpress.kernel.views import Passage, Table
from lessonpress.kernel.words import tell

_IN_FULL = 12
"""Longer tables and sums are cut short."""


def working(run: Run[Step], steps: Sequence[int], rows: Sequence[int]) -> list[Passage]:
    """Unless steps are chosen: the first round in full, and the rest in a line each."""
    if steps:
        return [_passage(Moment(run, index), rows) for index in steps]
    moments = [Moment(run, index) for index in range(len(run.steps))]
    passages = [_passage(now, rows) for now in moments[:3]]
    if later := moments[3:]:
        shown = later if len(later) <= _IN_FULL else [*later[:2], *later[-2:]]
        end = tell("The final {inertia} is {total}.", run.words, total=number(later[-1].inertia))
        if shown is not later:
            end = f"{tell('Only the first two and last two steps are shown.')} {end}"
        passages += [Passage(now.title, sentence(now)) for now in shown]
        passages.append(Passage(tell("Result"), end))
    return passages


def _passage(now: Moment, rows: Sequence[int]) -> Passage:
    if not now.started:
        return Passage(now.title, sentence(now))
    return _update(now) if now.updated else _assign(now, rows)


def _assign(now: Moment, chosen: Sequence[int]) -> Passage:
    words, count, groups = now.words, len(now.data.rows), winners(now)
    rows = chosen or range(count if count <= _IN_FULL else 3)
    text = tell("Find the squared distance to each {centre}. The smallest wins.", words)
    if not chosen and count > _IN_FULL:
        text += " " + tell("Here are the first three of the {count} {points}.", words, count=count)
    if any(row in rows for row in now.tied):
        text += " " + tell("A tie goes to the earlier letter.")
    centres = _exact_centres(now)
    sums = {row: [_distance(now, row, centre) for centre in centres] for row in rows}
    if len(now.letters) * len(now.data.columns) <= 4:
        header = [words["Point"], *distance_headers(now), words["Group"]]
    else:
        header = [words["Point"], tell("Squared distances"), words["Group"]]
        names = [tell("To {letter}", letter=letter) for letter in now.letters]
        sums = {
            row: ["\n".join(map(": ".join, zip(names, lines, strict=True)))]
            for row, lines in sums.items()
        }
    body = [[_named(now, row), *sums[row], groups[row]] for row in rows]
    return Passage(now.title, text, table=Table(distances_caption(now), header, body))


def _update(now: Moment) -> Passage:
    words = now.words
    lines = [_mean(now, group) for group in range(len(now.letters))]
    terms: list[Fraction] = []
    if len(now.data.rows) <= _IN_FULL:
        centres = _exact_centres(now)
        terms = [
            sum(_terms(now, row, centres[g]), Fraction()) for row, g in enumerate(now.step.groups)
        ]
    lines.append(f"{words['Inertia']}{_added(terms)} {equals(now.inertia)}")
    move = tell("Move each {centre} to the mean of its {points}.", words)
    add = tell("For the {inertia}, add each {point}’s squared distance to its new {centre}.", words)
    return Passage(now.title, f"{move} {add}", lines)


def _named(now: Moment, row: int) -> str:
    return f"{now.data.name(row)}: {point(now.data.rows[row], given=True)}"


def _distance(now: Moment, row: int, centre: Sequence[Fraction]) -> str:
    """`9 × (3 − 1)² + (4 − 2)² = 36 + 4 = 40`"""
    squares = []
    for weight, at, middle in zip(now.weights, now.points[row], centre, strict=True):
        times = "" if weight == 1 else f"{as_given(weight)} × "
        squares.append(f"{times}({as_given(at)} {MINUS} {bracketed(exact(middle))})²")
    terms = _terms(now, row, centre)
    return f"{' + '.join(squares)}{_added(terms)} {equals(float(sum(terms)))}"


def _terms(now: Moment, row: int, centre: Sequence[Fraction]) -> list[Fraction]:
    columns = zip(now.weights, now.points[row], centre, strict=True)
    return [as_fraction(weight) * (as_fraction(at) - middle) ** 2 for weight, at, middle in columns]


def _added(terms: Sequence[Fraction]) -> str:
    """The middle of a line of working, unless it is too unwieldy to help."""
    texts = list(map(exact, terms))
    return f" = {' + '.join(texts)}" if len(texts) > 1 and max(map(len, texts)) < 10 else ""


def _exact_centres(now: Moment) -> list[list[Fraction]]:
    """Each is the mean of the points that it last had, or else where it started."""
    updates = [step for step in now.run.steps[: now.index + 1] if step.move == "update"]
    centres = []
    for group, start in enumerate(now.run.settings["centres"]):
        had = (now.points[step.groups == group] for step in reversed(updates))
        members = next((each for each in had if len(each)), [start])
        centres.append([_total(column) / len(members) for column in zip(*members, strict=True)])
    return centres


def _total(values: Iterable[float]) -> Fraction:
    return sum(map(as_fraction, values), Fraction())


def _mean(now: Moment, group: int) -> str:
    """`A: x = (1 + 2 + 3) ÷ 3 = 2 and y = ..., so A is at (2, 2.67).`"""
    members = now.members[group]
    named = {**now.words, "letter": now.letters[group], "place": now.centre(group)}
    if not members:
        return tell("{letter} has no {points}, so it stays at {place}.", named)
    lines = [tell("{letter} has {some}, and goes to {place}:", named, some=now.mention(members))]
    for column, label in enumerate(now.data.labels):
        values = now.points[members, column]
        total = exact(_total(values))
        if 1 < len(values) <= _IN_FULL:
            total = f"({' + '.join(bracketed(as_given(value)) for value in values)})"
        lines.append(f"{label}: {total} ÷ {len(values)} {equals(now.step.centres[group, column])}")
    return "\n".join(lines)
