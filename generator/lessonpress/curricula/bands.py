"""Bands of school years, as people and curricula write them."""

import re
from functools import lru_cache
from typing import NamedTuple

_FOUNDATION = r"\b(f|k|kg|foundation|kindergarten|prep|reception)\b"
_FILLER = r"\b(years?|yrs?|y|grades?|and|to)(?![a-z])|(?<=\d)(st|nd|rd|th)\b|[\s,;&/–—-]"
LAST_YEAR = 13


class Band(NamedTuple):
    """Year 0 is the one before Year 1, whatever it is called."""

    first: int
    last: int

    def meets(self, other: "Band") -> bool:
        return self.first <= other.last and other.first <= self.last


@lru_cache(1024)
def read_band(typed: str) -> Band | None:
    """None for words that name no year, such as `Vocational` or `Stage 4`."""
    plain = re.sub(_FILLER, " ", re.sub(_FOUNDATION, "0", typed.lower()))
    if not re.fullmatch(r"( *[0-9]{1,2}\b)+ *", plain):
        return None
    years = [int(each) for each in plain.split()]
    return Band(min(years), max(years)) if max(years) <= LAST_YEAR else None


def short_band(typed: str) -> str:
    """`9-10` for `Years 9 and 10`. Foundation and kindergarten keep their own letter."""
    if not (band := read_band(typed)):
        return typed
    zero = "K" if re.search(r"\bk", typed, re.IGNORECASE) else "F"
    return "-".join(str(year or zero) for year in dict.fromkeys(band))


def may_meet(one: str, other: str) -> bool:
    """False only where both name years, and share none."""
    first, second = read_band(one), read_band(other)
    return not first or not second or first.meets(second)
