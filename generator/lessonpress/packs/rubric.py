"""The rubric, as tables."""

from lessonpress.document.blocks import (
    Block,
    Table,
    line,
    section,
)
from lessonpress.packs.edition import Edition
from lessonpress.theme import say


def rubric(edition: Edition) -> list[Block]:
    """A student's edition has criteria only if the lesson shares them."""
    shared = edition.lesson.rubric
    if not shared or not (edition.staff or shared.share):
        return []
    criteria = list(shared.criteria.values())
    tables: list[Block] = []
    for some in (criteria[first : first + 3] for first in range(0, len(criteria), 3)):
        rows = [
            [line(level), *(edition.prose.line(each.descriptors.get(level)) for each in some)]
            for level in shared.levels
        ]
        tables.append(
            Table([line(say("rubric.level")), *(line(each.title) for each in some)], rows)
        )
    return section(
        say("rubric.title" if edition.staff else "rubric.for_students"), tables, "rubric"
    )
