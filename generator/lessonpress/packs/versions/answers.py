"""One version's answers, pared down to paragraphs and tables."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lessonpress.compute import views
from lessonpress.document.blocks import (
    AnswerSpace,
    Blocks,
    BulletList,
    Callout,
    Code,
    Figure,
    Formula,
    Paragraph,
    Section,
    Span,
    Table,
    line,
    walk,
)
from lessonpress.packs.activities.gaps import gaps_in, tables_in
from lessonpress.packs.activities.marks import marks_beside
from lessonpress.packs.activities.task import answered
from lessonpress.packs.edition import Edition
from lessonpress.packs.exhibits import exhibits
from lessonpress.packs.plans import Schedule
from lessonpress.packs.shown import table_block
from lessonpress.spec.content import Prose, Stepper
from lessonpress.spec.numbering import Numbered
from lessonpress.spec.tasks import Task
from lessonpress.theme import say

Plain = Paragraph | Table


@dataclass(frozen=True)
class Entry:
    label: str
    """A question's number, or else the title of the stage whose table this is."""
    blocks: list[Plain]
    marks: int | None = None
    """None if it is not a question."""
    parts: Sequence["Entry"] = ()


def entries(staff: Edition, student: Edition, plan: Schedule) -> list[Entry]:
    """The same ones, in the same order, for every version."""
    made = []
    for stage in plan.stages:
        for whole in staff.content(stage):
            item = whole.item
            if whole.label:
                made.append(_task(whole, staff, student))
            elif isinstance(item, Stepper) and item.paper:
                trace = table_block(staff.results.view(item.run, views.trace))
                made.append(Entry(stage.title, [trace]))
            elif getattr(item, "blank", False):
                filled = _without(exhibits([item], student), exhibits([item], staff))
                made.append(Entry(stage.title, filled))
    return made


def _task(numbered: Numbered, staff: Edition, student: Edition) -> Entry:
    parts = [_task(each, staff, student) for each in numbered.parts_on_paper]
    marks = marks_beside(numbered, numbered.parts_on_paper, paper=True)
    if numbered.screen_only:
        return Entry(numbered.label, [Paragraph(line(say("versions.on_screen")))], marks, parts)
    form = numbered.on_paper or numbered
    assert isinstance(form.item, Task)
    given, answer = exhibits(form.item.content, student), answered(form, staff)
    brief = exhibits([each for each in form.item.working if isinstance(each, Prose)], staff)
    blocks = _without(given, [*answer, *brief])
    if not blocks:  # Its only answer is a table, a worked example or a figure.
        everything = [*answer, *exhibits(form.item.working, staff)]
        tables = [e.table for e in walk(everything) if isinstance(e, Figure) and e.table]
        blocks = _without(given, [*everything, *tables])
    if not (blocks or parts):
        blocks = [Paragraph(line(say("versions.no_answer")))]
    return Entry(numbered.label, blocks, marks, parts)


def _without(given: Blocks, answer: Blocks) -> list[Plain]:
    """Leaves out what the sheet already shows, apart from the column that names each row."""
    new = _plain([each for each in answer if each not in given])
    return [_filled_columns(each, given) if isinstance(each, Table) else each for each in new]


def _filled_columns(table: Table, given: Blocks) -> Table:
    gaps = gaps_in([each for each in tables_in(given) if each.header == table.header])
    if not gaps:
        return table
    columns = sorted({0, *(gap.column for gap in gaps)})
    header, *rows = ([row[c] for c in columns] for row in (table.header, *table.rows))
    return Table(header, rows)


def _plain(blocks: Blocks) -> Iterator[Plain]:
    for block in blocks:
        match block:
            case Paragraph() | Table():
                yield block
            case Formula():
                yield Paragraph([block.maths])
            case Code():
                yield Paragraph([Span(block.text, code=True)])
            case Callout() | Section():
                yield from _plain(block.blocks)
            case BulletList():
                yield from _plain([each for item in block.items for each in item])
            case AnswerSpace() if block.ticked:
                pieces = [p for index in block.ticked for p in (Span("; "), *block.options[index])]
                yield Paragraph(pieces[1:])
