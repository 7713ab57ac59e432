"""Gradient descent, a step at a time. The stepper shows the paragraph around each `yield`."""

from collections.abc import Generator, Sequence
from statistics import fmean as mean
from typing import NamedTuple

Points = Sequence[tuple[float, float]]
RUNAWAY = 1000


class Line(NamedTuple):
    """The line y = slope × x + intercept, and how well it fits."""

    slope: float
    intercept: float
    loss: float
    slope_gradient: float
    intercept_gradient: float


def descend(
    points: Points, slope: float, intercept: float, rate: float, steps: int, learn_intercept: bool
) -> Generator[Line, None, None]:

    # Start with a guess, and measure how wrong it is.
    line = first = measure(points, slope, intercept)
    yield line

    for _ in range(steps):
        # The gradient points uphill, so step the other way.
        slope = slope - rate * line.slope_gradient
        if learn_intercept:
            intercept = intercept - rate * line.intercept_gradient
        line = measure(points, slope, intercept)
        yield line

        if has_run_away(line, first):
            return


def measure(points: Points, slope: float, intercept: float) -> Line:
    """An error is the line's prediction less the real value."""
    errors = [(slope * x + intercept - y, x) for x, y in points]
    return Line(
        slope,
        intercept,
        loss=mean(error * error for error, _ in errors),
        slope_gradient=2 * mean(error * x for error, x in errors),
        intercept_gradient=2 * mean(error for error, _ in errors),
    )


def has_run_away(line: Line, first: Line) -> bool:
    """Going on would only make numbers that are too long to read."""
    return line.loss > RUNAWAY * max(first.loss, 1e-6)
