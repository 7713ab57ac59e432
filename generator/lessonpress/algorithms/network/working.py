"""A row's way through the network, written out as a student would, to four decimal places."""

from collections.abc import Sequence

from lessonpress.algorithms.network.moment import Moment, Unit, total
from lessonpress.algorithms.network.steps import Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.numbers import point
from lessonpress.kernel.training import mean_of, result, term
from lessonpress.kernel.views import Passage
from lessonpress.kernel.words import tell

_IN_FULL = 4


def working(run: Run[Step], steps: Sequence[int], rows: Sequence[int]) -> list[Passage]:
    """Unless they are chosen: the first four rows at the last step, and then the loss."""
    passages = []
    for now in (Moment(run, index) for index in steps or [len(run.steps) - 1]):
        passages += [_forward(now, row) for row in rows or range(len(now.outputs))[:_IN_FULL]]
        passages += [] if rows else [_loss(now)]
    return passages


def _forward(now: Moment, row: int) -> Passage:
    data, lines = now.run.data, []
    inputs, values = data.rows[row], now.hidden(data.rows[row])
    for name, unit, value in zip(now.names, now.weights, values, strict=False):
        line = f"{name}: {_sum(unit, inputs)}"
        cut = value != total(unit, inputs)
        lines.append(tell("{sum}, which ReLU makes 0", sum=line) if cut else line)
    lines.append(f"{tell('Output')}: {_sum(now.weights[-1], values or inputs)}")
    text = tell(
        "The inputs are {inputs}. Each unit multiplies by its weights, and adds its bias.",
        inputs=point(inputs, given=True),
    )
    return Passage(f"{now.run.words['Point']} {data.name(row)}", text, lines)


def _sum(unit: Unit, inputs: Sequence[float]) -> str:
    products = [f"{term(x)} × {term(w)}" for w, x in zip(unit, inputs, strict=False)]
    return f"{' + '.join([*products, term(unit[-1])])} {result(total(unit, inputs))}"


def _loss(now: Moment) -> Passage:
    words, targets = now.run.words, now.run.settings["targets"]
    squares = [(output - target) ** 2 for output, target in zip(now.outputs, targets, strict=True)]
    text = tell("The {loss} is the mean of (output − target)².", words)
    return Passage(
        f"{words['Loss']} {now.when}",
        text,
        [f"{words['Loss']} = {mean_of(squares)} {result(now.loss)}"],
    )
