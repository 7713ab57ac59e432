"""A page for each period of each plan, to hold while teaching."""

from collections.abc import Sequence

from lessonpress.document.blocks import (
    Block,
    Callout,
    Line,
    Paragraph,
    Span,
    Table,
    as_line,
    line,
    plain_text,
    section,
)
from lessonpress.packs import cards
from lessonpress.packs.edition import Edition
from lessonpress.packs.exhibits import exhibits
from lessonpress.packs.guide import teacher_notes
from lessonpress.packs.plans import Schedule, number_ranges, schedules
from lessonpress.spec.content import Prose
from lessonpress.spec.lesson import Stage
from lessonpress.spec.located import Text
from lessonpress.theme import say

_ROOM = 5000
"""Letters on a page. Past this, the stages' notes are left to the guide."""


def run_sheet(staff: Edition) -> list[Block]:
    pages: list[Block] = []
    for plan in schedules(staff):
        for period in range(len(plan.periods)):
            blocks = _period(plan, period, staff, with_notes=True)
            if len(plain_text(blocks)) > _ROOM:
                blocks = _period(plan, period, staff, with_notes=False)
            which = " · ".join(filter(None, [plan.title, plan.period_name(period)]))
            pages += section(staff.lesson.title, blocks, plan.name, which)
    return pages


def _period(plan: Schedule, period: int, staff: Edition, *, with_notes: bool) -> list[Block]:
    timed = list(plan.clock(period))
    stages = [stage for stage, _, _ in timed]
    columns = {
        "plan.stage": [_stage(stage, when, staff) for stage, _, when in timed],
        "run_sheet.do": [_notes(stage, staff) if with_notes else [] for stage in stages],
        "stage.ask": [_prompts(stage.ask, staff) for stage in stages],
        "stage.listen_for": [_prompts(stage.listen_for, staff) for stage in stages],
    }
    used = {name: cells for name, cells in columns.items() if any(cells)}
    rows = [[cell or line("–") for cell in row] for row in zip(*used.values(), strict=True)]
    has_sheet = any(stage.content for stage in plan.stages)
    files = [f"worksheet{plan.suffix}.pdf"] * has_sheet + [f"slides{plan.suffix}.pptx"]
    lots = {"cases": cards.cases(staff), "tickets": cards.exit_ticket(staff)}
    if period < len(plan.periods) - 1:
        del lots["tickets"]
    told = [say(f"run_sheet.{name}") for name, made in lots.items() if made]
    files += ["cards.pdf"] * bool(told)
    listing = Paragraph(
        line(" ".join([say("run_sheet.files", files=", ".join(files)), *told])), "small"
    )
    projector = say("run_sheet.one_projector")
    return [
        Callout("note", [*teacher_notes("materials", staff), listing], say("notes.materials")),
        Table([line(say(name)) for name in used], rows),
        _route("one_projector", projector, plan, staff),
        _route("no_devices", _unplugged(stages, staff), plan, staff),
    ]


def _stage(stage: Stage, when: str, staff: Edition) -> Line:
    numbers = staff.numbers(stage)
    asked = say("stage.questions", count=len(numbers), numbers=number_ranges(numbers))
    return [
        *line(say("plan.when", times=when) + "\n" if when else "", bold=True),
        Span(stage.title, bold=True),
        *line(f"\n{asked}" if numbers else ""),
    ]


def _notes(stage: Stage, staff: Edition) -> Line:
    return as_line(exhibits([each for each in stage.notes if isinstance(each, Prose)], staff))


def _prompts(texts: Sequence[Text], staff: Edition) -> Line:
    lines = (as_line(staff.prose.blocks(text)) for text in texts)
    opening = "\n• " if len(texts) > 1 else "\n"
    pieces = [piece for each in lines for piece in (Span(opening), *each)]
    return [*line(opening[1:]), *pieces[1:]] if pieces else []


def _route(name: str, otherwise: str, plan: Schedule, staff: Edition) -> Callout:
    own = [
        item
        for key, each in staff.lesson.plans.items()
        if key == plan.name
        for item in getattr(each, name)
    ]
    blocks = exhibits(own, staff) or teacher_notes(name, staff) or [Paragraph(line(otherwise))]
    return Callout("prompt", blocks, say(f"notes.{name}"))


def _unplugged(stages: Sequence[Stage], staff: Edition) -> str:
    """For a lesson that gives no route of its own."""
    wholes = [each for stage in stages for each in staff.content(stage) if each.label]
    numbers = [
        int(whole.label) for whole in wholes if any(each.screen_only for each in whole.walk())
    ]
    if numbers:
        return say("run_sheet.skip", count=len(numbers), numbers=number_ranges(numbers))
    return say("run_sheet.no_devices" if any(s.content for s in stages) else "run_sheet.talk")
