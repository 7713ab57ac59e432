"""A lesson's plans: which stages, in what order, and with which worksheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from lessonpress.document.blocks import Block, Table, line, section
from lessonpress.packs.edition import Edition
from lessonpress.spec.lesson import Plan, Stage
from lessonpress.theme import say


@dataclass(frozen=True)
class Schedule:
    title: str
    """Empty for a lesson with no timings."""
    periods: list[list[tuple[Stage, int]]]
    suffix: str
    """What its own worksheet and key add to their file names. Empty if it uses the first plan's."""

    @property
    def stages(self) -> list[Stage]:
        """Each once, in the order that a class first meets them."""
        return list({id(stage): stage for period in self.periods for stage, _ in period}.values())


def schedules(edition: Edition) -> list[Schedule]:
    lesson = edition.lesson
    if not lesson.plans:
        period = [(stage, stage.minutes or 0) for stage in lesson.stages]
        total = sum(minutes for _, minutes in period) or lesson.minutes
        return [Schedule(say("plan.length", count=1, minutes=total) if total else "", [period], "")]
    stages = {stage.key: stage for stage in lesson.stages}
    titles = [_title(plan) for plan in lesson.plans.values()]
    made: list[Schedule] = []
    first: set[str] | None = None
    for name, plan in lesson.plans.items():
        periods = [
            [(stages[key], minutes) for key, minutes in period.items() if key in stages]
            for period in plan.all_periods
        ]
        printed = {stage.key for period in periods for stage, _ in period if stage.content}
        first = printed if first is None else first
        title = _title(plan) + (f" ({name})" if titles.count(_title(plan)) > 1 else "")
        made.append(Schedule(title, periods, "" if printed == first else f"-{name}"))
    return made


def timings(edition: Edition) -> list[Block]:
    timed = [each for each in schedules(edition) if any(m for p in each.periods for _, m in p)]
    blocks: list[Block] = []
    for each in timed:
        sheet = f"worksheet{each.suffix}.pdf" if len(timed) > 1 else ""
        blocks += section(each.title, list(_periods(each, edition)), aside=sheet)
    return blocks


def number_ranges(numbers: Sequence[int]) -> str:
    """`1–3, 7`"""
    runs = groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    ends = [[number for _, number in run] for _, run in runs]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in ends)


def _title(plan: Plan) -> str:
    return str(plan.title or say("plan.length", count=len(plan.all_periods), minutes=plan.minutes))


def _periods(schedule: Schedule, edition: Edition) -> Iterator[Table]:
    header = [line(say(f"plan.{name}")) for name in ("clock", "stage", "minutes", "questions")]
    for number, period in enumerate(schedule.periods, 1):
        rows, clock = [], 0
        for stage, minutes in period:
            questions = number_ranges(edition.numbers(stage)) or "–"
            cells = (f"{clock}–{clock + minutes}", stage.title, str(minutes), questions)
            rows.append([line(cell) for cell in cells])
            clock += minutes
        caption = say("plan.periods", count=1, numbers=number) if len(schedule.periods) > 1 else ""
        yield Table(header, rows, line(caption))
