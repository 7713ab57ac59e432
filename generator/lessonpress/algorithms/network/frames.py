"""A step as the stepper shows and tells it."""

from lessonpress.algorithms.network import pictures, tables
from lessonpress.algorithms.network.moment import Moment
from lessonpress.algorithms.network.steps import Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.scatter import FEW
from lessonpress.kernel.training import loss_change, shown
from lessonpress.kernel.views import Frame, Prediction, Readout
from lessonpress.kernel.words import capital, tell


def frame(run: Run[Step], index: int) -> Frame:
    now = Moment(run, index)
    return Frame(
        title(now),
        sentence(now),
        (tables.outputs if len(run.data.rows) <= FEW else tables.weights)(run, index),
        pictures.regions(run, index).scene,
        _readouts(now),
        _prediction(now) if index else None,
        pictures.loss(run, index).scene,
    )


def outcome(run: Run[Step]) -> dict[str, str]:
    return dict(_readouts(Moment(run, len(run.steps) - 1)).values())


def title(now: Moment) -> str:
    return f"{now.run.words['Epoch']} {now.epoch}" if now.epoch else tell("Start")


def sentence(now: Moment) -> str:
    words, count = now.run.words, sum(map(len, now.weights))
    if not now.index:
        parts = [tell("The network has {count} weights and biases to learn.", count=count)]
    else:
        before = Moment(now.run, now.index - 1)
        parts = [loss_change(before.loss, now.loss, words, 4)]
    if now.diverged:
        parts.append(tell("It has diverged, so training stops. Try a smaller learning rate."))
    elif undecided := now.choices.count(None):
        parts.append(
            tell(
                "Its output is 0.5 for {count} of the {points}, which is neither answer.",
                words,
                count=undecided,
            )
        )
    return " ".join(parts)


def _readouts(now: Moment) -> dict[str, Readout]:
    words = now.run.words
    return {
        "loss": Readout(words["Loss"], shown(now.loss, 4)),
        "right": Readout(tell("{Points} right", words), now.score.told),
    }


def _prediction(now: Moment) -> Prediction:
    words, yes, no = now.run.words, capital(tell("yes")), capital(tell("no"))
    question = tell("Will it get every {point} right {when}?", words, when=now.when)
    return Prediction(question, [yes, no], yes if now.score.right == now.score.total else no)
