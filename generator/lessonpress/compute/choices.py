"""A stepper's `choices`: a run for each combination, which a page can play with no Python."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from lessonpress.compute import views
from lessonpress.compute.recording import Entries
from lessonpress.compute.runs import Planned
from lessonpress.kernel.settings import Number, OneOf, Whole
from lessonpress.problems import refuse
from lessonpress.spec.lesson import RunSpec
from lessonpress.spec.located import Text
from lessonpress.spec.names import unknown

MOST_RUNS = 48
Choices = Mapping[Text, Sequence[Text]]


def playbacks(planned: Planned, choices: Choices) -> tuple[list[dict[str, Any]], Entries]:
    """The run's own comes first. With them is whatever they took from the lesson's recording."""
    names = list(choices)
    runs = [_with(planned, dict(zip(names, each, strict=True))) for each in _grid(planned, choices)]
    own, *played = (views.playback(each, names, names[0]) for each in (planned, *runs))
    distinct = {_chosen(each): each for each in played}
    options = [list(dict.fromkeys(column)) for column in zip(*distinct, strict=True)]
    for name, value, offered in zip(names, _chosen(own), options, strict=True):
        if value not in offered:
            fact = f"run '{planned.name}' starts with a {name} that is not among these choices"
            raise refuse(name.place, fact, f"Add {value or 'one to the run'}.")
    distinct.pop(_chosen(own), None)
    listed = [own, *distinct.values()]
    for each in listed:
        del each["recipe"]
        for control, offered in zip(each["controls"], options, strict=True):
            control["options"] = offered
    return listed, {key: entry for each in runs for key, entry in each.recorded.items()}


def _grid(planned: Planned, choices: Choices) -> list[tuple[Text, ...]]:
    declared = planned.run.algorithm.settings
    single = [each.name for each in declared if isinstance(each, Whole | Number | OneOf)]
    for name, values in choices.items():
        if name not in single:
            raise unknown("setting to choose", name, single)
        if not values:
            raise refuse(
                name.place, f"there is no choice of {name}", "List its values, like [1, 2]."
            )
    if (count := math.prod(map(len, choices.values()))) > MOST_RUNS:
        fact = f"these choices make {count} runs, and a stepper holds up to {MOST_RUNS}"
        raise refuse(next(iter(choices)).place, fact, "Offer fewer values.")
    return list(product(*choices.values()))


def _with(planned: Planned, settings: dict[Text, Text]) -> Planned:
    return replace(planned, lineage=[*planned.lineage, RunSpec.model_construct(settings=settings)])


def _chosen(playback: dict[str, Any]) -> tuple[str, ...]:
    return tuple(control["fields"][0][0] for control in playback["controls"])
