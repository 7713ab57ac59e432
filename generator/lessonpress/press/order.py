"""Settles the order of the course before any lesson is pressed, since each links to the next."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from lessonpress.document.contents import Signposts
from lessonpress.packs.course.order import Heading, Order, order_of
from lessonpress.packs.overview import rank
from lessonpress.problems import ProblemError, Report
from lessonpress.publish.manifest import LessonRecord
from lessonpress.sources import Sources
from lessonpress.spec.lesson import Lesson
from lessonpress.spec.load import load_course
from lessonpress.spec.located import fields_at, items_at
from lessonpress.spec.part import read_part
from lessonpress.spec.yaml_reader import read_yaml


def course_order(sources: Sources, current: Mapping[str, LessonRecord]) -> Order:
    """Only a lesson that has changed is read. Problems are reported when it is pressed."""
    headings = {
        name: Heading(current[name].outline["order"], current[name].outline["title"])
        if name in current
        else _heading(sources, name)
        for name in sources.built_lessons
    }
    return order_of(load_course(sources, Report()), headings)


def signposts(order: Order, lesson_id: str, outline: Mapping[str, Any]) -> Signposts:
    linked = (link["lesson"] for link in (*outline["after"], *outline["before"]))
    return order.signposts(lesson_id, linked)


def still_in_place(order: Order, current: Mapping[str, LessonRecord]) -> dict[str, LessonRecord]:
    """Those whose links to other lessons still read as they did."""
    return {
        name: record
        for name, record in current.items()
        if record.signposts == signposts(order, name, record.outline)
    }


def _heading(sources: Sources, lesson_id: str) -> Heading:
    file = sources.lesson_files[lesson_id]
    with suppress(ProblemError):
        top = read_yaml(sources.read(file), sources.place(file), Report(), only=("title", "year"))
        # The schema asks for a stage, and the real ones would take long to check.
        stage = fields_at({"title": top.get("title")}, top.place)
        cut = fields_at(top | {"stages": items_at([stage], top.place)}, top.place)
        lesson = read_part(Lesson, cut, Report())
        return Heading(rank(lesson), str(lesson.title))
    return Heading(0, lesson_id)
