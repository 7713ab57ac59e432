"""A question: with room to answer it for students, and with its answer and working for staff."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

from lessonpress.document.blocks import (
    AnswerSpace,
    Block,
    Callout,
    Interactive,
    Paragraph,
    Question,
    Table,
    line,
)
from lessonpress.kernel.words import letter
from lessonpress.packs.edition import Edition
from lessonpress.packs.exhibits import exhibits
from lessonpress.problems import refuse
from lessonpress.spec import content
from lessonpress.theme import say


def question(item: content.Question, number: int, edition: Edition, *, brief: bool) -> Question:
    """`brief` leaves out pictures and empty tables, which a key has no need of."""
    parts = [
        _part(part, f"({letter(index).lower()})", edition, brief)
        for index, part in enumerate(item.parts)
    ]
    whole = _part(item, f"{number}.", edition, brief)
    shared_out = any(part.marks for part in item.parts)
    return replace(whole, parts=parts, marks="" if shared_out else whole.marks)


def marks_of(item: content.Question) -> int:
    return sum(part.marks or 0 for part in item.parts) or item.marks or 0


def _part(item: content.QuestionPart, label: str, edition: Edition, brief: bool) -> Question:
    pictures = (content.Figure, content.Image, content.Grid)
    shown = [each for each in item.content if not (brief and isinstance(each, pictures))]
    blocks = [*edition.prose.blocks(item.question), *exhibits(shown, edition)]
    if brief and item.answer:
        blocks = [each for each in blocks if not (isinstance(each, Table) and _has_gaps(each))]
    with edition.report.catching():
        blocks += _answer(item, edition) if edition.staff else _room_to_answer(item, edition)
    marks = say("question.marks", count=item.marks) if item.marks else ""
    return Question(
        label, blocks, say("question.prediction") if item.kind == "prediction" else marks
    )


def _has_gaps(table: Table) -> bool:
    return not all(cell for row in table.rows for cell in row)


def _room_to_answer(item: content.QuestionPart, edition: Edition) -> Sequence[Block]:
    options = [edition.prose.line(option) for option in item.options]
    slot = say("question.answer") if item.kind in ("number", "point") else ""
    space = AnswerSpace(options, None, _lines(item), slot)
    if not item.self_marking:
        return [space] if options or space.lines or slot else []
    if item.kind == "choice":
        data = json.dumps({"answer": _right_option(item, edition)})
        return [Interactive("choice", [space], [space], data=data)]
    return [Interactive("reveal", [space], edition.prose.blocks(item.answer))]


def _lines(item: content.QuestionPart) -> int:
    if item.lines is not None:
        return item.lines
    answered_there = any(
        isinstance(each, content.Grid) or getattr(each, "blank", False) for each in item.content
    )
    if item.options or answered_there or getattr(item, "parts", None):
        return 0
    return min(max(3 if item.kind == "written" else 2, (item.marks or 0) + 1), 12)


def _answer(item: content.QuestionPart, edition: Edition) -> Sequence[Block]:
    blocks: list[Block] = []
    if item.options:
        options = [edition.prose.line(option) for option in item.options]
        blocks.append(AnswerSpace(options, _right_option(item, edition)))
    if item.answer:
        _check_shape(item, edition)
        title = say("question.outcome" if item.kind == "prediction" else "question.answer")
        blocks.append(Callout("answer", edition.prose.blocks(item.answer), title))
    for block in exhibits(item.working, edition):
        if isinstance(block, Callout) and block.role == "example":
            block = replace(block, title=say("question.working"))
        blocks.append(block)
    criteria = edition.lesson.rubric.criteria if edition.lesson.rubric else {}
    if titles := [criteria[name].title for name in item.assesses if name in criteria]:
        blocks.append(
            Paragraph(line(say("question.assesses", criteria="; ".join(titles))), "small")
        )
    return blocks


def _right_option(item: content.QuestionPart, edition: Edition) -> int | None:
    options = [edition.prose.wording(option) for option in item.options]
    for index, option in enumerate(options):
        if option in options[:index]:
            fact = f"two options both print as '{option}'"
            raise refuse(item.options[index].place, fact, "Change or remove one.")
    if item.kind != "choice" or not item.answer:
        return None
    answer = edition.prose.wording(item.answer)
    if answer not in options:
        fact = f"the answer '{answer}' is not one of the options"
        raise refuse(item.answer.place, fact, f"The options are: {'; '.join(options)}.")
    return options.index(answer)


def _check_shape(item: content.QuestionPart, edition: Edition) -> None:
    pattern = {"number": r"\d", "point": r"\(.*\d.*\)"}.get(item.kind)
    if (
        item.answer
        and pattern
        and not re.search(pattern, text := edition.prose.wording(item.answer))
    ):
        fact = f"the answer '{text}' is not a {item.kind}"
        raise refuse(item.answer.place, fact, "Change the answer, or the question's kind.")
