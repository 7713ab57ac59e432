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
from lessonpress.kernel.views import Frame, Prediction, Table
from lessonpress.kernel.words import capital, counted, listed


def frame(run: Run[Step], index: int) -> Frame:
    now = Moment(run, index)
    inertia = number(now.inertia) if now.started else "none yet"
    readouts = {"inertia": (run.words["Inertia"], inertia)}
    return Frame(now.title, sentence(now), scene(now), _table(now), readouts, _prediction(now))


def outcome(run: Run[Step]) -> dict[str, str]:
    end, words = Moment(run, len(run.steps) - 1), run.words
    groups = {
        f"{words['Group']} {letter}": f"{end.names(end.members[group])}; at {end.centre(group)}"
        for group, letter in enumerate(end.letters)
    }
    rounds = f"{end.step.round}{'' if end.settled else ' (not settled)'}"
    return groups | {words["Inertia"]: number(end.inertia), f"{words['Rounds']} taken": rounds}


def sentence(now: Moment) -> str:
    """What just happened."""
    words = now.words
    if not now.started:
        places = [f"{letter} at {now.centre(group)}" for group, letter in enumerate(now.letters)]
        return f"We start with {counted(len(places), 'centre', words)}: {listed(places)}."
    if now.settled:
        return f"No {words['point']} changes {words['group']}, so the run has settled."
    return " ".join(_updated(now) if now.updated else _assigned(now))


def _assigned(now: Moment) -> list[str]:
    words = now.words
    if now.step.round == 1:
        parts = [f"Each {words['point']} joins its nearest {words['centre']}."]
        groups = zip(now.letters, now.members, strict=True)
        parts += [f"{letter} gets {now.mention(rows)}." for letter, rows in groups]
    else:
        switched = set(now.switched)
        parts = []
        for letter, members in zip(now.letters, now.members, strict=True):
            if rows := [row for row in members if row in switched]:
                verb = "switches" if len(rows) == 1 else "switch"
                parts.append(f"{capital(now.mention(rows))} {verb} to {letter}.")
    if now.tied:
        parts.append(f"There is a tie for {now.mention(now.tied)}: the earlier letter wins.")
    return parts


def _updated(now: Moment) -> list[str]:
    words, moves = now.words, now.moves
    parts = [f"Each {words['centre']} goes to the mean of its {words['points']}."]
    for group, letter in enumerate(now.letters):
        verb = "stays at" if close(moves[group], 0) else "moves to"
        empty = "" if now.members[group] else f"has no {words['points']}, so it "
        parts.append(f"{letter} {empty}{verb} {now.centre(group)}.")
    if now.last:
        parts.append(
            f"The run stops here, at its limit of {counted(now.step.round, 'round', words)}."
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
        options = [*now.letters, *(["A tie"] if len(moves) > 1 else []), "None"]
        outcome = furthest[0] if len(furthest) == 1 else f"A tie between {listed(furthest)}"
        question = f"Which {words['centre']} will move furthest?"
        return Prediction(question, options, "None" if close(max(moves), 0) else outcome)
    if now.step.round > 1:
        question = f"Will any {words['point']} switch to another {words['group']}?"
        return Prediction(question, ["Yes", "No"], "No" if now.settled else "Yes")
    two_nearest = np.sort(now.distances, axis=1)[:, :2]
    row = int(np.ptp(two_nearest, axis=1).round(9).argmin())  # The closest call.
    question = f"Which {words['centre']} will {now.mention([row])}, in the ring, join?"
    outcome = now.letters[now.step.groups[row]]
    return Prediction(question, now.letters, outcome, [flat(now.data.rows[row])])
