"""The list of a course's lessons."""

from collections.abc import Mapping
from typing import Any

from lessonpress.document.blocks import Block, Document, Imprint, Paragraph, Section, line
from lessonpress.spec.lesson import Course
from lessonpress.theme import say


def course_index(
    course: Course,
    imprint: Imprint,
    listings: Mapping[str, Mapping[str, Any]],
    coverage: str,
    *,
    staff: bool,
) -> Document:
    """Lessons go by year, and then by the names of their folders.

    `coverage` is the address of the coverage map, if this site has one.
    """
    blocks: list[Block] = [Paragraph(line(course.summary), "lead")] if course.summary else []
    if coverage:
        link = line(say("coverage.title"), link=coverage)
        blocks.append(Paragraph([*link, *line(f". {say('coverage.about')}")]))
    for lesson_id, listing in sorted(
        listings.items(), key=lambda item: (item[1]["order"], item[0])
    ):
        paragraphs = [
            Paragraph(line(listing["summary"])),
            Paragraph(line(listing["facts"]), "small"),
        ]
        title = line(listing["title"], link=f"{lesson_id}/index.html")
        blocks.append(Section(title, [each for each in paragraphs if each.line]))
    kind = say("kind.staff_index" if staff else "kind.index")
    return Document(imprint, str(course.title), kind, blocks, staff)
