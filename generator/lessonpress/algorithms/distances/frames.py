"""A step as the stepper shows and tells it, and as a worked example."""

from collections.abc import Sequence

from lessonpress.algorithms.distances.moment import Moment
from lessonpress.algorithms.distances.picture import scene
from lessonpress.algorithms.distances.steps import Step
from lessonpress.algorithms.distances.tables import distances
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.numbers import exact, point
from lessonpress.kernel.scene import flat
from lessonpress.kernel.views import Frame, Passage, Prediction, Readout
from lessonpress.kernel.words import capital, tell


def frame(run: Run[Step], index: int) -> Frame:
    now = Moment(run, index)
    readouts = {
        rule: Readout(tell("Shortest {rule}", rule=run.words[rule]), now.shortest(rule))
        for rule in now.rules
    }
    told = _passage(now)
    sentence = " ".join([told.text, *told.lines, *_standings(now)])
    table = distances(run, index)
    return Frame(told.title, sentence, table, scene(now), readouts, _prediction(now))


def working(run: Run[Step], steps: Sequence[int], rows: Sequence[int]) -> list[Passage]:
    """Unless steps or rows are chosen: each place, and then the nearest."""
    chosen = [row + 2 for row in rows] or steps or range(2, len(run.steps))
    return [_passage(Moment(run, index)) for index in chosen]


def _passage(now: Moment) -> Passage:
    words, row = now.run.words, now.step.done - 1
    if now.step.move == "start":
        at = point(now.run.settings["start"], given=True)
        text = tell("The {start} is at {at}. Which {point} is nearest?", words, at=at)
        return Passage(tell("Start"), text)
    if now.step.move == "count":
        text = tell("See how far across each {point} is, and how far up or down.", words)
        return Passage(tell("Draw the routes"), text)
    if now.step.move == "choose":
        return Passage(tell("Choose the nearest"), " ".join(_verdict(now)))
    text = tell("From the {start}, it is {directions}.", words, directions=now.directions(row))
    lines = [f"{now.heading(rule)}: {_sum(now, rule, row)}." for rule in now.rules]
    return Passage(tell("To {letter}", letter=now.name(row)), text, lines)


def _sum(now: Moment, rule: str, row: int) -> str:
    trip, length = now.trip(row), now.length(rule, row)
    across, up = map(exact, trip)
    if rule == "grid":
        return f"{across} + {up} = {length}"
    if not now.by_ruler:
        total, sign = exact(trip[0] ** 2 + trip[1] ** 2), "=" if now.is_exact(rule, row) else "≈"
        return f"√({across}² + {up}²) = √{total} {sign} {length}"
    if now.is_exact(rule, row):
        return tell("it measures {length}", length=length)
    return tell("it measures about {length}", length=length)


def _standings(now: Moment) -> list[str]:
    """How the place just measured compares with those before it."""
    row, told = now.step.done - 1, []
    for rule in now.rules if now.step.move == "measure" else ():
        nearest, named = now.step.nearest[rule], now.run.words[rule]
        if nearest == [row]:
            told.append(tell("That is the shortest {rule} so far.", rule=named))
        elif row in nearest:
            told.append(tell("That ties for the shortest {rule} so far.", rule=named))
    return told


def _verdict(now: Moment) -> list[str]:
    told = []
    for rule in now.rules:
        named = {"rule": now.run.words[rule], "names": now.nearest(rule)}
        one = tell("The shortest {rule} is to {names}.", named)
        tie = tell("The shortest {rule} is a tie between {names}.", named)
        told.append(one if len(now.step.nearest[rule]) == 1 else tie)
    if len(now.rules) > 1:
        told.append(tell("The two rules agree.") if now.agreed else tell("The two rules disagree."))
    return told


def _prediction(now: Moment) -> Prediction | None:
    yes, no, row = capital(tell("yes")), capital(tell("no")), now.step.done - 1
    if now.step.move == "choose" and len(now.rules) > 1:
        return Prediction(tell("Will the two rules agree?"), [yes, no], yes if now.agreed else no)
    if now.step.move != "measure" or not row:
        return None
    rule, tie = now.rules[0], tell("A tie")
    named = {"rule": now.run.words[rule], "name": now.name(row)}
    question = tell("Will the {rule} to {name} be the shortest so far?", named)
    nearest = now.step.nearest[rule]
    outcome = yes if nearest == [row] else tie if row in nearest else no
    return Prediction(question, [yes, no, tie], outcome, [flat(now.run.data.rows[row])])
