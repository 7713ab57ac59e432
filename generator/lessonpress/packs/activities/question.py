"""A question as students meet it: fields on screen, and room to answer on paper."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from lessonpress.document.blocks import (
    AnswerSpace,
    Block,
    Interactive,
    Line,
    Paragraph,
    Section,
    Table,
    line,
    note,
    plain_text,
)
from lessonpress.kernel.words import listed
from lessonpress.packs.activities.answers import Answer, right_answer
from lessonpress.packs.activities.gaps import gaps_in, has_gaps
from lessonpress.packs.activities.identity import identity
from lessonpress.packs.activities.mistakes import wrong_answers
from lessonpress.packs.edition import Deal, Edition
from lessonpress.packs.exhibits import exhibits
from lessonpress.spec.content import Chart, Grid
from lessonpress.spec.numbering import Numbered
from lessonpress.spec.tasks import AnyQuestion
from lessonpress.theme import say


def activity(
    numbered: Numbered, item: AnyQuestion, deal: Deal, asked: str, edition: Edition
) -> list[Block]:
    content = exhibits(item.content, edition)
    first_gap = next((i for i, block in enumerate(content) if has_gaps(block)), len(content))
    lead, tables = content[:first_gap], content[first_gap:]
    lines = _lines(item, bool(deal.options or tables or numbered.parts))
    paper = [*tables, *room_to_answer(item.kind, deal, lines)]
    options = [plain_text(each) for each in deal.options]
    categories = [plain_text(each) for each in deal.categories]
    marked = item.kind not in ("written", "reveal", "prediction", "journal")
    basis = plain_text(content), sorted(options), categories, deal.basis
    data = identity(numbered, item.kind, asked, *basis) | {
        "options": options,
        "categories": categories,
        "gaps": [asdict(gap) for gap in gaps_in(tables)],
        "lines": 0 if item.kind == "reveal" else (item.lines or 0) if marked else lines,
    }
    notes = [
        *_numbered_notes("option", deal.options),
        *_numbered_notes("category", deal.categories),
    ]
    screen: list[Block] = list(tables)
    if getattr(item, "self_marking", False):
        answer = edition.prose.blocks(item.answer)
        explanation = exhibits(item.explanation, edition)
        if marked:
            data["marking"] = marking(item, edition)
            wrongs = enumerate(wrong_answers(item, edition))
            notes += [note(f"mistake {index}", wrong.feedback) for index, wrong in wrongs]
            shown = answer if item.kind in ("choice", "number", "point") else []
            notes += [note("explanation", explanation), note("answer", shown)]
        else:
            screen.append(Interactive("reveal", [], answer + explanation, say("page.reveal")))
    if not (marked or screen or options or data["lines"]):
        return [*lead, *paper]
    return [*lead, Interactive("response", paper, screen, data=data, notes=notes)]


def loose_table(numbered: Numbered, table: Table, stage: str) -> Interactive:
    """A table with gaps that belongs to no question. It is saved, and never marked."""
    asked = plain_text(table.caption) or stage
    data = identity(numbered, "written", asked, plain_text(table)) | {
        "options": [],
        "categories": [],
        "gaps": [asdict(gap) for gap in gaps_in([table])],
        "lines": 0,
    }
    return Interactive("response", [table], [table], data=data)


def marking(item: AnyQuestion, edition: Edition) -> dict[str, Any] | None:
    def fields(answer: Answer) -> list[tuple[str, dict[str, Any]]]:
        return [(label, asdict(value)) for label, value in answer.items()]

    mistakes = [
        {"did": plain_text(wrong.did), "answer": fields(wrong.answer)}
        for wrong in wrong_answers(item, edition)
    ]
    right = fields(right_answer(item, edition))
    return {"right": right, "mistakes": mistakes} if right else None


def room_to_answer(kind: str, deal: Deal, lines: int, right: Answer | None = None) -> list[Block]:
    """With the `right` answer, the same form filled in."""
    if kind in ("order", "sort"):
        return _placing_table(kind, deal, right) + ([AnswerSpace(lines=lines)] if lines else [])
    answers = {label: each.text for label, each in (right or {}).items() if each.text}
    chosen = answers.keys() if kind == "choices" else answers.values()
    ticked = [i for i, option in enumerate(deal.options) if plain_text(option) in chosen]
    slot = say("question.answer") if kind in ("number", "point") and right is None else ""
    space = AnswerSpace(deal.options, ticked, lines, slot)
    advice = [_advice(say("question.tick_all"))] if kind == "choices" and right is None else []
    return [*advice, space] if deal.options or lines or slot else []


def _placing_table(kind: str, deal: Deal, right: Answer | None) -> list[Block]:
    pairs = [(label, each.text) for label, each in (right or {}).items()]
    places = dict(pairs) if kind == "sort" else {text: label for label, text in pairs}
    rows = [[option, line(places.get(plain_text(option), ""))] for option in deal.options]
    table = Table([line(say("question.item")), line(say(f"question.{kind}_column"))], rows)
    names = listed((f"“{plain_text(each)}”" for each in deal.categories), "or")
    advice = say(f"question.{kind}_on_paper", count=len(rows), categories=names)
    return [table] if right else [_advice(advice), table]


def _advice(text: str) -> Paragraph:
    return Paragraph(line(text), "small")


def _numbered_notes(name: str, lines: Sequence[Line]) -> list[Section]:
    return [note(f"{name} {index}", [Paragraph(each)]) for index, each in enumerate(lines)]


def _lines(item: AnyQuestion, answered_elsewhere: bool) -> int:
    if item.lines is not None:
        return item.lines
    drawn = (isinstance(e, Grid) or (isinstance(e, Chart) and e.blank) for e in item.content)
    if answered_elsewhere or any(drawn):
        return 0
    least = 3 if item.kind in ("written", "journal") else 2
    return min(max(least, (item.marks or 0) + 1), 12)
