"""The student's page, the worksheet and its key."""

from dataclasses import replace
from typing import get_args

from lessonpress.document.blocks import (
    Block,
    Document,
    Interactive,
    Paragraph,
    Span,
    Table,
    line,
    section,
    walk,
)
from lessonpress.kernel.words import listed
from lessonpress.packs import cards, overview
from lessonpress.packs.activities.marks import marks_of
from lessonpress.packs.edition import Edition
from lessonpress.packs.front import document
from lessonpress.packs.plans import Schedule, number_ranges, schedules
from lessonpress.packs.rubric import rubric
from lessonpress.packs.stages import anchor, stage_content
from lessonpress.packs.working import unshown_working
from lessonpress.spec.content import Sheet, items_in
from lessonpress.theme import say


def student_page(edition: Edition) -> list[Block]:
    stages = [
        section(stage.title, stage_content(stage, edition), anchor(stage))
        for stage in edition.lesson.stages
    ]
    saves = any(isinstance(each, Interactive) and each.data for each in walk(stages))
    on_paper = [Paragraph(line(say("lesson.on_paper")))]
    data = {"lesson": edition.identity, "saves": saves, "screens": edition.lesson.screens}
    work = Interactive("work", [], on_paper if saves else [], data=data)
    return [
        *overview.summary(edition),
        *([work] if saves or edition.lesson.screens else []),
        *overview.objectives(edition),
        *overview.prerequisites(edition),
        *overview.vocabulary(edition),
        *_routes(edition),
        *(block for stage in stages for block in stage),
        *rubric(edition),
        *overview.following(edition),
    ]


def sheet_document(student: Edition, plan: Schedule) -> Document:
    """It has no blocks if the plan has nothing to print."""
    stages = _stages(student, plan)
    front = [*_gaps(student, plan), *overview.objectives(student), *overview.vocabulary(student)]
    blocks = [*front, *stages, *rubric(student)] if stages else []
    return replace(document(student, "worksheet", blocks, *facts_of(student, plan)), name_line=True)


def key_document(staff: Edition, plan: Schedule) -> Document:
    stages = _stages(staff, plan)
    blocks = [*_gaps(staff, plan), *stages, *unshown_working(plan.stages, staff)] if stages else []
    blocks += cards.answers(staff) if staff.sheet == "core" else []
    return document(staff, "answers", blocks, *facts_of(staff, plan))


def has_sheet(name: Sheet, plan: Schedule) -> bool:
    """Whether the lesson marks anything in this plan as differing from the core sheet."""
    items = items_in([stage.content for stage in plan.stages])
    return any((name in item.sheets) != ("core" in item.sheets) for item in items)


def plans_using(plan: Schedule, edition: Edition) -> str:
    """Empty if every plan has the same worksheet."""
    plans = schedules(edition)
    users = [each.title for each in plans if each.suffix == plan.suffix]
    return ", ".join(users) if any(each.suffix for each in plans) else ""


def facts_of(edition: Edition, plan: Schedule) -> list[str]:
    """Students get no total where it would show who has which sheet."""

    def total(of: Edition) -> int:
        shown = (each for stage in plan.stages for each in of.content(stage))
        return sum(marks_of(each, paper=True) for each in shown)

    marks = total(edition)
    others = (replace(edition, sheet=name) for name in get_args(Sheet) if has_sheet(name, plan))
    totals = {total(each) for each in (replace(edition, sheet="core"), *others)}
    shown = marks and (edition.staff or len(totals) == 1)
    return [plans_using(plan, edition), say("question.marks", count=marks) if shown else ""]


def _stages(edition: Edition, schedule: Schedule) -> list[Block]:
    own_sheet = sum(each.suffix == schedule.suffix for each in schedules(edition)) == 1
    blocks: list[Block] = []
    for stage in schedule.stages:
        numbers = [
            n
            for n, period in enumerate(schedule.periods, 1)
            if any(each is stage for each, _ in period)
        ]
        periods = say("plan.periods", count=len(numbers), numbers=listed(numbers))
        aside = periods if own_sheet and len(schedule.periods) > 1 else ""
        content = stage_content(stage, edition, paper=True)
        blocks += section(stage.title, content, aside=aside)
    return blocks


def _routes(edition: Edition) -> list[Block]:
    """The page has every stage, so it says which of them each plan takes."""
    plans = schedules(edition)
    rows = []
    for plan in plans:
        shown = (stage for stage in plan.stages if stage.title and edition.content(stage))
        links = [line(stage.title, link=f"#{anchor(stage)}")[0] for stage in shown]
        route = [piece for link in links for piece in (Span(" → "), link)][1:]
        rows.append([line(plan.title), route or line("–")])
    table = Table([line(say("plan.plan")), line(say("plan.route"))], rows)
    return section(
        say("plan.routes"), [table] if any(each.suffix for each in plans) else [], "plans"
    )


def _gaps(edition: Edition, schedule: Schedule) -> list[Block]:
    """Says why numbers are skipped, where a plan or a sheet leaves questions out."""
    numbers = sorted(number for stage in schedule.stages for number in edition.numbers(stage))
    if numbers == list(range(1, len(numbers) + 1)):
        return []
    note = say("sheet.gaps", count=len(numbers), numbers=number_ranges(numbers))
    return [Paragraph(line(note), "small")]
