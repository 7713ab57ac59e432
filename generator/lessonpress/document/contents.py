"""What leads a reader around a course: its index, and the signposts at the foot of a lesson."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypedDict

from lessonpress.document.blocks import Document


class Signpost(TypedDict):
    lesson: str
    title: str
    unit: str
    """The title of that lesson's unit, if it is in another one."""


class Signposts(TypedDict):
    """All that a lesson says of the others. It is kept between builds, so it is plain JSON."""

    unit: str
    anchor: str
    number: int
    count: int
    previous: Signpost | None
    next: Signpost | None
    titles: dict[str, str]
    """Of the lessons that it names as coming before and after it."""


class Passage(NamedTuple):
    """A part of a page that search can lead to. The top of the page has no anchor."""

    anchor: str
    heading: str
    text: str


@dataclass(frozen=True)
class Filter:
    name: str
    options: dict[str, str]
    """The words for each, by the tag of the lessons that it keeps."""


@dataclass(frozen=True)
class Entry:
    lesson: str
    title: str
    summary: str
    facts: Sequence[str]
    tags: Sequence[str]
    passages: str
    """The file, in the lesson's folder, that has its text for search."""


@dataclass(frozen=True)
class Group:
    title: str
    """Empty in a course that has no units."""
    summary: str
    anchor: str
    entries: Sequence[Entry]


@dataclass(frozen=True)
class CourseIndex:
    document: Document
    filters: Sequence[Filter]
    groups: Sequence[Group]
