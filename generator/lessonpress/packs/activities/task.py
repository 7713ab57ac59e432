"""A numbered task of any kind, for the students' page, a worksheet, a key or the staff page."""

from dataclasses import replace
from typing import TypeGuard

from lessonpress.document.blocks import (
    AnswerSpace,
    Block,
    Callout,
    Figure,
    Interactive,
    Paragraph,
    Question,
    line,
    plain_text,
)
from lessonpress.packs.activities import challenge, lab, question, question_key
from lessonpress.packs.activities.gaps import has_gaps
from lessonpress.packs.activities.marks import marks_beside
from lessonpress.packs.edition import Edition
from lessonpress.packs.exhibits import exhibits
from lessonpress.packs.working import own_working
from lessonpress.spec import content
from lessonpress.spec.located import Text
from lessonpress.spec.numbering import Numbered
from lessonpress.spec.tasks import AnyQuestion, Challenge, Lab, Task
from lessonpress.theme import say


def task(numbered: Numbered, edition: Edition, *, paper: bool) -> Question:
    item = _task_of(numbered)
    if edition.staff:
        blocks = _keyed(numbered, edition, paper)
    elif paper:
        blocks = _on_sheet(numbered, edition)
    else:
        blocks = _on_page(numbered, edition)
    # A key has the screen's parts too. It sets them aside only where paper has a form of its own.
    as_on_paper = paper and (not edition.staff or numbered.on_paper)
    shown = numbered.parts_on_paper if as_on_paper else numbered.parts
    parts = [task(part, edition, paper=paper) for part in shown]
    facts = _facts(item, marks_beside(numbered, shown, paper=paper))
    return Question(printed_label(numbered.label), blocks, facts, parts)


def printed_label(label: str) -> str:
    """`3.` for a question, and `(a)` for its part."""
    return label[-3:] if label.endswith(")") else f"{label}."


def _task_of(numbered: Numbered) -> Task:
    assert isinstance(numbered.item, Task)
    return numbered.item


def _facts(item: Task, marks: int) -> str:
    kind, minutes = getattr(item, "kind", ""), getattr(item, "minutes", 0)
    unit = "points" if isinstance(item, Lab) else "marks"
    facts = [
        say(f"difficulty.{item.difficulty}") if item.difficulty else "",
        say("plan.length", count=1, minutes=minutes) if minutes else "",
        say(f"question.{unit}", count=marks) if marks else "",
        say("question.prediction") if kind in ("prediction", "predict") else "",
        say("question.journal") if kind == "journal" else "",
    ]
    return " · ".join(filter(None, facts))


def _activity(numbered: Numbered, edition: Edition) -> list[Block]:
    """Made once, though a lesson may have a page and several worksheets."""
    if numbered.id not in edition.made:
        edition.made[numbered.id] = _new_activity(numbered, edition)
    return edition.made[numbered.id]


def _new_activity(numbered: Numbered, edition: Edition) -> list[Block]:
    item = numbered.item
    wordings = [each.question for each in (numbered.whole, item) if isinstance(each, Task)]
    asked = plain_text([edition.prose.blocks(each) for each in wordings])
    with edition.report.catching():
        deal = edition.deal(numbered)
        if isinstance(item, AnyQuestion):
            return question.activity(numbered, item, deal, asked, edition)
        if isinstance(item, Challenge):
            return challenge.activity(numbered, item, asked, edition)
        if isinstance(item, Lab):
            return lab.activity(numbered, item, asked, edition)
    return []


def _activity_on_paper(numbered: Numbered, edition: Edition) -> list[Block]:
    blocks: list[Block] = []
    for block in _activity(numbered, edition):
        blocks += block.paper if isinstance(block, Interactive) else [block]
    return blocks


def _on_page(numbered: Numbered, edition: Edition) -> list[Block]:
    item, prose = _task_of(numbered), edition.prose
    hints = [
        Interactive("reveal", [], prose.blocks(hint), _hint_title(item, number))
        for number, hint in enumerate(item.hint, 1)
    ]
    blocks = [*prose.blocks(item.question), *_activity(numbered, edition)]
    # A lab ends with its solution, and a hint should be met first.
    return [*blocks[:-1], *hints, blocks[-1]] if isinstance(item, Lab) else [*blocks, *hints]


