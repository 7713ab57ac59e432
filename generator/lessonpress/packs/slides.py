"""A plan as slides. Each section is one, and its callout of notes is for the teacher alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from lessonpress.compute import views
from lessonpress.document.blocks import (
    AnswerSpace,
    Block,
    Callout,
    Code,
    Figure,
    Paragraph,
    Section,
    line,
    plain_text,
)
from lessonpress.packs import overview
from lessonpress.packs.activities import task
from lessonpress.packs.edition import Edition
from lessonpress.packs.exhibits import exhibits, table_block
from lessonpress.packs.stages import teacher_prompts
from lessonpress.packs.stepper import stepper
from lessonpress.spec.content import Stepper
from lessonpress.spec.lesson import Stage
from lessonpress.spec.numbering import Numbered
from lessonpress.theme import say

_LONGEST_REMINDER = 200


def slides(
    stages: Sequence[tuple[Stage, Stage]], student: Edition, staff: Edition, *, live: bool
) -> list[Block]:
    """Each stage comes as students have it, and as staff do. A `live` stepper is one slide."""
    made = [*overview.objectives(student), *overview.vocabulary(student)]
    for shown, keyed in stages:
        prompts = teacher_prompts(keyed, staff)
        pairs = list(zip(student.content(shown), staff.content(keyed), strict=True))
        own: list[_Slide] = []
        for group in _grouped(pairs):
            just_shown = own[-1][1] if own and own[-1][0] == shown.title else []
            own += _beside(just_shown, list(_slides(group, shown, student, staff, live)))
        asks = [block for ask in keyed.ask for block in staff.prose.blocks(ask)]
        for title, blocks, notes in own or [(shown.title, asks, [])]:
            told = [Callout("notes", [*notes, *prompts])] if notes or prompts else []
            made.append(
                Section(line(title), [*blocks, *told], aside=shown.title * (title != shown.title))
            )
    return [
        replace(s, anchor=f"stage-{n}") for n, s in enumerate(made, 1) if isinstance(s, Section)
    ]


_Pair = tuple[Numbered, Numbered]
_Slide = tuple[str, list[Block], list[Block]]
"""A title, what is shown, and notes."""


def _grouped(pairs: Sequence[_Pair]) -> Iterator[list[_Pair]]:
    """Things to read stay together. Each task and stepper stands alone."""
    for alone, group in groupby(
        pairs, lambda p: bool(p[0].label) or isinstance(p[0].item, Stepper)
    ):
        items = list(group)
        yield from ([each] for each in items) if alone else [items]


def _beside(just_shown: list[Block], following: list[_Slide]) -> list[_Slide]:
    """A question in words alone, straight after a figure, is probably about that figure."""
    figures = [block for block in just_shown[-1:] if isinstance(block, Figure)]
    for title, blocks, notes in following[: len(figures)]:
        if all(isinstance(block, Paragraph | AnswerSpace) for block in blocks):
            return [(title, [*blocks, replace(figures[0], table=None)], notes), *following[1:]]
    return following


def _slides(
    group: list[_Pair], stage: Stage, student: Edition, staff: Edition, live: bool
) -> Iterator[_Slide]:
    first, keyed = group[0]
    with staff.report.catching():
        if first.label:
            yield from _task(first, keyed, student, staff)
        elif isinstance(first.item, Stepper) and live:
            yield stage.title, stepper(first, first.item, student), []
        elif isinstance(first.item, Stepper):
            yield from _steps(first.item, stage, student)
        else:
            yield stage.title, exhibits([each.item for each, _ in group], student), []
            blanks = [each.item for _, each in group if getattr(each.item, "blank", False)]
            if blanks:
                yield say("slides.filled", stage=stage.title), exhibits(blanks, staff), []


def _task(shown: Numbered, keyed: Numbered, student: Edition, staff: Edition) -> Iterator[_Slide]:
    """An answer repeats a short question, and each part repeats a short opening."""
    posed, advice = task.posed(shown, student), task.advice(keyed, staff)
    answer = [block for block in task.answered(keyed, staff) if not _is_unticked(block)]
    if getattr(keyed.item, "kind", "") == "journal":  # Its answer is what to look for.
        answer, advice = [], answer + advice
    opens = bool(shown.parts) and not answer and _reminder(posed) == posed
    if not opens:
        yield say("question.number", number=shown.label), posed, advice
    if answer:
        has_room = not any(isinstance(block, Figure | Code) for block in answer)
        wording = _reminder(posed) if has_room else []
        yield say("slides.answer", number=shown.label), [*wording, *answer], advice
    for parts in zip(shown.parts, keyed.parts, strict=True):
        for title, blocks, notes in _task(*parts, student, staff):
            yield (title, posed + blocks, notes + advice) if opens else (title, blocks, notes)


def _is_unticked(block: Block) -> bool:
    return isinstance(block, AnswerSpace) and not block.ticked


def _reminder(posed: list[Block]) -> list[Block]:
    wording = [*takewhile(lambda b: isinstance(b, Paragraph) and b.role == "body", posed)]
    return wording if len(plain_text(wording)) <= _LONGEST_REMINDER else []


def _steps(item: Stepper, stage: Stage, edition: Edition) -> Iterator[_Slide]:
    panels = edition.results.view(item.run, views.panels, item.panels)
    for frame in edition.results.view(item.run, views.frames):
        readouts = [": ".join(each) for name, each in frame.readouts.items() if name in panels]
        told: list[Block] = [Paragraph(line(each)) for each in (frame.sentence, *readouts)]
        shown = Figure(frame.scene) if frame.scene else table_block(frame.table)
        yield (
            say("slides.step", title=item.title or stage.title, step=frame.title),
            [*told, shown],
            [],
        )
