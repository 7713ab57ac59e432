"""A lesson as one kind of reader may see it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from lessonpress.compute.results import Results
from lessonpress.packs.prose import Prose
from lessonpress.problems import Report
from lessonpress.spec.audience import for_students
from lessonpress.spec.content import Question
from lessonpress.spec.lesson import Course, Lesson, Stage


@dataclass(frozen=True)
class Edition:
    course: Course
    lesson: Lesson
    prose: Prose
    titles: Mapping[str, str]
    """Of the prerequisite lessons, by id."""
    staff: bool = True

    def for_students(self) -> "Edition":
        """Staff text cannot reach a student's pack, because this copy does not hold it."""
        course, lesson = for_students(self.course), for_students(self.lesson)
        return Edition(course, lesson, self.prose, self.titles, staff=False)

    @property
    def results(self) -> Results:
        return self.prose.results

    @property
    def report(self) -> Report:
        return self.prose.report

    def numbers(self, stage: Stage) -> range:
        """The numbers of a stage's questions, which are the same in every plan and pack."""
        return self._numbers[id(stage)]

    @cached_property
    def _numbers(self) -> dict[int, range]:
        numbers, first = {}, 1
        for stage in self.lesson.stages:
            count = sum(isinstance(item, Question) for item in stage.content)
            numbers[id(stage)] = range(first, first + count)
            first += count
        return numbers