def _on_sheet(numbered: Numbered, edition: Edition) -> list[Block]:
    if numbered.screen_only:
        return [Paragraph(line(say("question.on_screen")))]
    form = numbered.on_paper or numbered
    blocks = _wording_on_paper(_task_of(form), edition)
    if edition.sheet == "support":
        hinted = form if _task_of(form).hint else numbered
        blocks += _printed_hints(_task_of(hinted), edition)
    return blocks + _activity_on_paper(form, edition)


def _wording_on_paper(item: Task, edition: Edition) -> list[Block]:
    reworded = getattr(item, "paper", None)
    return edition.prose.blocks(reworded if isinstance(reworded, Text) else item.question)


def _keyed(numbered: Numbered, edition: Edition, paper: bool) -> list[Block]:
    """A key follows the worksheet's wording, and the staff page follows the screen's."""
    item, form = _task_of(numbered), numbered.on_paper
    answer = [*answered(numbered, edition, pictures=not paper), *advice(numbered, edition)]
    if not paper:
        return [*edition.prose.blocks(item.question), *answer]
    if not form:
        return [*_wording_on_paper(item, edition), *answer]
    parts = [task(part, edition, paper=False) for part in numbered.parts]
    on_screen = [*edition.prose.blocks(item.question), *answer, *parts]
    aside = Callout("example", on_screen, say("question.screen_version"))
    return [*_keyed(form, edition, paper), aside]


def posed(numbered: Numbered, student: Edition, *, live: bool = False) -> list[Block]:
    """What a class needs to see of a task, with no room to write. A `live` map can be played."""
    item = _task_of(numbered)
    if live and isinstance(item, Challenge):
        return [*student.prose.blocks(item.question), *_activity(numbered, student)]
    blocks = [*_wording_on_paper(item, student), *_activity_on_paper(numbered, student)]
    spaces = (replace(b, lines=0, slot="") if isinstance(b, AnswerSpace) else b for b in blocks)
    shown = [replace(b, table=None) if _is_map(b) else b for b in spaces]
    return [block for block in shown if not isinstance(block, AnswerSpace) or block.options]


def _is_map(block: Block) -> TypeGuard[Figure]:
    return isinstance(block, Figure) and block.table is not None and has_gaps(block.table)


def answered(numbered: Numbered, staff: Edition, *, pictures: bool = False) -> list[Block]:
    """The answer alone. Without `pictures`, it leaves out the question's own."""
    item, kinds = _task_of(numbered), (content.Figure, content.Image, content.Grid, content.Chart)
    shown = [
        each
        for each in item.content
        if pictures or not isinstance(each, kinds) or getattr(each, "blank", False)
    ]
    blocks = exhibits(shown, staff)
    with staff.report.catching():
        deal = staff.deal(numbered)
        if isinstance(item, AnyQuestion):
            return question_key.key(item, deal, blocks, staff)
        if isinstance(item, Challenge):
            return blocks + challenge.key(item, staff)
        if isinstance(item, Lab):
            return blocks + lab.key(item, staff)
    return blocks


def advice(numbered: Numbered, staff: Edition) -> list[Block]:
    """For the teacher: likely wrong answers, working, hints, and what it assesses."""
    item, blocks = _task_of(numbered), list[Block]()
    with staff.report.catching():
        staff.deal(numbered)  # Raises for a faulty task.
        if isinstance(item, AnyQuestion):
            blocks += [*own_working(item, staff), *question_key.mistakes(item, staff)]
        elif isinstance(item, Lab):
            blocks += lab.mistakes(item, staff)
    for block in exhibits(item.working, staff):
        if isinstance(block, Callout) and block.role == "example":
            block = replace(block, title=say("question.working"))
        blocks.append(block)
    blocks += _printed_hints(item, staff)
    criteria = staff.lesson.rubric.criteria if staff.lesson.rubric else {}
    if titles := [criteria[name].title for name in item.assesses if name in criteria]:
        assesses = say("question.assesses", criteria="; ".join(titles))
        blocks.append(Paragraph(line(assesses), "small"))
    return blocks


def _printed_hints(item: Task, edition: Edition) -> list[Block]:
    return [
        Paragraph(
            [*line(f"{_hint_title(item, n)}: ", bold=True), *edition.prose.line(hint)], "small"
        )
        for n, hint in enumerate(item.hint, 1)
    ]


def _hint_title(item: Task, number: int) -> str:
    return say("question.hint", count=len(item.hint), number=number)
