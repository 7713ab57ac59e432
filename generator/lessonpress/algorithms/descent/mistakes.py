"""Ways in which students get gradient descent wrong, as variations that can be run."""

from collections.abc import Generator

from lessonpress.algorithms.descent.settings import steps
from lessonpress.algorithms.descent.steps import Line
from lessonpress.kernel.algorithm import Mistake
from lessonpress.kernel.data import Data
from lessonpress.kernel.settings import Settings


def _scaled(
    data: Data, settings: Settings, losses: float, gradients: float
) -> Generator[Line, None, None]:
    for line in steps(data, {**settings, "rate": settings["rate"] * gradients}):
        yield line._replace(
            loss=line.loss * losses,
            slope_gradient=line.slope_gradient * gradients,
            intercept_gradient=line.intercept_gradient * gradients,
        )


MISTAKES: tuple[Mistake[Line], ...] = (
    Mistake(
        name="uphill",
        did="Added the step, and so went uphill",
        feedback="It looks as if you added. The {gradient} points uphill, so subtract. Subtracting "
        "a negative number makes the slope bigger.",
        steps=lambda data, settings: steps(data, {**settings, "rate": -settings["rate"]}),
    ),
    Mistake(
        name="no_rate",
        did="Left out the learning rate",
        feedback="It looks as if you took away the whole {gradient}. Multiply it by the learning "
        "rate first.",
        steps=lambda data, settings: steps(data, {**settings, "rate": 1.0}),
    ),
    Mistake(
        name="summing",
        did="Added the values, but did not divide by the number of {points}",
        feedback="It looks as if you used a total. For a mean, divide by the number of {points}.",
        steps=lambda data, settings: _scaled(data, settings, len(data.rows), len(data.rows)),
    ),
    Mistake(
        name="undoubled",
        did="Left out the 2 in the {gradient}",
        feedback="It looks as if you found the mean and stopped. The {gradient} is 2 × that mean.",
        steps=lambda data, settings: _scaled(data, settings, 1, 0.5),
    ),
)
