"""Finding the nearest place. The stepper shows students the paragraph around each `yield`."""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Literal, NamedTuple

from lessonpress.kernel.distances import Place, gaps, ranks

Rules = Mapping[str, Callable[[Place, Place], float]]


class Step(NamedTuple):
    move: Literal["start", "count", "measure", "choose"]
    done: int
    """How many places have been measured."""
    distances: dict[str, list[float]]
    nearest: dict[str, list[int]]


def find_nearest(
    start: Place, places: Sequence[Place], rules: Rules
) -> Generator[Step, None, None]:
    """Measure each place by each rule, and keep the nearest so far."""

    # Start: nothing has been measured, so nothing is nearest.
    distances: dict[str, list[float]] = {name: [] for name in rules}
    nearest: dict[str, list[int]] = {name: [] for name in rules}
    yield Step("start", 0, distances, nearest)

    # Count: how far across, and how far up or down, is each place?
    trips = [[*map(float, gaps(start, place))] for place in places]
    yield Step("count", 0, distances, nearest)

    for done, trip in enumerate(trips, 1):
        # Measure: each rule turns this trip into one number. The smallest so far leads.
        distances = {name: [*distances[name], rules[name]([0, 0], trip)] for name in rules}
        nearest = {name: ranks(distances[name])[0] for name in rules}
        yield Step("measure", done, distances, nearest)

    # Choose: no place is left, so whichever leads is the nearest.
    yield Step("choose", len(places), distances, nearest)
