"""Whether a number or a position that an author typed is one that a run produced."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from lessonpress.compute import views
from lessonpress.compute.runs import Planned

Typed = tuple[str, ...]
"""One number, or the coordinates of a position."""
_NOISE = 1e-9


def not_produced(planned: Planned, typed: Sequence[Typed]) -> list[Typed]:
    """A run produces its settings, every value of every step, and the numbers in its working."""
    run = planned.run
    working = [[p.text, p.lines, p.table and p.table.rows] for p in views.working(planned, (), ())]
    shown = repr([views.trace(planned).rows, working]).replace("−", "-")
    printed = [float(each) for each in re.findall(r"-?\d+\.\d+", shown)]
    return not_among([run.steps, run.settings, planned.result(), printed], typed)


def not_among(values: object, typed: Sequence[Typed]) -> list[Typed]:
    """A decimal may have been rounded to the places typed. A whole coordinate must be exact."""
    left = list(typed)
    for array in _arrays(values):
        left = [each for each in left if not _holds(array, each)]
    return left


def _holds(array: Any, typed: Typed) -> bool:
    if len(typed) > 1 and array.shape[-1:] != (len(typed),):
        return False
    places = (len(each.partition(".")[2]) for each in typed)
    slack = [_NOISE + (0.5 * 10**-each if each else 0) for each in places]
    gaps = abs(array.reshape(-1, len(typed)) - [float(each) for each in typed])
    return bool((gaps <= slack).all(axis=1).any())


def _arrays(value: object) -> Iterator[Any]:
    import numpy as np

    if isinstance(value, dict):
        yield from _arrays(list(value.values()))
    elif isinstance(value, np.ndarray | int | float):
        yield np.asarray(value, float)
    elif isinstance(value, list | tuple):
        try:
            yield np.asarray(value, float)
        except (ValueError, TypeError):
            for each in value:
                yield from _arrays(each)
