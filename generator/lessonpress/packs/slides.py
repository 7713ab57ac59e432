"""A plan as slides. Each section is one, and its callout of notes is for the teacher alone."""

from collections.abc import Iterable, Iterator, Sequence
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
    Table,
    line,
    plain_text,
)
from lessonpress.packs import overview
from lessonpress.packs.activities import task
from lessonpress.packs.activities.gaps import has_gaps
from lessonpress.packs.activities.mistakes import data_behind
from lessonpress.packs.charts import live_chart
from lessonpress.packs.dependencies import shown_data
from lessonpress.packs.edition import Edition
from lessonpress.packs.exhibits import exhibits
from lessonpress.packs.shown import table_block
from lessonpress.packs.stages import teacher_prompts
from lessonpress.packs.stepper import on_paper, stepper
from lessonpress.spec.content import Chart, Stepper
from lessonpress.spec.lesson import Stage
from lessonpress.spec.numbering import Numbered
from lessonpress.theme import say

_LONGEST_REMINDER = 200
_MOST_REPEATED = 7
"""Rows of a table of data that goes with each question on it."""


def slides(
    stages: Sequence[tuple[Stage, Stage]], student: Edition, staff: Edition, *, live: bool
) -> list[Block]:
    """Each stage comes as students have it, and as staff do. A `live` stepper is one slide."""
    deck = _Deck(student, staff, live)
    made = [*overview.objectives(student), *overview.vocabulary(student)]
    for shown, keyed in stages:
        prompts = teacher_prompts(keyed, staff)
        asks = [block for ask in keyed.ask for block in staff.prose.blocks(ask)]
        own = deck.stage(shown, keyed) or ([(shown.title, asks, [])] if asks else [])
        for title, blocks, notes in own + deck.outcomes_after(keyed, keyed is stages[-1][1]):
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
_IN_THIS_STAGE = ""


class _Deck:
    def __init__(self, student: Edition, staff: Edition, live: bool) -> None:
        self.student, self.staff, self.live = student, staff, live
        self.figures: dict[str, Figure | Table] = {}
        """The latest that the class has seen of each data set."""
        self.outcomes: list[tuple[str | None, _Slide]] = []
        """Of predictions, each with the stage whose work tests it, once that is known."""

    def stage(self, shown: Stage, keyed: Stage) -> list[_Slide]:
        self.figures.pop(_IN_THIS_STAGE, None)
        pairs = list(zip(self.student.content(shown), self.staff.content(keyed), strict=True))
        made: list[_Slide] = []
        for group in _grouped(pairs):
            first = group[0][0]
            if _is_work(first):
                self.outcomes = [(due or keyed.key, slide) for due, slide in self.outcomes]
            with self.staff.report.catching():
                if first.label:
                    made += self._task(*group[0])
                elif isinstance(first.item, Stepper):
                    made += self._stepper(first, first.item, shown.title)
                elif isinstance(first.item, Chart) and first.item.live and self.live:
                    self._remember(
                        exhibits([first.item], self.student), shown_data(first.item, self.student)
                    )
                    made.append((shown.title, live_chart(first, first.item, self.student), []))
                else:
                    made += self._reading(group, shown.title)
        return made

    def outcomes_after(self, stage: Stage, is_last: bool) -> list[_Slide]:
        ready = [slide for due, slide in self.outcomes if is_last or due == stage.key]
        self.outcomes = [(due, slide) for due, slide in self.outcomes if due != stage.key]
        return ready

    def _reading(self, group: list[_Pair], title: str) -> Iterator[_Slide]:
        blocks: list[Block] = []
        for item in (each.item for each, _ in group):
            own = exhibits([item], self.student)
            names = shown_data(item, self.student)
            if getattr(item, "data", None) and isinstance(own and own[0], Table):
                small = [
                    each
                    for each in own
                    if isinstance(each, Table) and len(each.rows) <= _MOST_REPEATED
                ]
                self.figures |= {
                    name: small[0] for name in names if len(small) == 1 and not has_gaps(small[0])
                }
            elif not getattr(item, "blank", False):
                self._remember(own, [_IN_THIS_STAGE, *names])
            blocks += own
        yield title, blocks, []
        if blanks := [each.item for _, each in group if getattr(each.item, "blank", False)]:
            yield say("slides.filled", stage=title), exhibits(blanks, self.staff), []

    def _stepper(self, numbered: Numbered, item: Stepper, title: str) -> Iterator[_Slide]:
        if self.live:
            yield title, stepper(numbered, item, self.student), []
        else:
            yield from _steps(item, title, self.student)
        if paper := on_paper(item, self.staff):
            self._remember(paper, shown_data(item, self.student))
            yield say("question.trace", stage=item.title or title), paper[-1:], []

    def _remember(self, blocks: Sequence[Block], names: Iterable[str]) -> None:
        for figure in (block for block in blocks if isinstance(block, Figure)):
            self.figures |= dict.fromkeys(names, replace(figure, table=None))

    def _task(self, shown: Numbered, keyed: Numbered) -> Iterator[_Slide]:
        """An answer repeats a short question, and each part repeats a short opening."""
        posed = task.posed(shown, self.student, live=self.live)
        advice, kind = task.advice(keyed, self.staff), getattr(keyed.item, "kind", "")
        answer = [block for block in task.answered(keyed, self.staff) if not _is_unticked(block)]
        has_room = not any(isinstance(block, Figure | Code) for block in answer)
        answered = [*(_reminder(posed) if has_room else []), *answer]
        if kind == "prediction" and answer:
            outcome = say("slides.outcome", number=shown.label), answered, advice
            self.outcomes.append((getattr(keyed.item, "revealed_after", None), outcome))
        if kind in ("prediction", "journal"):  # A journal's answer says what to look for.
            answer, advice = [], answer + advice
        opens = bool(shown.parts) and not answer and _reminder(posed) == posed
        if not opens:
            yield say("question.number", number=shown.label), self._pictured(posed, keyed), advice
        if answer:
            title = say("slides.answer", number=shown.label)
            yield from ((title, blocks, advice) for blocks in _figures_apart(answered))
        for parts in zip(shown.parts, keyed.parts, strict=True):
            for title, blocks, notes in self._task(*parts):
                yield (title, posed + blocks, notes + advice) if opens else (title, blocks, notes)

    def _pictured(self, posed: list[Block], keyed: Numbered) -> list[Block]:
        """A question in words alone gets the figure of its data, or else the stage's."""
        names = [*map(str, data_behind(keyed.item, self.staff))] or [_IN_THIS_STAGE]
        figures = [self.figures[name] for name in names if name in self.figures]
        in_words = all(isinstance(block, Paragraph | AnswerSpace) for block in posed)
        to_sort = getattr(keyed.item, "kind", "") == "sort" and not getattr(
            keyed.item, "content", ()
        )
        return [*posed, *figures[:1]] if in_words or to_sort else posed


