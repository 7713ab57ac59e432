"""Reads a course and its lessons, and checks all that can be checked without running them."""

import posixpath
from dataclasses import dataclass

from lessonpress.problems import Place, Report
from lessonpress.sources import Sources
from lessonpress.spec import assessment_checks, leak_checks, plan_checks, size_checks, task_checks
from lessonpress.spec.course import Course
from lessonpress.spec.lesson import Lesson
from lessonpress.spec.lesson_id import unfit_id
from lessonpress.spec.located import Fields, Text, decode, fields_at, text_at
from lessonpress.spec.names import check_name, typed_names
from lessonpress.spec.part import UNTITLED, read_part
from lessonpress.spec.yaml_reader import read_yaml


@dataclass(frozen=True)
class LessonFiles:
    """The files that a lesson names: data and images beside it, and code in `labs/`."""

    sources: Sources
    lesson_id: str

    def read(self, name: Text) -> bytes:
        return self.sources.read(self._in_course(name), name.place)

    def place(self, name: Text) -> Place:
        return self.sources.place(self._in_course(name))

    def lab_code(self, lab: str, file: str, asked_at: Place) -> str:
        content = self.sources.read(f"labs/{lab}/{file}", asked_at)
        return "\n".join(decode(content, self.lab_place(lab, file)).splitlines()) + "\n"

    def lab_place(self, lab: str, file: str) -> Place:
        return self.sources.place(f"labs/{lab}/{file}")

    def lab_files(self, lab: str) -> list[str]:
        prefix = f"labs/{lab}/"
        return [
            each.removeprefix(prefix) for each in self.sources.lab_files if each.startswith(prefix)
        ]

    def _in_course(self, name: str) -> str:
        return posixpath.normpath(
            posixpath.join("lessons", self.lesson_id, name.replace("\\", "/"))
        )


def load_course(sources: Sources, report: Report) -> Course:
    """A course file that cannot be read is reported, and its lessons are still checked."""
    name = sources.course_file or "course.yaml"
    with report.catching():
        return read_part(Course, _typed(sources, name, report), report)
    place = sources.place(name)
    return read_part(Course, fields_at({"title": text_at(UNTITLED, place)}, place), report)


def load_lesson(sources: Sources, lesson_id: str, course: Course, report: Report) -> Lesson:
    name = sources.lesson_files[lesson_id]
    if unfit := unfit_id(lesson_id):
        report.error(sources.place(name), *unfit)
    lesson = _with_course_levels(read_part(Lesson, _typed(sources, name, report), report), course)
    size_checks.check(lesson)
    others = [other for other in sources.lesson_files if other != lesson_id]
    for noun, names in (("prerequisite", lesson.prerequisites), ("lesson", lesson.leads_to)):
        for linked in (each for each in names if each != lesson_id):  # That one is a cycle.
            check_name(noun, linked, others, report)
    if lesson.draft and lesson_id not in sources.drafts:
        hint = "Put 'draft: true' on a line of its own, with no indent."
        report.error(lesson.place("draft"), "this cannot be read before the rest of the file", hint)
    _check_criteria(lesson, report)
    plan_checks.check(lesson, report)
    task_checks.check(lesson, report)
    assessment_checks.check(lesson, report)
    leak_checks.check(lesson, report)
    links = {key: getattr(lesson, key) for key in ("prerequisites", "leads_to")}
    kept = {key: [e for e in names if e not in sources.held_back] for key, names in links.items()}
    return lesson.model_copy(update=kept)


def _check_criteria(lesson: Lesson, report: Report) -> None:
    """Those that its curriculum links name. A faulty rubric is already reported."""
    if lesson.rubric or "rubric" not in lesson.typed:
        criteria = typed_names(lesson.rubric, "criteria") if lesson.rubric else []
        for name in (name for link in lesson.curriculum for name in link.criteria):
            check_name("criterion", name, criteria, report)


def _typed(sources: Sources, name: str, report: Report) -> Fields:
    return read_yaml(sources.read(name), sources.place(name), report)


def _with_course_levels(lesson: Lesson, course: Course) -> Lesson:
    if not lesson.rubric or lesson.rubric.levels:
        return lesson
    rubric = lesson.rubric.model_copy(
        update={"levels": course.levels, "highest": lesson.rubric.highest or course.highest}
    )
    return lesson.model_copy(update={"rubric": rubric})
