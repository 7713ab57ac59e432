"""The order of a course: its units as they are typed, and then any lessons in no unit."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lessonpress.document.contents import Signpost, Signposts
from lessonpress.problems import Report
from lessonpress.spec.course import Course
from lessonpress.spec.names import check_name


class Heading(NamedTuple):
    rank: int
    title: str


class Unit(NamedTuple):
    title: str
    """Empty for the lessons in no unit."""
    summary: str
    anchor: str
    lessons: Sequence[str]


@dataclass(frozen=True)
class Order:
    units: Sequence[Unit]
    titles: Mapping[str, str]

    def signposts(self, lesson: str, linked: Iterable[str]) -> Signposts:
        lessons, unit = list(self._unit_of), self._unit_of[lesson]
        index = lessons.index(lesson)
        return Signposts(
            unit=unit.title,
            anchor=unit.anchor,
            number=unit.lessons.index(lesson) + 1 if unit.title else 0,
            count=len(unit.lessons) if unit.title else 0,
            previous=self._signpost(lessons[index - 1], unit) if index else None,
            next=self._signpost(lessons[index + 1], unit) if lesson != lessons[-1] else None,
            titles={str(name): self.titles[name] for name in linked if name in self.titles},
        )

    def _signpost(self, lesson: str, here: Unit) -> Signpost:
        there = self._unit_of[lesson]
        unit = "" if there == here else there.title
        return Signpost(lesson=lesson, title=self.titles[lesson], unit=unit)

    @cached_property
    def _unit_of(self) -> dict[str, Unit]:
        return {lesson: unit for unit in self.units for lesson in unit.lessons}


def order_of(course: Course, headings: Mapping[str, Heading]) -> Order:
    """A draft has no heading, so it is left out, and so is a unit that has only drafts."""
    left, units = set(headings), []
    for number, unit in enumerate(course.units, 1):
        lessons = [str(name) for name in dict.fromkeys(unit.lessons) if name in left]
        units.append(Unit(str(unit.title), str(unit.summary or ""), f"unit-{number}", lessons))
        left -= set(lessons)
    units.append(
        Unit("", "", "lessons", sorted(left, key=lambda name: (headings[name].rank, name)))
    )
    titles = {name: each.title for name, each in headings.items()}
    return Order([each for each in units if each.lessons], titles)


def check_units(course: Course, lessons: Collection[str], report: Report) -> None:
    placed: dict[str, str] = {}
    for title, name in ((unit.title, name) for unit in course.units for name in unit.lessons):
        if check_name("lesson", name, lessons, report) and name in placed:
            fact = f"'{name}' is already in the unit '{placed[name]}'"
            report.error(name.place, fact, "A lesson has one place in the course. Keep one.")
        placed.setdefault(name, title)
