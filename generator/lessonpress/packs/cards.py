"""Cards to cut out: cases for pairs to work on, and an exit ticket for each student."""

from collections.abc import Sequence

from lessonpress.document.blocks import (
    AnswerSpace,
    Block,
    Callout,
    Paragraph,
    line,
    section,
)
from lessonpress.packs.activities.task import posed, task
from lessonpress.packs.edition import Edition
from lessonpress.spec.numbering import Numbered, on_cards
from lessonpress.theme import say


def cases(student: Edition) -> list[Block]:
    made: list[Block] = []
    for each in on_cards(student.lesson)[0]:
        to_write_on = getattr(each.item, "lines", None)
        blocks = task(each, student, paper=True).blocks if to_write_on else posed(each, student)
        made.append(Callout("card", blocks, say("cards.case", number=each.label)))
    return section(say("file.cases"), made, "cases", say("cards.cut"))


def exit_ticket(student: Edition) -> list[Block]:
    blocks = _questions(on_cards(student.lesson)[1], student) or _reflection(student)
    ticket = [Callout("card", blocks, say("cards.ticket"))] if blocks else []
    return section(say("file.tickets"), ticket, "tickets", say("cards.cut"))


def answers(staff: Edition) -> list[Block]:
    on_cases, on_ticket = on_cards(staff.lesson)
    return [
        *section(say("file.cases"), _questions(on_cases, staff), "cases"),
        *section(say("cards.ticket"), _questions(on_ticket, staff), "ticket"),
    ]


def _questions(questions: Sequence[Numbered], edition: Edition) -> list[Block]:
    return [task(each, edition, paper=True) for each in questions]


def _reflection(student: Edition) -> list[Block]:
    """A lesson that sets no ticket asks about its objectives."""
    aims = [student.prose.line(each) for each in student.lesson.objectives]
    if not aims:
        return []
    return [
        Paragraph(line(say("cards.can_do"))),
        AnswerSpace(aims),
        Paragraph(line(say("cards.wonder"))),
        AnswerSpace(lines=2),
    ]
