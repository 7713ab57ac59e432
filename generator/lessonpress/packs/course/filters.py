"""The index's filters. Each option is a tag, which the lessons that it keeps all carry."""

import re
from collections.abc import Iterator, Mapping
from urllib.parse import quote

from lessonpress.document.contents import Filter
from lessonpress.packs.course.listing import Listing
from lessonpress.theme import say

Option = tuple[tuple[bool, int, str], str]
"""Its place among the others, numbers first, and its words."""


def filters_of(listings: Mapping[str, Listing]) -> tuple[list[Filter], dict[str, list[str]]]:
    """With each lesson's tags. A filter that would keep every lesson, or none, is left out."""
    periods = sorted({minutes for each in listings.values() for minutes in each["minutes"]})
    offered = {
        "year": {name: [*_years(each)] for name, each in listings.items()},
        "length": {name: [*_lengths(each, periods)] for name, each in listings.items()},
        "code": {name: [*map(_named, each["codes"])] for name, each in listings.items()},
        "devices": {name: [*_devices(each)] for name, each in listings.items()},
    }
    filters, tags = [], {name: list[str]() for name in listings}
    for kind, by_lesson in offered.items():
        options = sorted({option for each in by_lesson.values() for option in each}, key=_place)
        if any(len(each) < len(options) for each in by_lesson.values()):
            filters.append(Filter(kind, {_tag(kind, each): each[1] for each in options}))
            for name, own in by_lesson.items():
                tags[name] += [_tag(kind, each) for each in own]
    return filters, tags


def _years(listing: Listing) -> Iterator[Option]:
    for year in listing["years"]:
        words = say("lesson.years", count=1, first=year) if year else say("index.foundation")
        yield (False, year, ""), words
    if listing["year"] and not listing["years"]:
        yield _named(listing["year"])


def _lengths(listing: Listing, periods: list[int]) -> Iterator[Option]:
    """A teacher knows the length of the period, and any shorter plan fits it."""
    for period in periods:
        if any(minutes <= period for minutes in listing["minutes"]):
            yield (False, period, ""), say("index.within", minutes=period)
    if listing["several_periods"]:
        yield (True, 0, "several"), say("index.several")


def _devices(listing: Listing) -> Iterator[Option]:
    if listing["no_devices"]:
        yield (True, 0, "none"), say("index.devices")


def _named(words: str) -> Option:
    return (True, 0, words), words


def _place(option: Option) -> tuple[bool, int, str, str]:
    """Numbers within a name count too, so that a Year 5 code comes before a Year 10 one."""
    (named, number, name), _ = option
    return named, number, re.sub(r"\d+", lambda digits: digits[0].zfill(9), name), name


def _tag(kind: str, option: Option) -> str:
    """It goes in an address and in a style sheet, so it has no spaces or quotes."""
    (_, number, name), _ = option
    return f"{kind}-{quote(name, safe='') or number}"
