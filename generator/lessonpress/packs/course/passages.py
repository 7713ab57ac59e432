"""The text of a page, for search. It is what the page shows as it opens, and no more."""

import re
from collections.abc import Iterator

from lessonpress.document.blocks import (
    Block,
    Blocks,
    Callout,
    Figure,
    Interactive,
    Section,
    Table,
    plain_text,
)
from lessonpress.document.contents import Passage

_WAYFINDING = ("before", "after", "plans")
"""These only repeat the titles of other lessons, or of stages."""
_WORD = re.compile(r"[^\W\d]{2}")


def passages(blocks: Blocks, top: str, *, screens: bool = False) -> list[Passage]:
    """With `screens`, a student has yet to reach each stage, so only its title is there."""
    found = list(_within(blocks, "", top))
    if not screens:
        return found
    stages = [index for index, each in enumerate(found) if each.anchor.startswith("stage-")]
    titles = [found[index]._replace(text="") for index in stages]
    return [*found[: min(stages, default=None)], *titles]


def _within(blocks: Blocks, anchor: str, heading: str) -> Iterator[Passage]:
    sections = [each for each in blocks if isinstance(each, Section) and each.anchor]
    own = [each for each in blocks if not (isinstance(each, Section) and each.anchor)]
    yield Passage(anchor, heading, " ".join(filter(_WORD.search, _shown(own))))
    for each in sections:
        if each.anchor not in _WAYFINDING:
            yield from _within(each.blocks, each.anchor, plain_text(each.title))


def _shown(value: object) -> Iterator[str]:
    """Hints, answers, feedback and later steps are all inside an `Interactive`."""
    match value:
        case Interactive(kind="reveal"):
            return
        case Interactive(title=title):
            yield title
        case Figure(caption=caption):
            yield plain_text(caption)
        case Table():
            rows = ([value.caption], value.header, *value.rows)
            yield from (plain_text(cell) for row in rows for cell in row)
        case Callout():
            yield from (value.title, *_shown(value.blocks))
        case list() | tuple() if value and not isinstance(value[0], Block | list | tuple):
            yield plain_text(value)
        case list() | tuple():
            for each in value:
                yield from _shown(each)
        case _ if isinstance(value, Block):
            for each in vars(value).values():
                yield from _shown(each)
