"""A step as decision regions, and as a loss curve.

Between the lines at which hidden units switch on, the output is a plane. So the regions are cut
exactly, as polygons, and the cuts show what each unit does.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial

from lessonpress.algorithms.network import tables
from lessonpress.algorithms.network.moment import ABOVE, BELOW, Moment, total
from lessonpress.algorithms.network.steps import KEPT, Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.axes import XY, Axis, nice_step, ruled
from lessonpress.kernel.classes import class_dots, class_legend
from lessonpress.kernel.scatter import FEW, describe_points
from lessonpress.kernel.scene import LegendEntry, Region, Scene
from lessonpress.kernel.training import HEIGHT, WIDTH, loss_curve
from lessonpress.kernel.views import Picture
from lessonpress.kernel.words import tell

Polygon = Sequence[XY]


def regions(run: Run[Step], index: int) -> Picture:
    now, classes = Moment(run, index), run.settings["classes"]
    x, y = (_axis(run, at) for at in (0, 1))
    pieces: list[Polygon] = [[(x.low, y.low), (x.high, y.low), (x.high, y.high), (x.low, y.high)]]
    for unit in now.weights[:-1] if now.bends and any(now.weights[-1][:-1]) else ():
        if any(unit[:-1]):
            sides = ((piece, sign) for piece in pieces for sign in (1, -1))
            pieces = [cut for p, sign in sides if (cut := _past(p, partial(total, unit), 0, sign))]
    areas = [
        Region([_rounded(cut, x, y) for cut in cuts], group)
        for group, (level, sign) in enumerate(((BELOW, -1), (ABOVE, 1)))
        if (cuts := [cut for p in pieces if (cut := _past(p, now.output, level, sign))])
    ]
    says = [tell("Answers {name}", name=name) for name in classes]
    legend = [*class_legend(run.settings), *(LegendEntry("region", *e) for e in enumerate(says))]
    told = tell(
        "Shading shows the network’s answer at each place. It gets {score} right.",
        score=now.score.told,
    )
    description = f"{describe_points(run.data, run.words)} {told}"
    scene = Scene(
        x, y, description, [class_dots(run.data, run.settings)], (), legend, regions=areas
    )
    table = (tables.outputs if len(run.data.rows) <= FEW else tables.trace)(run, index)
    return Picture(tell("The network’s answers {when}", when=now.when), scene, table)


def loss(run: Run[Step], index: int) -> Picture:
    """The kept epochs are evenly spaced, since most of the change comes early."""
    epochs = run.settings["epochs"]
    kept = sorted({*(each for each in KEPT if each < epochs), run.steps[index]["epoch"], epochs})
    ticks = [(float(at), str(epoch)) for at, epoch in enumerate(kept)]
    label = tell("{Epoch} (not to scale)", run.words)
    across = Axis(label, 0, max(len(kept) - 1, 1), 1, WIDTH, ticks, named=True)
    places = [(float(at), step["loss"]) for at, step in enumerate(run.steps[: index + 1])]
    caption = tell("The {loss} during training", run.words)
    return Picture(caption, loss_curve(across, places, run.words), tables.trace(run, index))


def _axis(run: Run[Step], column: int) -> Axis:
    """With few lines, which would be confused with the cuts."""
    values = [row[column] for row in run.data.rows]
    low, high = min(values), max(values)
    step = nice_step(max(high - low, 1e-3), 4)
    span = step * math.floor(low / step - 0.3), step * math.ceil(high / step + 0.3)
    return ruled(run.data.labels[column], span, step, (WIDTH, HEIGHT)[column], across=not column)


def _past(polygon: Polygon, plane: Callable[[XY], float], level: float, sign: int) -> Polygon:
    """The part of a convex polygon where a plane is above a level, or with -1, below it."""
    heights = [sign * (plane(corner) - level) for corner in polygon]
    kept = []
    for at, (corner, height) in enumerate(zip(polygon, heights, strict=True)):
        before, was = polygon[at - 1], heights[at - 1]
        if was * height < 0:
            share = was / (was - height)
            across, up = (a + share * (b - a) for a, b in zip(before, corner, strict=True))
            kept.append((across, up))
        if height >= 0:
            kept.append(corner)
    return kept if max(heights) > 0 else []


def _rounded(polygon: Polygon, x: Axis, y: Axis) -> list[XY]:
    """To a thousandth of a square, since a page carries every step of every choice."""

    def near(value: float, axis: Axis) -> float:
        return float(f"{round(value / axis.step, 3) * axis.step:.9g}")

    return [(near(across, x), near(up, y)) for across, up in polygon]
