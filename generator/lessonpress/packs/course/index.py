"""The front page: a course's lessons, unit by unit."""

from collections.abc import Mapping
from typing import Any, cast

from lessonpress.document.blocks import Block, Document, Imprint, Paragraph, line
from lessonpress.document.contents import CourseIndex, Entry, Group
from lessonpress.packs.course.filters import filters_of
from lessonpress.packs.course.listing import Listing
from lessonpress.packs.course.order import Order
from lessonpress.spec.course import Course
from lessonpress.theme import say


def course_index(
    course: Course,
    imprint: Imprint,
    order: Order,
    listings: Mapping[str, Mapping[str, Any]],
    coverage: str,
    site: str,
) -> CourseIndex:
    """`coverage` is the address of the coverage map, if this site has one."""
    blocks: list[Block] = [Paragraph(line(course.summary), "lead")] if course.summary else []
    if coverage:
        link = line(say("coverage.title"), link=coverage)
        blocks.append(Paragraph([*link, *line(f". {say('coverage.about')}")]))
    filters, tags = filters_of(cast(Mapping[str, Listing], listings))
    others = say("index.others") if len(order.units) > 1 else ""
    groups = [
        Group(unit.title or others, unit.summary, unit.anchor, entries)
        for unit in order.units
        if (entries := [_entry(n, listings[n], tags[n], site) for n in unit.lessons if n in tags])
    ]
    kind = say("kind.staff_index" if site == "staff" else "kind.index")
    document = Document(imprint, str(course.title), kind, blocks, site == "staff")
    return CourseIndex(document, filters, groups)


def _entry(lesson: str, listing: Mapping[str, Any], tags: list[str], site: str) -> Entry:
    facts = [listing["year"], listing["length"]]
    facts += [] if listing["no_devices"] else [say("index.needs_devices")]
    facts += [", ".join(listing["codes"])] if site == "staff" else []
    passages = listing["passages"][site]
    return Entry(
        lesson, listing["title"], listing["summary"], [*filter(None, facts)], tags, passages
    )
