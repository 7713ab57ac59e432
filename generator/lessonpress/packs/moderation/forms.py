"""The papers of a meeting: its agenda, a moderator's recording sheet, and the sign-off record."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from lessonpress.document.blocks import (
    AnswerSpace,
    Block,
    Line,
    Paragraph,
    Section,
    Span,
    Table,
    line,
    section,
)
from lessonpress.packs.moderation.samples import Sample
from lessonpress.spec.assessment import Rubric
from lessonpress.theme import say

_AGENDA = {"read": 4, "judge": 10, "compare": 3, "settle": 7, "reference": 4, "sign": 2}
_MODERATORS = 5


def agenda() -> list[Block]:
    times = pairwise([0, *accumulate(_AGENDA.values())])
    rows = [
        [line(f"{start}–{end}"), line(say(f"agenda.{name}"))]
        for name, (start, end) in zip(_AGENDA, times, strict=True)
    ]
    table = Table(_header("plan.minutes", "run_sheet.do"), rows, shares=(1, 8))
    return section(say("agenda.title"), [Paragraph(line(say("agenda.before"))), table], "agenda")


def comparison_grid(core: Sequence[Sample], rubric: Rubric) -> list[Block]:
    header = _header("moderation.item", "moderation.criterion")
    header += [line(str(number)) for number in range(1, _MODERATORS + 1)]
    rows = [[*row, *[()] * _MODERATORS] for row in _rows(core, rubric)]
    table = Table(header, rows, shares=(3, 4, *[2] * _MODERATORS))
    return section(say("moderation.grid"), [Paragraph(line(say("kit.grid")), "lead"), table])


def recording_sheet(samples: Sequence[Sample], rubric: Rubric) -> list[Block]:
    core = sum(each.core for each in samples)
    told = [say("kit.choose", levels=" · ".join(rubric.ranked))]
    if core < len(samples):
        told.append(say("kit.core_first", count=core))
    blocks: list[Block] = [
        _blanks(["moderation.moderator", "sheet.date"], (3, 1)),
        Paragraph(line(" ".join(told)), "lead"),
        _grid(samples, rubric, "kit.your_level", "kit.your_evidence"),
    ]
    return [Section(line(say("kit.recording")), blocks, "recording", page="new")]


def sign_off(samples: Sequence[Sample], rubric: Rubric) -> list[Block]:
    blocks: list[Block] = [
        _blanks(["moderation.chair", "sheet.date"], (3, 1)),
        _grid(samples, rubric, "moderation.agreed", "moderation.settled_by"),
        Paragraph(line(say("moderation.actions"), bold=True), "lead"),
        AnswerSpace(lines=3),
        _blanks(["moderation.moderator", "moderation.signature"], (1, 1), _MODERATORS),
    ]
    return [Section(line(say("kit.sign_off")), blocks, "record", page="new")]


def named(sample: Sample) -> Line:
    return [Span(sample.label, bold=True), Span(f"\n{sample.origin}")]


def _header(*names: str) -> list[Line]:
    return [line(say(name)) for name in names]


def _blanks(names: Sequence[str], shares: Sequence[int], rows: int = 1) -> Table:
    return Table(_header(*names), [[()] * len(names)] * rows, shares=shares)


def _grid(samples: Sequence[Sample], rubric: Rubric, level: str, evidence: str) -> Table:
    header = _header("moderation.item", "moderation.criterion", level, evidence)
    rows = [[*row, (), ()] for row in _rows(samples, rubric)]
    return Table(header, rows, shares=(17, 21, 16, 46))


def _rows(samples: Sequence[Sample], rubric: Rubric) -> list[list[Line]]:
    return [[named(s), line(each.title)] for s in samples for each in rubric.criteria.values()]
