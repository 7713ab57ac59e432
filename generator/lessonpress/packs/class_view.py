"""The class view: every activity of the students' page, with the staff's means to mark it."""

from typing import Any

from lessonpress.document.blocks import (
    Block,
    Blocks,
    Interactive,
    Paragraph,
    line,
    plain_text,
    walk,
)
from lessonpress.packs.activities.question import marking
from lessonpress.packs.edition import Edition
from lessonpress.spec.tasks import AnyQuestion
from lessonpress.theme import say


def class_view(student_page: Blocks, staff: Edition) -> list[Block]:
    """Nothing, if the lesson saves no work."""
    found = [each for each in walk(student_page) if isinstance(each, Interactive)]
    items = {each.id: each.item for each in staff.tasks()}
    activities = []
    for each in (each for each in found if "edition" in each.data):
        activity: dict[str, Any] = {k: v for k, v in each.data.items() if k != "playback"}
        if isinstance(item := items.get(activity["id"]), AnyQuestion):
            with staff.report.catching():
                activity["marking"] = marking(item, staff)
            activity["key"] = plain_text(staff.prose.blocks(item.answer))
        activities.append(activity)
    python = sorted({name for each in found if each.kind != "stepper" for name in each.python})
    data = {"lesson": staff.identity, "activities": activities}
    view = Interactive("class-view", [], data=data, python=python)
    return [Paragraph(line(say("class.about")), "lead"), view] if activities else []
