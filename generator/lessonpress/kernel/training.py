"""What algorithms that learn by gradient descent share: a loss curve, and what became of it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from lessonpress.kernel.axes import XY, Axis, axis_over
from lessonpress.kernel.numbers import bracketed, close, number, scientific
from lessonpress.kernel.scene import Dots, Lines, Scene, flat
from lessonpress.kernel.words import Words, tell

WIDTH, HEIGHT = 190.0, 140.0
IN_FULL = 8
_LONG = 1e7


def shown(value: float, places: int | None = None) -> str:
    """A run that diverges makes numbers that are too long to read."""
    return scientific(value) if abs(value) >= _LONG else number(value, places)


def term(value: float) -> str:
    """A number inside a line of working."""
    return bracketed(shown(value, 4))


def result(value: float) -> str:
    """The end of a line of working."""
    return (
        f"{'=' if close(value, round(value, 4)) and abs(value) < _LONG else '≈'} {shown(value, 4)}"
    )


def mean_of(values: Sequence[float]) -> str:
    """A long sum is given as its total."""
    total = f"({' + '.join(map(term, values))})" if len(values) <= IN_FULL else term(sum(values))
    return f"{total} ÷ {len(values)}"


def loss_axis(words: Words, highest: float) -> Axis:
    return readable(axis_over(words["Loss"], (0, max(highest, 1e-3)), HEIGHT, across=False))


def readable(axis: Axis) -> Axis:
    if max(-axis.low, axis.high) < _LONG:
        return axis
    return replace(axis, ticks=[(at, scientific(at) if at else "0") for at, _ in axis.ticks])


def loss_curve(across: Axis, places: Sequence[XY], words: Words) -> Scene:
    """Its loss axis fits only the steps so far, so that it gives away none that is to come."""
    at = [flat((x, float(f"{loss:.4g}"))) for x, loss in places]
    description = tell(
        "A curve of the {loss}, which starts at {first} and is now {last}.",
        words,
        first=shown(places[0][1]),
        last=shown(places[-1][1]),
    )
    dots = at if len(at) <= 20 else at[-1:]
    return Scene(
        across,
        loss_axis(words, max(loss for _, loss in at)),
        description,
        [Dots("point", dots, [0] * len(dots))],
        [Lines("series", list(pairwise(at)), [0] * (len(at) - 1))],
    )


def loss_change(before: float, after: float, words: Words, places: int | None = None) -> str:
    """It goes by the losses as they print, so that it never falls from 0.25 to 0.25."""
    values = {**words, "before": shown(before, places), "after": shown(after, places)}
    if values["before"] == values["after"]:
        return tell("The {loss} stays at {after}.", values)
    if after < before:
        return tell("The {loss} falls from {before} to {after}.", values)
    return tell("The {loss} rises from {before} to {after}.", values)
