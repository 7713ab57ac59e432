"""A question as staff read it: with its answer, and what the likely wrong answers mean."""

from lessonpress.document.blocks import Block, Callout, Line, Paragraph, Table, line
from lessonpress.kernel.numbers import as_given
from lessonpress.packs.activities.answers import right_answer
from lessonpress.packs.activities.gaps import has_gaps
from lessonpress.packs.activities.mistakes import wrong_answers
from lessonpress.packs.activities.question import room_to_answer
from lessonpress.packs.edition import Deal, Edition
from lessonpress.packs.exhibits import exhibits
from lessonpress.spec.tasks import AnyQuestion
from lessonpress.theme import say


def key(item: AnyQuestion, deal: Deal, content: list[Block], edition: Edition) -> list[Block]:
    blocks = [each for each in content if not (item.answer and has_gaps(each))]
    blocks += room_to_answer(item.kind, deal, 0, right_answer(item, edition))
    answer = None if item.kind == "choice" else item.answer  # It is ticked.
    said = [*edition.prose.blocks(answer), *exhibits(item.explanation, edition)]
    if said:
        title = "outcome" if item.kind == "prediction" else "answer" if answer else "why"
        blocks.append(Callout("answer", said, say(f"question.{title}")))
    if item.tolerance:
        within = say("question.tolerance", tolerance=as_given(item.tolerance))
        blocks.append(Paragraph(line(within), "small"))
    return blocks


def mistakes(item: AnyQuestion, edition: Edition) -> list[Block]:
    return mistakes_table([[wrong.seen, wrong.did] for wrong in wrong_answers(item, edition)])


def mistakes_table(rows: list[list[Line]]) -> list[Block]:
    header = [line(say("question.if_you_see")), line(say("question.probably"))]
    return [Table(header, rows)] if rows else []
