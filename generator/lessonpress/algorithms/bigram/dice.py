"""Choosing a word in proportion to its count, with six-sided dice that a class could roll."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import count, islice, product
from random import Random

FACES = "123456"


def die(first: str, seed: int) -> Iterator[str]:
    """The rolls that were given, and then seeded ones. Every Python has the same `random()`."""
    yield from first
    chance = Random(seed)
    while True:
        yield FACES[int(chance.random() * len(FACES))]


def throws_for(total: int) -> Sequence[str]:
    """Every throw of the fewest dice that have so many. Two dice read from 11 to 66."""
    return _throws(next(dice for dice in count(1) if len(FACES) ** dice >= total))


def share_out(row: Mapping[str, int]) -> dict[str, Sequence[str]]:
    """Each count gets as many throws as any other. Those left over mean "roll again"."""
    throws = throws_for(total := sum(row.values()))
    left = iter(throws)
    return {word: [*islice(left, times * (len(throws) // total))] for word, times in row.items()}


def roll_for(row: Mapping[str, int], rolls: Iterator[str]) -> tuple[str, list[str]]:
    """The word that the dice choose, and each throw that it took."""
    word_of = {throw: word for word, throws in share_out(row).items() for throw in throws}
    dice, thrown = len(next(iter(word_of))), list[str]()
    while not thrown or thrown[-1] not in word_of:
        thrown.append("".join(islice(rolls, dice)))
    return word_of[thrown[-1]], thrown


def span(throws: Sequence[str]) -> str:
    return throws[0] if len(throws) == 1 else f"{throws[0]}–{throws[-1]}"


@cache
def _throws(dice: int) -> list[str]:
    return ["".join(faces) for faces in product(FACES, repeat=dice)]
