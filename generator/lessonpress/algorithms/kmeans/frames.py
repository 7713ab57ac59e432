"""A step as the stepper shows and tells it."""

import numpy as np

from lessonpress.algorithms.kmeans import tables
from lessonpress.algorithms.kmeans.moment import Moment
from lessonpress.algorithms.kmeans.picture import picture, scene, summary
from lessonpress.algorithms.kmeans.steps import Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.numbers import close, number
from lessonpress.kernel.scatter import FEW
from lessonpress.kernel.scene import flat
from lessonpress.kernel.views import Frame, Prediction, Readout, Table
from lessonpress.kernel.words import capital, counted, listed, tell


def frame(run: Run[Step], index: int) -> Frame:
    now = Moment(run, index)
    inertia = number(now.inertia) if now.started else tell("none yet")
    readouts = {"inertia": Readout(run.words["Inertia"], inertia)}
    return Frame(now.title, sentence(now), _table(now), scene(now), readouts, _prediction(now))


def outcome(run: Run[Step]) -> dict[str, str]:
    end, words = Moment(run, len(run.steps) - 1), run.words
    groups = {
        f"{words['Group']} {letter}": tell(
            "{some}; at {place}", some=end.names(end.members[group]), place=end.centre(group)
        )
        for group, letter in enumerate(end.letters)
    }
    rounds = str(end.step.round) + ("" if end.settled else " " + tell("(not settled)"))
    return groups | {words["Inertia"]: number(end.inertia), tell("{Rounds} taken", words): rounds}


def sentence(now: Moment) -> str:
    """What just happened."""
    words = now.words
    if not now.started:
        places = [
            tell("{letter} at {place}", letter=letter, place=now.centre(group))
            for group, letter in enumerate(now.letters)
        ]
        some = counted(len(places), "centre", words)
        return tell("We start with {some}: {places}.", some=some, places=listed(places))
    if now.settled:
        return tell("No {point} changes {group}, so the run has settled.", words)
    return " ".join(_updated(now) if now.updated else _assigned(now))


def _assigned(now: Moment) -> list[str]:
    words = now.words
    if now.step.round == 1:
        parts = [tell("Each {point} joins its nearest {centre}.", words)]
        groups = zip(now.letters, now.members, strict=True)
        parts += [
            tell("{letter} gets {some}.", letter=a, some=now.mention(rows)) for a, rows in groups
        ]
    else:
        switched = set(now.switched)
        parts = []
        for letter, members in zip(now.letters, now.members, strict=True):
            if rows := [row for row in members if row in switched]:
                some = capital(now.mention(rows))
                one = tell("{some} switches to {letter}.", some=some, letter=letter)
                several = tell("{some} switch to {letter}.", some=some, letter=letter)
                parts.append(one if len(rows) == 1 else several)
    if now.tied:
        parts.append(
            tell("There is a tie for {some}: the earlier letter wins.", some=now.mention(now.tied))
        )
    return parts


def _updated(now: Moment) -> list[str]:
    words, moves = now.words, now.moves
    parts = [tell("Each {centre} goes to the mean of its {points}.", words)]
    for group, letter in enumerate(now.letters):
        values = {**words, "letter": letter, "place": now.centre(group)}
        if not now.members[group]:
            parts.append(tell("{letter} has no {points}, so it stays at {place}.", values))
        elif close(moves[group], 0):
            parts.append(tell("{letter} stays at {place}.", values))
        else:
            parts.append(tell("{letter} moves to {place}.", values))
    if now.last:
        parts.append(
            tell(
                "The run stops here, at its limit of {some}.",
                some=counted(now.step.round, "round", words),
            )
        )
    return parts


def _table(now: Moment) -> Table:
    if len(now.data.rows) > FEW:
        return summary(now, f"{now.words['Groups']} {now.when}")
    if not now.started:
        return picture(now.run, now.index).table
    return (tables.centres if now.updated else tables.distances)(now.run, now.index)


def _prediction(now: Moment) -> Prediction | None:
    words = now.words
    if not now.started:
        return None
    if now.updated:
        moves = now.moves
        furthest = [
            a for a, move in zip(now.letters, moves, strict=True) if close(move, max(moves))
        ]
        options = [*now.letters, *([tell("A tie")] if len(moves) > 1 else []), tell("None")]
        outcome = (
            furthest[0]
            if len(furthest) == 1
            else tell("A tie between {letters}", letters=listed(furthest))
        )
        question = tell("Which {centre} will move furthest?", words)
        return Prediction(question, options, tell("None") if close(max(moves), 0) else outcome)
    if now.step.round > 1:
        question = tell("Will any {point} switch to another {group}?", words)
        yes, no = capital(tell("yes")), capital(tell("no"))
        return Prediction(question, [yes, no], no if now.settled else yes)
    two_nearest = np.sort(now.distances, axis=1)[:, :2]
    row = int(np.ptp(two_nearest, axis=1).round(9).argmin())  # The closest call.
    question = tell(
        "Which {centre} will {some}, in the ring, join?", words, some=now.mention([row])
    )
    outcome = now.letters[now.step.groups[row]]
    return Prediction(question, now.letters, outcome, [flat(now.data.rows[row])])
