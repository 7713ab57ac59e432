"""A chart as a picture, a table and a frame."""

from collections.abc import Generator

from lessonpress.algorithms.chart import bars, marks, pairs, spreads
from lessonpress.algorithms.chart.plot import Plot
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.data import Data
from lessonpress.kernel.scene import Scene
from lessonpress.kernel.settings import Settings
from lessonpress.kernel.views import Frame, Picture, Table

_KINDS = {
    "dot": spreads.dot_plot,
    "box": spreads.box_plot,
    "bar": bars.bar_chart,
    "histogram": bars.histogram,
    "line": pairs.line_chart,
    "scatter": pairs.scatter_plot,
}


def steps(data: Data, settings: Settings) -> Generator[Picture, None, None]:
    yield _picture(Plot(data, settings, live=False))


def picture(run: Run[Picture], index: int) -> Picture:
    return run.steps[0]


def table(run: Run[Picture], index: int) -> Table:
    return run.steps[0].table


def frame(run: Run[Picture], index: int) -> Frame:
    plot = Plot(run.data, run.settings, live=True)
    live = _picture(plot)
    return Frame("", live.scene.description, live.table, live.scene, marks.readouts(plot))


def _picture(plot: Plot) -> Picture:
    drawn = _KINDS[plot.settings["kind"]](plot)
    lines, legend = marks.marks(plot, drawn)
    told = " ".join([drawn.description, *(f"{each.label}." for each in legend)])
    every = [*drawn.lines, *lines], [*drawn.legend, *legend]
    return Picture("", Scene(drawn.x, drawn.y, told, drawn.dots, *every, drawn.boxes), drawn.table)
