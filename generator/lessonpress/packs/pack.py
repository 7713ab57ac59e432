"""Every document of one lesson."""

from dataclasses import dataclass, replace

from lessonpress.document.blocks import Document
from lessonpress.document.contents import Passage, Signposts
from lessonpress.document.downloads import Download, Route
from lessonpress.packs import sheets
from lessonpress.packs.class_view import class_view
from lessonpress.packs.course.listing import Listing, listing_of
from lessonpress.packs.course.passages import passages
from lessonpress.packs.dependencies import check_dependencies
from lessonpress.packs.edition import Edition
from lessonpress.packs.front import document
from lessonpress.packs.guide import guide
from lessonpress.packs.handouts import Handouts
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
    signposts: Signposts
    listing: Listing
    passages: dict[str, list[Passage]]
    """What each site's search finds it by."""


def make_pack(staff: Edition, signposts: Signposts) -> Pack:
    student, lesson, whole = staff.for_students(), staff.lesson, replace(staff, sheet=None)
    handouts = Handouts(student, staff)
    check_dependencies(staff)
    check_typed_numbers(staff)
    listing = listing_of(student, staff)
    top = " ".join([listing["year"], *listing["codes"]])
    page, staff_page = sheets.student_page(student), guide(whole, with_content=True)
    view = class_view(page, staff)
    stamp = handouts.stamp
    return Pack(
        replace(document(student, "lesson", page), stamp=stamp),
        replace(document(staff, "staff_page", staff_page), stamp=stamp),
        replace(document(staff, "class_view", view), stamp=stamp) if view else None,
        {name: replace(each, stamp=stamp) for name, each in handouts.files.items()},
        handouts.for_students,
        handouts.routes,
        signposts,
        listing,
        {
            "student": passages(page, top, screens=lesson.screens),
            "staff": passages(staff_page, top),
        },
    )
