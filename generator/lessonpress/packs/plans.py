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
    name: str
    title: str
    """Empty for a lesson with no timings."""
    periods: list[list[tuple[Stage, int]]]
    suffix: str
    """What its own worksheet and key add to their file names. Empty if it uses the first plan's."""
    all_sheets: bool = True
    """Whether it has large print, support and extension sheets."""

    @property
    def stages(self) -> list[Stage]:
        """Each once, in the order that a class first meets them."""
        return list({id(stage): stage for period in self.periods for stage, _ in period}.values())

    def clock(self, period: int) -> Iterator[tuple[Stage, int, str]]:
        """Each stage of a period, with its length and its running times: `5–20`."""
        start = 0
        for stage, minutes in self.periods[period]:
            yield stage, minutes, f"{start}–{start + minutes}" if minutes else ""
            start += minutes

    def period_name(self, period: int) -> str:
        return say("plan.periods", count=1, numbers=period + 1) if len(self.periods) > 1 else ""


def schedules(edition: Edition) -> list[Schedule]:
    lesson = edition.lesson
    if not lesson.plans:
        period = [(stage, stage.minutes or 0) for stage in lesson.stages]
        total = sum(minutes for _, minutes in period) or lesson.minutes
        title = say("plan.length", count=1, minutes=total) if total else ""
        return [Schedule("lesson", title, [period], "")]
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
        suffix = "" if printed == first else f"-{name}"
        made.append(Schedule(str(name), title, periods, suffix, plan.all_sheets or not suffix))
    return made


def timings(edition: Edition) -> list[Block]:
    timed = [each for each in schedules(edition) if any(m for p in each.periods for _, m in p)]
    blocks: list[Block] = []
    for each in timed:
        sheet = f"worksheet{each.suffix}.pdf" if len(timed) > 1 else ""
        blocks += section(each.title, list(_periods(each, edition)), f"plan-{each.name}", sheet)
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
    for period in range(len(schedule.periods)):
        cells = [
            (when, stage.title, str(minutes), number_ranges(edition.numbers(stage)) or "–")
            for stage, minutes, when in schedule.clock(period)
        ]
        yield Table(
            header, [[*map(line, row)] for row in cells], line(schedule.period_name(period))
        )
