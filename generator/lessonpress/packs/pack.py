"""Every document of one lesson."""

from dataclasses import dataclass, replace

from lessonpress.document.blocks import Document, plain_text
from lessonpress.document.downloads import Download, Route
from lessonpress.packs import overview, sheets
from lessonpress.packs.class_view import class_view
from lessonpress.packs.dependencies import check_dependencies
from lessonpress.packs.edition import Edition
from lessonpress.packs.front import document
from lessonpress.packs.guide import guide
from lessonpress.packs.handouts import Handouts
from lessonpress.packs.plans import schedules
from lessonpress.packs.typed_numbers import check_typed_numbers


@dataclass(frozen=True)
class Pack:
    student_page: Document
    staff_page: Document
    class_view: Document | None
    files: dict[str, Document]
    """All the others, by the name of each one's file."""
    for_students: list[Download]
    routes: list[Route]
    listing: dict[str, str | int]
    """What the course index says about the lesson."""


def make_pack(staff: Edition) -> Pack:
    student, lesson, whole = staff.for_students(), staff.lesson, replace(staff, sheet=None)
    handouts = Handouts(student, staff)
    check_dependencies(staff)
    check_typed_numbers(staff)
    lengths = dict.fromkeys(each.title for each in schedules(student) if each.title)
    page = sheets.student_page(student)
    view = class_view(page, staff)
    stamp = handouts.stamp
    return Pack(
        replace(document(student, "lesson", page), stamp=stamp),
        replace(document(staff, "staff_page", guide(whole, with_content=True)), stamp=stamp),
        replace(document(staff, "class_view", view), stamp=stamp) if view else None,
        {name: replace(each, stamp=stamp) for name, each in handouts.files.items()},
        handouts.for_students,
        handouts.routes,
        {
            "title": str(lesson.title),
            "summary": plain_text(overview.summary(student)),
            "facts": " · ".join(filter(None, [overview.year_label(lesson), ", ".join(lengths)])),
            "order": overview.rank(lesson),
        },
    )
