"""k-nearest neighbours. The stepper shows students the paragraph around each `yield`."""

from collections import Counter
from collections.abc import Callable, Generator, Sequence
from typing import Literal, NamedTuple

from lessonpress.kernel.distances import Place, nearest_first, tie_limit

Rule = Callable[[Place, Place], float]


class Step(NamedTuple):
    move: Literal["start", "measure", "nearest", "vote", "test"]
    new: int = 0
    """Which of the new points it is about."""
    distances: Sequence[float] = ()
    nearest: Sequence[int] = ()
    guesses: Sequence[str] = ()
    """A vote has one. The test has one for each held-out row."""


def knn(
    examples: Sequence[Place],
    labels: Sequence[str],
    new: Sequence[Place],
    held_out: Sequence[Place],
    k: int,
    distance: Rule,
) -> Generator[Step, None, None]:
    """Guess each new point's label from the k examples that are nearest to it."""

    # Start: there is nothing to train. We just keep the examples and their labels.
    yield Step("start")

    for number, point in enumerate(new):
        # Measure: how far is the new point from every example?
        distances = [distance(point, example) for example in examples]
        yield Step("measure", number, distances)

        # Choose: keep the k examples with the smallest distances.
        nearest = smallest(distances, k)
        yield Step("nearest", number, distances, nearest)

        # Vote: each neighbour votes for its own label, and the most votes wins.
        guess = winner([labels[row] for row in nearest])
        yield Step("vote", number, distances, nearest, [guess])

    if not held_out:
        return

    # Test: guess each point that we kept back, without looking at its label.
    guesses = [classify(point, examples, labels, k, distance) for point in held_out]
    yield Step("test", guesses=guesses)


def smallest(distances: Sequence[float], k: int) -> list[int]:
    """The rows of the k smallest, nearest first. A tie goes to the earlier row."""
    limit = tie_limit(sorted(distances)[k - 1])
    close = [row for row, distance in enumerate(distances) if distance <= limit]
    return [close[at] for at in nearest_first(distances[row] for row in close)[:k]]


def winner(votes: Sequence[str]) -> str:
    """The votes come nearest first, so a tie goes to the label with the nearest voter."""
    return Counter(votes).most_common(1)[0][0]


def classify(
    point: Place, examples: Sequence[Place], labels: Sequence[str], k: int, distance: Rule
) -> str:
    """Measure, choose and vote, all at once."""
    distances = [distance(point, example) for example in examples]
    return winner([labels[row] for row in smallest(distances, k)])
