"""Axes whose squares can be counted."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from lessonpress.kernel.numbers import MINUS

XY = tuple[float, float]
LETTER, LINE = 5.0, 10.0
"""The width of an average letter and the height of a line, in points, on a printed figure."""
_WIDTH, _WIDE, _NARROWEST, _TALLEST = 206.0, 350.0, 135.0, 180.0
_MOST_SQUARES = 24


@dataclass(frozen=True)
class Axis:
    label: str
    low: float
    high: float
    step: float
    """The side of one square of the grid."""
    length: float
    """On paper, in points."""
    ticks: Sequence[tuple[float, str]]

    @property
    def wide(self) -> bool:
        """Too long for a table to fit beside it."""
        return self.length > _WIDTH

    @property
    def margin(self) -> float:
        """The room that it takes beside a picture, as the upright axis."""
        return 22 + LETTER * max((len(name) for _, name in self.ticks), default=-2)

    def resized(self, factor: float, *, across: bool) -> "Axis":
        """With as many of its numbers as there is then room for."""
        lines = range(round(self.low / self.step), round(self.high / self.step) + 1)
        axis = _axis(self.label, lines, self.step, self.length * factor, across=across)
        return axis if self.ticks else replace(axis, ticks=())

    def along(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low) * self.length


def axes_around(labels: Sequence[str], places: Iterable[XY]) -> tuple[Axis, Axis]:
    """Axes with a margin. They share a scale where they can, so distances look as they are."""
    spans = [_span(values) for values in zip(*places, strict=True)]
    lengths = [high - low for low, high in spans]
    steps = [_step(length) for length in lengths]
    if len(labels) == 1:
        (low, high), step = spans[0], steps[0]
        x, y = _axes([labels[0], ""], [_margined(low, high, step), (-step, step)], [step, step])
        return x, Axis("", y.low, y.high, y.step, y.length, ())
    if min(lengths) * 10 >= max(lengths):
        steps = [max(steps)] * 2
        least = max(lengths) / 2, max(lengths) / 4
        spare = [max(each - length, 0) / 2 for each, length in zip(least, lengths, strict=True)]
        spans = [(low - s, high + s) for (low, high), s in zip(spans, spare, strict=True)]
    return _axes(labels, [_margined(*s, step) for s, step in zip(spans, steps, strict=True)], steps)


def axes_over(labels: Sequence[str], spans: Sequence[XY]) -> tuple[Axis, Axis]:
    return _axes(labels, spans, [_step(high - low) for low, high in spans])


def _axes(labels: Sequence[str], spans: Sequence[XY], steps: Sequence[float]) -> tuple[Axis, Axis]:
    """Cells are square, unless that would make the grid a sliver."""
    lines = [
        range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1)
        for (low, high), step in zip(spans, steps, strict=True)
    ]
    shape = min(max((len(lines[1]) - 1) / (len(lines[0]) - 1), 0.12), 2.2)
    width = min(_WIDE if shape < 0.45 else _WIDTH, max(_TALLEST / shape, _NARROWEST))
    x = _axis(labels[0], lines[0], steps[0], width, across=True)
    return x, _axis(labels[1], lines[1], steps[1], width * shape, across=False)


def _axis(label: str, lines: range, step: float, length: float, *, across: bool) -> Axis:
    names = {line: f"{line * step:.12g}" for line in lines}
    room = LETTER * (max(map(len, names.values())) + 1) if across else LINE + 1
    square = length / (len(lines) - 1)
    every = next((each for each in (1, 2, 5) if square * each >= room), 10)
    ticks = [(float(n), n.replace("-", MINUS)) for line, n in names.items() if line % every == 0]
    return Axis(label, float(names[lines[0]]), float(names[lines[-1]]), step, length, ticks)


def _step(length: float) -> float:
    """1, 2 or 5 times a power of ten. Whole squares are easiest to count, so 1 is preferred."""
    if 3 <= length <= _MOST_SQUARES:
        return 1.0
    power = 10.0 ** math.floor(math.log10(length / 16))
    return next(power * times for times in (1, 2, 5, 10, 20) if length / (power * times) <= 16)


def _span(values: Sequence[float]) -> XY:
    low, high = min(values), max(values)
    if 0 < low <= high - low:
        low = 0
    if high - low > 1e-9 * max(1, abs(high)):
        return low, high
    spare = max(1.5, abs(high) * 1e-6)
    return low - spare, high + spare


def _margined(low: float, high: float, step: float) -> XY:
    return low - step / 2 if low else 0, high + step / 2
