"""A run as tables."""

from collections.abc import Sequence

from lessonpress.algorithms.network.moment import Moment, Unit
from lessonpress.algorithms.network.steps import Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.scatter import points_table
from lessonpress.kernel.training import shown
from lessonpress.kernel.views import Table
from lessonpress.kernel.words import tell


def outputs(run: Run[Step], index: int) -> Table:
    now, given = Moment(run, index), _given(run)
    worked = zip(given.rows, now.outputs, now.answers, strict=True)
    rows = [[*row, shown(output, 2), answer] for row, output, answer in worked]
    header = [*given.header, tell("Output"), tell("Its answer")]
    return Table(tell("Outputs {when}", when=now.when), header, rows, ["", ""])


def units(run: Run[Step], index: int) -> Table:
    """The value of every unit, for every row."""
    now, given = Moment(run, index), _given(run)
    rows = [
        [*row, *(shown(value, 2) for value in (*now.hidden(inputs), now.output(inputs)))]
        for row, inputs in zip(given.rows, run.data.rows, strict=True)
    ]
    header = [*given.header, *now.names, tell("Output")]
    return Table(tell("What each unit gives"), header, rows, [""] * len(now.weights))


def weights(run: Run[Step], index: int) -> Table:
    now = Moment(run, index)
    return _by_unit(now, tell("Weights {when}", when=now.when), now.weights)


def gradients(run: Run[Step], index: int) -> Table:
    now = Moment(run, index)
    return _by_unit(now, tell("{Gradients} from autograd", run.words), now.gradients)


def trace(run: Run[Step], index: int) -> Table:
    moments = (Moment(run, at) for at in range(index + 1))
    rows = [[str(now.epoch), shown(now.loss, 4), str(now.score.right)] for now in moments]
    header = [run.words["Epoch"], run.words["Loss"], tell("{Points} right", run.words)]
    return Table(tell("Trace table"), header, rows, ["", ""])


def _given(run: Run[Step]) -> Table:
    points = points_table(run.data, run.words)
    rows = [[*row, str(t)] for row, t in zip(points.rows, run.settings["targets"], strict=True)]
    return Table("", [*points.header, tell("Target")], rows)


def _by_unit(now: Moment, caption: str, values: Sequence[Unit]) -> Table:
    inputs = now.run.data.labels
    sources = [*[inputs] * len(now.names), now.names or inputs]
    rows = [
        [
            name,
            "\n".join(
                f"{source}: {shown(each, 2)}" for source, each in zip(feed, unit, strict=False)
            ),
            shown(unit[-1], 2),
        ]
        for name, feed, unit in zip([*now.names, tell("Output")], sources, values, strict=True)
    ]
    return Table(caption, [tell("Unit"), tell("For each input"), tell("Bias")], rows, ["", ""])
