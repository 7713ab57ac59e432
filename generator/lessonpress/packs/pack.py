"""Every document of one lesson."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from lessonpress.document.blocks import Block, Document, Download, plain_text
from lessonpress.packs import overview, sheets
from lessonpress.packs.activities.deal import deals
from lessonpress.packs.activities.task import marks_of
from lessonpress.packs.class_view import class_view
from lessonpress.packs.course_index import imprint_of
from lessonpress.packs.edition import Edition
from lessonpress.packs.guide import guide
from lessonpress.packs.plans import schedules
from lessonpress.sources import digest
from lessonpress.theme import say

Handout = tuple[Download, Document]


@dataclass(frozen=True)
class Pack:
    student_page: Document
    staff_page: Document
    class_view: Document | None
    handouts: list[Handout]
    listing: dict[str, str | int]
    """What the course index says about the lesson."""


def make_pack(staff: Edition) -> Pack:
    staff = replace(staff, deals=deals(staff))
    student, lesson = staff.for_students(), staff.lesson
    handouts = list(_sheets(student, staff))
    stamp = _stamp([document for _, document in handouts])
    printed_guide = _document(staff, "guide", guide(staff, with_content=False))
    about = Download("teacher-guide.pdf", printed_guide.kind, say("about.guide"))
    handouts.insert(0, (about, printed_guide))
    lengths = dict.fromkeys(each.title for each in schedules(student) if each.title)
    page = sheets.student_page(student)
    view = class_view(page, staff)
    return Pack(
        replace(_document(student, "lesson", page), stamp=stamp),
        replace(_document(staff, "staff_page", guide(staff, with_content=True)), stamp=stamp),
        replace(_document(staff, "class_view", view), stamp=stamp) if view else None,
        [(download, replace(document, stamp=stamp)) for download, document in handouts],
        {
            "title": str(lesson.title),
            "summary": plain_text(overview.summary(student)),
            "facts": " · ".join(filter(None, [overview.year_label(lesson), ", ".join(lengths)])),
            "order": min(overview.years(lesson), default=99),
        },
    )


def _sheets(student: Edition, staff: Edition) -> Iterator[Handout]:
    """A worksheet and a key for the first plan, and for each plan with other content."""
    plans = schedules(student)
    for index, (plan, staff_plan) in enumerate(zip(plans, schedules(staff), strict=True)):
        if index and not plan.suffix:
            continue
        users = [each.title for each in plans if each.suffix == plan.suffix]
        which = ", ".join(users) if any(each.suffix for each in plans) else ""
        marks = sum(marks_of(each) for stage in plan.stages for each in student.content(stage))
        facts = [which, say("question.marks", count=marks) if marks else ""]
        for name, edition, blocks in (
            ("worksheet", student, sheets.worksheet(student, plan)),
            ("answers", staff, sheets.answer_key(staff, staff_plan)),
        ):
            if blocks:
                document = replace(
                    _document(edition, name, blocks, *facts), name_line=not edition.staff
                )
                about = which or say("about.sheets")
                yield Download(f"{name}{plan.suffix}.pdf", document.kind, about), document


def _document(edition: Edition, kind: str, blocks: list[Block], *facts: str) -> Document:
    shown = [fact for fact in (overview.year_label(edition.lesson), *facts) if fact]
    title, imprint = str(edition.lesson.title), imprint_of(edition.course)
    return Document(imprint, title, say(f"kind.{kind}"), blocks, edition.staff, shown)


def _stamp(sheets_and_keys: list[Document]) -> str:
    """Changes when a sheet or a key does, and not when only the teacher's notes do."""
    code = digest(repr(sheets_and_keys).encode()).upper()
    return f"{code[:3]}-{code[3:6]}" if sheets_and_keys else ""
