"""Enriching a table, a row at a time. The stepper shows the paragraph around each `yield`."""

from collections.abc import Generator, Sequence
from typing import NamedTuple


class Step(NamedTuple):
    done: int
    """How many rows have been looked up."""
    match: int | None
    """The row of the lookup table that the last of them matched."""


def enrich(keys: Sequence[str], lookup_keys: Sequence[str]) -> Generator[Step, None, None]:
    """For each key, find the row of the lookup table that has the same one."""

    # Start: note which row of the lookup table has each key.
    row_of = {plain(key): row for row, key in enumerate(lookup_keys)}
    yield Step(0, None)

    for done, key in enumerate(keys, 1):
        # Look up: find this key's row. There may be none.
        match = row_of.get(plain(key))
        yield Step(done, match)


def plain(key: str) -> str:
    """Capitals and spacing do not stop a match."""
    return " ".join(key.casefold().split())
