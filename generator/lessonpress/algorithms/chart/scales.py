"""A chart's axes."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace

from lessonpress.kernel.axes import LETTER, Axis, axis_over, span_of
from lessonpress.kernel.numbers import denoised

WIDTH, HEIGHT = 300.0, 140.0
_SQUEEZED = 0.68
"""How much of its width a chart keeps in large print, where its names must still fit."""


def number_axis(
    label: str,
    values: Sequence[float],
    wanted: Sequence[float] | None,
    *,
    across: bool,
    length: float = 0,
    bars: bool = False,
    tight: bool = False,
) -> Axis:
    """It holds the `wanted` range, and has a margin only where a value lies outside that.

    A `tight` one is slower to go back to 0.
    """
    values = [*values, 0] if bars else values
    low, high = wanted or span_of(values)
    if tight and not wanted and min(values) > (high - low) / 4:
        low = min(values) if max(values) == high else low
    spare = (max(high, *values) - min(low, *values)) / 40
    if not wanted or min(values) < low:
        low = min(low, *values)
        low = max(low - spare, 0) if low >= 0 else low - spare
    if not wanted or max(values) > high:
        high = max(high, *values) + spare
    places = next((n for n in range(6) if all(round(v, n) == denoised(v) for v in values)), 6)
    length = length or (WIDTH if across else HEIGHT)
    axis = axis_over(label, (low, high), length, across=across, whole=places == 0)
    return replace(axis, finest=10.0**-places)


def fit_across(names: Sequence[str]) -> bool:
    letters = int(WIDTH * _SQUEEZED / len(names) / LETTER)
    return all(
        max(map(len, name.split()), default=0) <= letters and len(textwrap.wrap(name, letters)) <= 2
        for name in names
    )


def names_across(label: str, names: Sequence[str]) -> Axis:
    """Where they do not all fit, as along a line chart, every second or third is named."""
    every = next(n for n in range(1, len(names) + 1) if fit_across(names[::n]) or n == len(names))
    letters = int(WIDTH * _SQUEEZED / len(names[::every]) / LETTER)
    ticks = [(at + 0.5, _wrapped(name, letters)) for at, name in enumerate(names)]
    return Axis(label, 0, len(names), len(names), WIDTH, ticks[::every], named=True)


def names_down(label: str, names: Sequence[str], each: float, height: float) -> Axis:
    """From the top. Each has so much of the axis, and at least that height on paper."""
    lines = [_wrapped(name, 20) for name in names]
    height = max(height, *(11 * (name.count("\n") + 1) + 3 for name in lines))
    top = each * len(names)
    ticks = [(top - each * (at + 0.5), name) for at, name in enumerate(lines) if name]
    return Axis(label, 0, top, top, height * len(names), ticks, named=True)


def beside(names: Axis) -> float:
    """The length that is left for the numbers."""
    return min(WIDTH, WIDTH + 50 - names.margin)


def _wrapped(name: str, letters: int) -> str:
    return "\n".join(textwrap.wrap(name, letters, max_lines=3, placeholder="…"))
