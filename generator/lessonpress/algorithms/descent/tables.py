"""A run as tables."""

from lessonpress.algorithms.descent.facts import equation, learns_both, predict
from lessonpress.algorithms.descent.settings import points_of
from lessonpress.algorithms.descent.steps import Line
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.training import shown
from lessonpress.kernel.views import Table
from lessonpress.kernel.words import tell


def errors(run: Run[Line], index: int) -> Table:
    """All that the loss and the gradients are made from."""
    now, data, rows = run.steps[index], run.data, []
    columns = run.settings["x"], run.settings["y"]
    for row, (x, y) in enumerate(points_of(data, run.settings)):
        error = predict(now, x) - y
        worked = map(shown, (predict(now, x), error, error * error, error * x))
        rows.append([data.name(row), *(data.cell(row, each) for each in columns), *worked])
    worked_out = [tell("Prediction"), tell("Error"), tell("Error²"), tell("Error × x")]
    header = [run.words["Point"], *map(data.label, columns), *worked_out]
    return Table(tell("Errors of the line {line}", line=equation(now)), header, rows, [""] * 4)


def trace(run: Run[Line], index: int) -> Table:
    """A row for the start, as step 0, and one for each step so far."""
    header = [tell("Step"), *state(run, 0)]
    rows = [[str(number), *state(run, number).values()] for number in range(index + 1)]
    return Table(tell("Trace table"), header, rows, [""] * (len(header) - 1))


def state(run: Run[Line], index: int) -> dict[str, str]:
    now, words = run.steps[index], run.words
    values = {tell("Slope"): now.slope, words["Loss"]: now.loss}
    if not learns_both(run):
        values[words["Gradient"]] = now.slope_gradient
    else:
        values = {tell("Slope"): now.slope, tell("Intercept"): now.intercept} | values
        values[tell("{Gradient} for the slope", words)] = now.slope_gradient
        values[tell("{Gradient} for the intercept", words)] = now.intercept_gradient
    return {label: shown(value) for label, value in values.items()}


def when(index: int) -> str:
    return tell("after step {number}", number=index) if index else tell("at the start")
