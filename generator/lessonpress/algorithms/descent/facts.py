"""What a lesson's expressions can ask about a run."""

import math
from statistics import fmean, linear_regression
from typing import Any

from lessonpress.algorithms.descent.settings import BOTH, points_of
from lessonpress.algorithms.descent.steps import Line, measure
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.numbers import MINUS, close
from lessonpress.kernel.training import shown
from lessonpress.kernel.values import Query, as_number, index_of

_SETTLED = 0.005


def facts(run: Run[Line]) -> dict[str, Any]:
    last, points = len(run.steps) - 1, points_of(run.data, run.settings)

    def step(number: int) -> dict[str, Any]:
        if not 0 <= number <= last:
            raise ValueError(f"there is no step {number}: this run has 0 to {last}")
        return _state(run, run.steps[number])

    def loss_at(slope: Any) -> float:
        return measure(points, as_number(slope), run.steps[-1].intercept).loss

    return step(last) | {
        "steps": last,
        "rate": run.settings["rate"],
        "settled": settled(run),
        "diverged": diverged(run),
        "limit": _limit(run),
        "best": {name: getattr(best(run), name) for name in ("slope", "intercept", "loss")},
        "step": step,
        "loss_at": Query(loss_at),
    }


def _state(run: Run[Line], line: Line) -> dict[str, Any]:
    points = points_of(run.data, run.settings)

    def point(number: int) -> dict[str, float]:
        x, y = points[index_of("point", number, len(points))]
        return {"prediction": predict(line, x), "error": predict(line, x) - y}

    return line._asdict() | {"line": equation(line), "point": point}


def predict(line: Line, x: float) -> float:
    return line.slope * x + line.intercept


def equation(line: Line) -> str:
    slope, intercept = shown(line.slope), shown(abs(line.intercept))
    slope = f"({slope})" if " " in slope else {"1": "", f"{MINUS}1": MINUS}.get(slope, slope)
    if slope == "0":
        return f"y = {shown(line.intercept)}"
    sign = "+" if line.intercept > 0 else MINUS
    return f"y = {slope}x" + ("" if intercept == "0" else f" {sign} {intercept}")


def learns_both(run: Run[Line]) -> bool:
    return bool(run.settings["learn"] == BOTH)


def best(run: Run[Line]) -> Line:
    """The bottom of the valley, by formula."""
    points = points_of(run.data, run.settings)
    if learns_both(run):
        return measure(points, *linear_regression(*map(list, zip(*points, strict=True))))
    return best_with(run, run.settings["intercept"])


def best_with(run: Run[Line], intercept: float) -> Line:
    points = points_of(run.data, run.settings)
    slope = fmean(x * (y - intercept) for x, y in points) / mean_square(run)
    return measure(points, slope, intercept)


def mean_square(run: Run[Line]) -> float:
    """Of x. It sets how steep the valley's sides are."""
    return fmean(x * x for x in run.data.numbers(run.settings["x"]))


def settled(run: Run[Line]) -> bool:
    end, wanted = run.steps[-1], best(run)
    return max(abs(end.slope - wanted.slope), abs(end.intercept - wanted.intercept)) < _SETTLED


def diverged(run: Run[Line]) -> bool:
    """On this loss, a step that raises it is followed only by steps that raise it more."""
    before, after = (each.loss for each in run.steps[-2:])
    return after > before and not math.isclose(after, before, abs_tol=1e-12)


def bouncing(run: Run[Line]) -> bool:
    return close(run.settings["rate"], _limit(run)) and not settled(run)


def _limit(run: Run[Line]) -> float:
    """The learning rate above which it diverges: 2 over the loss's greatest curvature."""
    across, square = run.data.numbers(run.settings["x"]), mean_square(run)
    if not learns_both(run):
        return 1 / square
    return 2 / (square + 1 + math.hypot(square - 1, 2 * fmean(across)))
