"""A step as the line among its points, as a loss curve, and as a place in the loss's valley."""

from dataclasses import replace
from itertools import pairwise

from lessonpress.algorithms.descent import tables
from lessonpress.algorithms.descent.facts import best_with, equation, mean_square, predict
from lessonpress.algorithms.descent.steps import Line
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.axes import XY, Axis, axis_over, span_of
from lessonpress.kernel.scatter import FEW, describe_points, extents, point_dots, points_table
from lessonpress.kernel.scene import NO_GROUP, Dots, LegendEntry, Lines, Scene
from lessonpress.kernel.training import HEIGHT, WIDTH, loss_axis, loss_curve, readable, shown
from lessonpress.kernel.views import Picture, Table
from lessonpress.kernel.words import tell

_PIECES = 20


def line(run: Run[Line], index: int) -> Picture:
    """Its axes fit the points, so a line that has diverged may miss the picture."""
    now, columns = run.steps[index], [run.settings["x"], run.settings["y"]]
    data = run.data.of_columns(columns)
    fields = [run.data.columns.index(each) for each in columns]
    dots = replace(point_dots(data), labels=(), fields=fields)
    x, y = (
        axis_over(data.labels[at], _with_room(data.numbers(columns[at])), length, across=not at)
        for at, length in enumerate((WIDTH, HEIGHT))
    )
    gaps = [(at, (at[0], _within(predict(now, at[0]), y))) for at in dots.at[: FEW * _few(run)]]
    lines = [Lines("trail", gaps, [1] * len(gaps)), Lines("bold", _across(now, x, y), [0])]
    legend = [LegendEntry("bold", 0, equation(now))]
    legend += [LegendEntry("trail", 1, tell("Error"))] if gaps else []
    told = tell("The line is {line}.", line=equation(now))
    lines = [each for each in lines if each.ends]
    scene = Scene(x, y, f"{describe_points(data, run.words)} {told}", [dots], lines, legend)
    caption = tell("The line {when}", when=tables.when(index))
    table = Table(caption, data.labels, [extents(data.rows)])
    return Picture(caption, scene, points_table(data, run.words) if _few(run) else table)


def loss(run: Run[Line], index: int) -> Picture:
    caption = tell("The {loss} after each step", run.words)
    return Picture(caption, loss_scene(run, index), tables.trace(run, index))


def loss_scene(run: Run[Line], index: int) -> Scene:
    across = axis_over(tell("Step"), (0, run.settings["steps"]), WIDTH, across=True, whole=True)
    places = [(float(number), each.loss) for number, each in enumerate(run.steps[: index + 1])]
    return loss_curve(across, places, run.words)


def valley(run: Run[Line], index: int) -> Picture:
    caption = tell("The {loss} at each slope, {when}", run.words, when=tables.when(index))
    return Picture(caption, valley_scene(run, index), tables.trace(run, index))


def valley_scene(run: Run[Line], index: int) -> Scene:
    """With the intercept as it stands at this step, the loss is a parabola in the slope."""
    now, slopes = run.steps[index], [each.slope for each in run.steps[: index + 1]]
    lowest, steepness = best_with(run, now.intercept), mean_square(run)
    reach = 1.2 * max(1e-3 * max(1, abs(lowest.slope)), *(abs(s - lowest.slope) for s in slopes))

    def place(slope: float) -> XY:
        return float(f"{slope:.6g}"), float(
            f"{lowest.loss + steepness * (slope - lowest.slope) ** 2:.4g}"
        )

    curve = [place(lowest.slope + reach * (2 * n / _PIECES - 1)) for n in range(_PIECES + 1)]
    visited = [*map(place, slopes)]
    x = readable(axis_over(tell("Slope"), (curve[0][0], curve[-1][0]), WIDTH, across=True))
    description = tell(
        "A valley, whose height is the {loss} at each slope. The slope is now {slope}.",
        run.words,
        slope=shown(now.slope),
    )
    lines = [
        Lines("series", list(pairwise(curve)), [NO_GROUP] * _PIECES),
        Lines("trail", list(pairwise(visited)), [0] * index),
    ]
    dots = [Dots("point", visited, [0] * len(visited))]
    return Scene(x, loss_axis(run.words, curve[0][1]), description, dots, lines).ringed(
        visited[-1:]
    )


def _few(run: Run[Line]) -> bool:
    return len(run.data.rows) <= FEW


def _with_room(values: list[float]) -> XY:
    low, high = span_of(values)
    return low - (high - low) / 20 if low else 0, high + (high - low) / 20


def _within(value: float, axis: Axis) -> float:
    return float(f"{min(max(value, axis.low), axis.high):.9g}")


def _across(now: Line, x: Axis, y: Axis) -> list[tuple[XY, XY]]:
    """The part of the line that is on the grid."""
    heights = [predict(now, end) for end in (x.low, x.high)]
    if max(heights) < y.low or min(heights) > y.high:
        return []
    first, last = (
        (end if y.low <= height <= y.high else _reaching(now, height, x, y), _within(height, y))
        for end, height in zip((x.low, x.high), heights, strict=True)
    )
    return [(first, last)]


def _reaching(now: Line, height: float, x: Axis, y: Axis) -> float:
    return _within((_within(height, y) - now.intercept) / now.slope, x)
