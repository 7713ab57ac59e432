"""What a lesson's pages say about its files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

Use = Literal["each", "pair", "teacher", "some", "screen", "meeting"]
"""Who gets a copy. `some` is those who need one, and `meeting` is moderators."""


@dataclass(frozen=True)
class Download:
    file: str
    title: str
    use: Use
    about: str = ""
    part: str = ""
    """The anchor of the sections that are meant, if not the whole file."""


@dataclass(frozen=True)
class Route:
    """One plan, as the teacher's page offers it."""

    name: str
    title: str
    downloads: Sequence[Download]
    stages: Sequence[tuple[str, str]]
    """The anchor of each, in order, and when it is taught."""
    more_on_request: bool


@dataclass(frozen=True)
class Extent:
    """Of pages or slides, counted from 1."""

    first: int
    last: int
    serves: int = 1
    """How many students one copy is cut up for."""


@dataclass(frozen=True)
class Written:
    content: bytes
    extents: Mapping[str, Extent] = field(default_factory=dict)
    """Of the whole file, under "", and of each part."""