def _grouped(pairs: Sequence[_Pair]) -> Iterator[list[_Pair]]:
    """Things to read stay together. Each task and stepper stands alone."""
    for alone, group in groupby(
        pairs,
        lambda p: bool(
            p[0].label or isinstance(p[0].item, Stepper) or getattr(p[0].item, "live", False)
        ),
    ):
        items = list(group)
        yield from ([each] for each in items) if alone else [items]


def _figures_apart(blocks: list[Block]) -> list[list[Block]]:
    """An explanation's figures would be too small under its text, so each follows on a slide."""
    first, figures = list[Block](), list[list[Block]]()
    for block in blocks:
        if isinstance(block, Callout):
            figures += [[each] for each in block.blocks if isinstance(each, Figure)]
            told = [each for each in block.blocks if not isinstance(each, Figure)]
            first += [replace(block, blocks=told)] if told else []
        else:
            first.append(block)
    return [first, *figures] if first else figures


def _is_work(numbered: Numbered) -> bool:
    """Whether it could test a prediction."""
    is_task = bool(numbered.label) and getattr(numbered.item, "kind", "") != "prediction"
    return is_task or isinstance(numbered.item, Stepper)


def _is_unticked(block: Block) -> bool:
    return isinstance(block, AnswerSpace) and not block.ticked


def _reminder(posed: list[Block]) -> list[Block]:
    wording = [*takewhile(lambda b: isinstance(b, Paragraph) and b.role == "body", posed)]
    return wording if len(plain_text(wording)) <= _LONGEST_REMINDER else []


def _steps(item: Stepper, stage: str, edition: Edition) -> Iterator[_Slide]:
    panels = edition.results.view(item.run, views.panels, item.panels)
    for frame in edition.results.view(item.run, views.frames):
        readouts = [": ".join(each) for name, each in frame.readouts.items() if name in panels]
        lines = [frame.sentence, *([" · ".join(readouts)] if frame.beside else readouts)]
        told: list[Block] = [Paragraph(line(each)) for each in lines if each]
        if frame.scene:
            told += [Figure(each) for each in (frame.scene, frame.beside) if each]
        elif frame.table:
            told.append(table_block(frame.table))
        yield say("slides.step", title=item.title or stage, step=frame.title), told, []
