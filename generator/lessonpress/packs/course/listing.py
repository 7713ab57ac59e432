"""What the index needs of one lesson. It is kept between builds, so it is plain JSON."""

from typing import TypedDict

from lessonpress.curricula.bands import read_band
from lessonpress.document.blocks import plain_text
from lessonpress.kernel.words import listed
from lessonpress.packs import overview
from lessonpress.packs.edition import Edition
from lessonpress.packs.guide import teacher_notes
from lessonpress.packs.plans import Schedule, schedules
from lessonpress.spec.content import items_in
from lessonpress.spec.tasks import Lab, Task
from lessonpress.theme import say


class Listing(TypedDict):
    title: str
    summary: str
    year: str
    years: list[int]
    """Empty where the year is given in words."""
    length: str
    minutes: list[int]
    """Of each plan that takes one period."""
    several_periods: bool
    codes: list[str]
    no_devices: bool


def listing_of(student: Edition, staff: Edition) -> Listing:
    lesson, plans = student.lesson, schedules(student)
    band = read_band(str(lesson.year or ""))
    lengths = sorted({(len(plan.periods), _minutes(plan, student)) for plan in plans} - {(1, 0)})
    minutes = [each for count, each in lengths if count == 1]
    told = [(1, listed(minutes, "or"))] if minutes else []
    told += [(count, str(each)) for count, each in lengths if count > 1]
    return Listing(
        title=str(lesson.title),
        summary=plain_text(overview.summary(student)),
        year=overview.year_label(lesson),
        years=list(range(band.first, band.last + 1)) if band else [],
        length="; ".join(say("plan.length", count=count, minutes=each) for count, each in told),
        minutes=minutes,
        several_periods=any(len(plan.periods) > 1 for plan in plans),
        # A citation has the code as its curriculum writes it, however the lesson typed it.
        codes=list(dict.fromkeys(str(each.statement.code) for each in staff.citations)),
        no_devices=any(_needs_no_devices(plan, staff) for plan in schedules(staff)),
    )


def _minutes(plan: Schedule, edition: Edition) -> int:
    return sum(minutes for _, minutes in plan.periods[0]) or edition.lesson.minutes or 0


def _needs_no_devices(plan: Schedule, staff: Edition) -> bool:
    """A route can stand in for a task that is kept off paper, but not for running code."""
    items = items_in([stage.content for stage in plan.stages])
    tasks = [each for each in items if isinstance(each, Task)]
    if any(isinstance(each, Lab) for each in tasks):
        return False
    own = any(each.no_devices for name, each in staff.lesson.plans.items() if name == plan.name)
    on_paper = all(getattr(each, "paper", True) is not False for each in tasks)
    return on_paper or own or bool(teacher_notes("no_devices", staff))
