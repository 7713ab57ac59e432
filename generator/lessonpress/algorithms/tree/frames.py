"""A step as the stepper shows and tells it."""

from lessonpress.algorithms.tree import tables
from lessonpress.algorithms.tree.drawing import tree_scene
from lessonpress.algorithms.tree.moment import Moment
from lessonpress.algorithms.tree.pictures import in_stepper
from lessonpress.algorithms.tree.steps import Step, mistakes, wrong
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.views import Frame, Prediction, Readout
from lessonpress.kernel.words import tell


def frame(run: Run[Step], index: int) -> Frame:
    now = Moment(run, index)
    scores = (Readout(label, each.told) for label, each in now.scores.items())
    return Frame(
        title(now),
        " ".join(filter(None, [sentence(now), _ending(now)])),
        (tables.questions if index else tables.rules)(run, index),
        in_stepper(now),
        dict(zip(("training", "new"), scores, strict=False)),
        _prediction(now),
        tree_scene(now),
    )


def outcome(run: Run[Step]) -> dict[str, str]:
    end = Moment(run, len(run.steps) - 1)
    size = {tell("Depth"): str(end.depth), tell("Leaves"): str(len(end.leaves))}
    return size | {label: each.told for label, each in end.scores.items()}


def title(now: Moment) -> str:
    if not now.index:
        return tell("No questions yet")
    return tell("Split {number}, at depth {depth}", number=now.index, depth=len(now.split) + 1)


def sentence(now: Moment) -> str:
    _, tally, question = now.tree[now.split]
    if not question:
        words = {"counts": now.counts(tally), "guess": now.guessed(tally)}
        return tell("There are {counts}. With no question to ask, it guesses {guess}.", words)
    parts = [
        tell(
            "The best question for a leaf with {counts} is “{question}”",
            counts=now.counts(tally),
            question=now.asked(question),
        )
    ]
    before, after = wrong(tally), mistakes(question)
    if after < before:
        parts.append(
            tell("Its mistakes fall from {before} to {after}.", before=before, after=after)
        )
    else:
        parts.append(tell("That mends no mistake yet, but a later question may."))
    return " ".join(parts)


def _ending(now: Moment) -> str:
    if not now.last:
        return ""
    if now.training.right == now.training.total:
        return tell("No training {point} is left wrong, so the tree stops.", now.run.words)
    if now.depth == now.run.settings["depth"]:
        return tell("The tree stops here, at its limit of depth {depth}.", depth=now.depth)
    return tell("The tree stops here: no question can tell the rest apart.")


def _prediction(now: Moment) -> Prediction | None:
    words, question = now.run.words, now.tree[now.split].question
    if not question:
        return None
    if not now.run.settings["test"]:
        options = [*map(now.title, range(len(now.run.data.columns)))]
        asked = tell("What will the next question be about?")
        return Prediction(asked, options, options[question.column]) if options[1:] else None
    before, options = Moment(now.run, now.index - 1).test.right, _changes()
    asked = tell("After the next split, how many new {points} will the tree get right?", words)
    return Prediction(
        asked, options, options[(now.test.right <= before) + (now.test.right < before)]
    )


def _changes() -> list[str]:
    return [tell("More"), tell("The same"), tell("Fewer")]
