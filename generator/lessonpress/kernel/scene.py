"""A picture, described so that matplotlib and the stepper can both draw it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

XY = tuple[float, float]
NO_GROUP = -1
_MOST_SQUARES = 24
_CORNERS: tuple[XY, ...] = ((-1, 1), (1, 1), (-1, -1))


@dataclass(frozen=True)
class Axis:
    label: str
    low: float
    high: float
    step: float
    """The side of one square of the grid."""
    ticks: Sequence[tuple[float, str]]


@dataclass(frozen=True)
class Dots:
    role: Literal["point", "centre", "ring"]
    at: Sequence[XY]
    groups: Sequence[int]
    labels: Sequence[str] = ()
    control: str = ""
    """The stepper's control that dragging one of these dots changes."""
    moved: bool = False
    """Whether the algorithm has moved the dots from where that control put them."""
    corners: Sequence[XY] = ()
    """Which way each label lies from its dot. Without these, down and to the right."""


@dataclass(frozen=True)
class Lines:
    role: Literal["spoke", "trail"]
    ends: Sequence[tuple[XY, XY]]
    groups: Sequence[int]


@dataclass(frozen=True)
class LegendEntry:
    role: Literal["point", "centre", "ring"]
    group: int
    label: str


@dataclass(frozen=True)
class Scene:
    x: Axis
    y: Axis
    description: str
    dots: Sequence[Dots] = ()
    lines: Sequence[Lines] = ()
    legend: Sequence[LegendEntry] = ()

    @property
    def shape(self) -> float:
        """Height over width of the grid. Its cells are square unless that makes a sliver."""
        across, up = ((axis.high - axis.low) / axis.step for axis in (self.x, self.y))
        return min(max(up / across, 0.15), 1.25)

    @property
    def wide(self) -> bool:
        """Long and low enough to need the width of a page."""
        return self.shape < 0.4

    def ringed(self, at: Sequence[XY]) -> "Scene":
        return replace(self, dots=(*self.dots, Dots("ring", at, [NO_GROUP] * len(at))))

    def on_axes(self, x: Axis, y: Axis) -> "Scene":
        """The scene on those axes, if it fits, so that a picture holds still as it is edited."""
        places = (at for dots in self.dots for at in dots.at)
        fits = all(x.low <= across <= x.high and y.low <= up <= y.high for across, up in places)
        return replace(self, x=x, y=y) if fits else self


def flat(position: Sequence[float]) -> XY:
    """A picture shows the first two columns. One column lies along a number line."""
    across, up = (*position, 0.0)[:2]
    return float(f"{across:.12g}"), float(f"{up:.12g}")


def axes_around(labels: Sequence[str], places: Iterable[XY]) -> tuple[Axis, Axis]:
    """Axes with a margin. They share a scale where they can, so distances look as they are."""
    spans = [_span(values) for values in zip(*places, strict=True)]
    lengths = [high - low for low, high in spans]
    steps = [grid_step(length) for length in lengths]
    if min(lengths) * 10 >= max(lengths):
        steps = [max(steps)] * 2
    x, y = (
        _with_margin(label, low, high, step)
        for label, (low, high), step in zip([*labels, ""], spans, steps, strict=False)
    )
    return (x, y) if len(labels) > 1 else (x, Axis("", -x.step, x.step, x.step, ()))


def free_corners(at: Sequence[XY], points: Dots, x: Axis, y: Axis) -> list[XY]:
    """For each place, a corner in which a label is clear of the points and of their labels."""
    reach = max((axis.high - axis.low) / axis.step for axis in (x, y)) / 18
    dots = [(across / x.step, up / y.step) for across, up in points.at] if points.labels else []
    taken = [*dots, *((across + 0.7 * reach, up - 0.6 * reach) for across, up in dots)]
    chosen: list[XY] = []
    for across, up in at:
        spots = {
            corner: (across / x.step + corner[0] * reach, up / y.step + corner[1] * reach)
            for corner in _CORNERS
        }
        clear = (c for c in _CORNERS if all(math.dist(spots[c], each) > reach for each in taken))
        chosen.append(next(clear, _CORNERS[0]))
        taken.append(spots[chosen[-1]])
    return chosen


def axis(label: str, low: float, high: float, step: float) -> Axis:
    first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
    names = {line: f"{line * step:.12g}" for line in range(first, last + 1)}
    width = sum(len(name) + 2 for name in names.values())
    every = next(each for each in (1, 2, 5, 10) if width / each <= 56 or each == 10)
    ticks = [
        (float(name), name.replace("-", "\N{MINUS SIGN}"))
        for line, name in names.items()
        if line % every == 0
    ]
    return Axis(label, float(names[first]), float(names[last]), step, ticks)


def grid_step(length: float) -> float:
    """1, 2 or 5 times a power of ten. Whole squares are easiest to count, so 1 is preferred."""
    if 3 <= length <= _MOST_SQUARES:
        return 1.0
    power = 10.0 ** math.floor(math.log10(length / 16))
    return next(power * times for times in (1, 2, 5, 10) if length / (power * times) <= 16)


def _span(values: Sequence[float]) -> tuple[float, float]:
    low, high = min(values), max(values)
    if 0 < low <= high - low:
        low = 0
    return (low, high) if high - low > 1e-9 * max(1, abs(high)) else (low - 1.5, high + 1.5)


def _with_margin(label: str, low: float, high: float, step: float) -> Axis:
    return axis(label, low - step / 2 if low else 0, high + step / 2, step)
