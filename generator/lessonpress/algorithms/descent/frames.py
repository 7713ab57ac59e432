"""A step as the stepper shows and tells it."""

from lessonpress.algorithms.descent import pictures, tables
from lessonpress.algorithms.descent.facts import bouncing, diverged, equation, learns_both, settled
from lessonpress.algorithms.descent.steps import RUNAWAY, Line, has_run_away
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.scatter import FEW
from lessonpress.kernel.training import loss_change, shown
from lessonpress.kernel.views import Frame, Prediction, Readout
from lessonpress.kernel.words import tell


def frame(run: Run[Line], index: int) -> Frame:
    """With one number to learn, the whole valley can be drawn. With two, the loss curve is."""
    beside = pictures.loss_scene if learns_both(run) else pictures.valley_scene
    return Frame(
        title(index),
        sentence(run, index),
        tables.errors(run, index) if len(run.data.rows) <= FEW else None,
        pictures.line(run, index).scene,
        {"loss": Readout(run.words["Loss"], shown(run.steps[index].loss))},
        _prediction(run, index) if index else None,
        beside(run, index),
    )


def outcome(run: Run[Line]) -> dict[str, str]:
    end = run.steps[-1]
    return {
        tell("Line"): equation(end),
        run.words["Loss"]: shown(end.loss),
        tell("Result"): _end(run),
    }


def title(index: int) -> str:
    if index > 1:
        return tell("After {count} steps", count=index)
    return tell("After 1 step") if index else tell("Start")


def sentence(run: Run[Line], index: int) -> str:
    now, words = run.steps[index], run.words
    if not index:
        return tell("The first guess is {line}.", line=equation(now))
    before = run.steps[index - 1]
    moved = tell(
        "The {gradient} was {value}, so the slope goes from {before} to {after}.",
        words,
        value=shown(before.slope_gradient),
        before=shown(before.slope),
        after=shown(now.slope),
    )
    if learns_both(run):
        moved = tell(
            "The line goes from {before} to {after}.", before=equation(before), after=equation(now)
        )
    parts = [moved, loss_change(before.loss, now.loss, words)]
    if has_run_away(now, run.steps[0]):
        stop = tell("That is over {times} times where it began, so the run stops.", times=RUNAWAY)
        parts += [stop, _end(run)]
    elif index == len(run.steps) - 1:
        parts.append(_end(run))
    return " ".join(parts)


def _end(run: Run[Line]) -> str:
    if diverged(run):
        return tell("It is diverging.")
    if bouncing(run):
        return tell("It bounces from side to side for ever.")
    return tell("It has settled.") if settled(run) else tell("It has not settled yet.")


def _prediction(run: Run[Line], index: int) -> Prediction:
    """Odd steps ask about the slope, and even ones about the loss."""
    before, now = run.steps[index - 1], run.steps[index]
    question, old, new = tell("What happens to the slope next?"), before.slope, now.slope
    if index % 2 == 0:
        question = tell("What happens to the {loss} next?", run.words)
        old, new = before.loss, now.loss
    options = [tell("It falls"), tell("It stays about the same"), tell("It rises")]
    outcome = 1 if shown(old) == shown(new) else 0 if new < old else 2
    return Prediction(question, options, options[outcome])
