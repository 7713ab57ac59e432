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
    named: bool | None = None
    """Its ticks name categories. They may have several lines, and none is ever left out."""
    finest: float | None = None
    """The least that a drag moves by."""

    @property
    def wide(self) -> bool:
        """Too long for a table to fit beside it."""
        return self.length > _WIDTH

    @property
    def margin(self) -> float:
        """The room that it takes beside a picture, as the upright axis."""
        lines = (line for _, name in self.ticks for line in name.split("\n"))
        return 22 + LETTER * max(map(len, lines), default=-2)

    def resized(self, factor: float, *, across: bool) -> "Axis":
        """With as many of its numbers as there is then room for."""
        if self.named or not self.ticks:
            return replace(self, length=self.length * factor)
        span = self.low, self.high
        return ruled(self.label, span, self.step, self.length * factor, across=across)

    def along(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low) * self.length


def axes_around(labels: Sequence[str], places: Iterable[XY]) -> tuple[Axis, Axis]:
    """Axes with a margin. They share a scale where they can, so distances look as they are."""
    spans = [span_of(values) for values in zip(*places, strict=True)]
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


def axis_over(label: str, span: XY, length: float, *, across: bool, whole: bool = False) -> Axis:
    """One that shares its scale with no other. A `whole` one has no lines between whole numbers."""
    low, high = span
    step = max(nice_step(high - low, 16 if across else 12), whole)
    ends = math.floor(low / step + 1e-9) * step, math.ceil(high / step - 1e-9) * step
    return ruled(label, ends, step, length, across=across)


def ruled(label: str, span: XY, step: float, length: float, *, across: bool) -> Axis:
    """From exactly one end of the span to the other."""
    first = round(span[0] / step)
    lines = range(first, first + round((span[1] - span[0]) / step) + 1)
    return _axis(label, lines, step, length, across=across, shift=span[0] - first * step)


def nice_step(length: float, most: int) -> float:
    """The least of 1, 2 or 5 times a power of ten that covers the length in so many steps."""
    power = 10.0 ** math.floor(math.log10(length / most))
    return next(power * times for times in (1, 2, 5, 10, 20) if length / (power * times) <= most)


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


def _axis(
    label: str, lines: range, step: float, length: float, *, across: bool, shift: float = 0
) -> Axis:
    values = {line: float(f"{round(line + shift / step, 9) * step:.12g}") + 0 for line in lines}
    grouped = "," * (max(map(abs, values.values())) >= 10_000)  # Years have no comma.
    names = {line: f"{value:{grouped}.12g}" for line, value in values.items()}
    room = LETTER * (max(map(len, names.values())) + 1) if across else LINE + 1
    square = length / (len(lines) - 1)
    every = next((each for each in (1, 2, 5) if square * each >= room), 10)
    ticks = [(values[at], n.replace("-", MINUS)) for at, n in names.items() if at % every == 0]
    return Axis(label, values[lines[0]], values[lines[-1]], step, length, ticks)


def _step(length: float) -> float:
    """Whole squares are easiest to count, so 1 is preferred."""
    return 1.0 if 3 <= length <= _MOST_SQUARES else nice_step(length, 16)


def span_of(values: Sequence[float]) -> XY:
    """It starts at 0 if that wastes no more than half of it, and is never empty."""
    low, high = min(values), max(values)
    if 0 < low <= high - low:
        low = 0
    if high - low > 1e-9 * max(1, abs(high)):
        return low, high
    spare = max(1.5, abs(high) * 1e-6)
    return low - spare, high + spare


def _margined(low: float, high: float, step: float) -> XY:
    return low - step / 2 if low else 0, high + step / 2
