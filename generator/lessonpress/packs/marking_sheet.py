"""A page on which a teacher records one student's levels."""

from lessonpress.document.blocks import AnswerSpace, Block, Span, section
from lessonpress.packs.edition import Edition
from lessonpress.packs.plans import number_ranges
from lessonpress.theme import say


def marking_sheet(staff: Edition) -> list[Block]:
    rubric = staff.lesson.rubric
    if not rubric or not rubric.criteria:
        return []
    blocks: list[Block] = []
    for name, criterion in rubric.criteria.items():
        options = [
            [Span(f"{level}: ", bold=True), *staff.prose.line(criterion.descriptors.get(level))]
            for level in rubric.levels
        ]
        numbers = _assessing(name, staff)
        aside = say("stage.questions", count=len(numbers), numbers=number_ranges(numbers))
        body = [AnswerSpace(options), AnswerSpace(lines=2 if len(rubric.criteria) < 4 else 1)]
        blocks += section(criterion.title, body, aside=aside if numbers else "")
    for title in ("well", "next"):
        blocks += section(say(f"marking.{title}"), [AnswerSpace(lines=3)])
    blocks.append(AnswerSpace(slot=say("marking.teacher")))
    return section(staff.lesson.title, blocks, "marking")


def _assessing(criterion: str, staff: Edition) -> list[int]:
    wholes = (each for stage in staff.lesson.stages for each in staff.content(stage))
    return [
        int(whole.label)
        for whole in wholes
        if any(criterion in getattr(each.item, "assesses", ()) for each in whole.walk())
    ]
