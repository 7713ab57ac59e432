"""A page on which a teacher records one student's levels."""

from lessonpress.document.blocks import AnswerSpace, Block, Span, section
from lessonpress.packs.edition import Edition
from lessonpress.theme import say


def marking_sheet(staff: Edition) -> list[Block]:
    rubric = staff.lesson.rubric
    if not rubric or not rubric.criteria:
        return []
    blocks: list[Block] = []
    for criterion in rubric.criteria.values():
        options = [
            [Span(f"{level}: ", bold=True), *staff.prose.line(criterion.descriptors.get(level))]
            for level in rubric.levels
        ]
        body = [AnswerSpace(options), AnswerSpace(lines=2 if len(rubric.criteria) < 4 else 1)]
        blocks += section(criterion.title, body)
    for title in ("well", "next"):
        blocks += section(say(f"marking.{title}"), [AnswerSpace(lines=3)])
    blocks.append(AnswerSpace(slot=say("marking.teacher")))
    return section(staff.lesson.title, blocks, "marking")
