"""The settings of a search for the nearest place, and how they start a run."""

from collections.abc import Generator

from lessonpress.algorithms.distances.steps import Rules, Step, find_nearest
from lessonpress.kernel.data import Data
from lessonpress.kernel.distances import RULES
from lessonpress.kernel.scatter import FEW
from lessonpress.kernel.settings import OneOf, OnePosition, SettingError, Settings

SETTINGS = (
    OnePosition(name="start", label="Position", marker="{Start}"),
    OneOf(name="rule", label="Rule", options=(*RULES, "both"), default="both"),
    OneOf(
        name="method",
        label="How to find a straight line’s length",
        options=("calculate", "measure"),
        default="calculate",
    ),
)


def complete(data: Data, settings: Settings) -> Settings:
    if len(data.columns) != 2:
        fact = f"a map needs two columns of numbers, not {len(data.columns)}"
        raise SettingError(fact, "Give the data one for across, and one for up.")
    if len(data.rows) > FEW:
        raise SettingError(f"a map holds up to {FEW} places, not {len(data.rows)}", "Use fewer.")
    if settings["start"] is None:
        raise SettingError("distances need somewhere to start", "Add 'start: [2, 3]'.")
    return settings


def steps(data: Data, settings: Settings, rules: Rules = RULES) -> Generator[Step, None, None]:
    chosen = {name: rules[name] for name in RULES if settings["rule"] in (name, "both")}
    return find_nearest(settings["start"], data.rows, chosen)
