"""The settings of gradient descent, and how they start a run."""

from collections.abc import Generator

from lessonpress.algorithms.descent.steps import Line, Points, descend
from lessonpress.kernel.data import Data
from lessonpress.kernel.settings import Column, Number, OneOf, SettingError, Settings, Whole

BOTH, SLOPE = "slope and intercept", "slope"
MOST_ROWS = 10_000
SETTINGS = (
    Column(name="x", label="Across"),
    Column(name="y", label="Up"),
    Number(name="rate", label="Learning rate", default=0.01, least=0, most=100),
    Whole(name="steps", label="Steps", default=10, least=1, most=200),
    Number(name="slope", label="Starting slope", default=0.0, least=-1e6, most=1e6),
    Number(name="intercept", label="Starting intercept", default=0.0),
    OneOf(name="learn", label="What it learns", default=BOTH, options=(BOTH, SLOPE)),
)


def complete(data: Data, settings: Settings) -> Settings:
    if len(data.columns) < 2:
        raise SettingError("a line needs two columns of numbers", "Use another data set.")
    if len(data.rows) > MOST_ROWS:
        fact = f"gradient descent fits up to {MOST_ROWS:,} rows, not {len(data.rows):,}"
        raise SettingError(fact, "Use fewer rows.")
    spare = (column for column in data.columns if column not in (settings["x"], settings["y"]))
    chosen = {name: settings[name] or next(spare) for name in "xy"}
    for name, column in chosen.items():
        if column not in data.columns:
            raise SettingError(f"'{column}' holds words", "Choose a column of numbers.", name)
    across = data.numbers(chosen["x"])
    if max(across) - min(across) <= 1e-6 * max(1, *map(abs, across)):
        fact = f"a line needs points with different values of {data.label(chosen['x'])}"
        raise SettingError(fact, "Add a point, or choose another column.", "x")
    return {**settings, **chosen}


def points_of(data: Data, settings: Settings) -> Points:
    return list(zip(data.numbers(settings["x"]), data.numbers(settings["y"]), strict=True))


def steps(data: Data, settings: Settings) -> Generator[Line, None, None]:
    given = (settings[name] for name in ("slope", "intercept", "rate", "steps"))
    slope, intercept, rate, count = given
    both = settings["learn"] == BOTH
    return descend(points_of(data, settings), slope, intercept, rate, count, both)
