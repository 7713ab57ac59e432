"""A lesson as one kind of reader may see it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from lessonpress.compute.results import Results
from lessonpress.curricula.citations import Citation
from lessonpress.document.blocks import Block, Imprint, Line
from lessonpress.packs.prose import Prose
from lessonpress.problems import ProblemError, Report
from lessonpress.spec.audience import for_students
from lessonpress.spec.content import Item, Sheet
from lessonpress.spec.course import Course
from lessonpress.spec.lesson import Lesson, Stage
from lessonpress.spec.numbering import Numbered, numbered, on_cards, parts_of


@dataclass(frozen=True)
class Deal:
    """A question's options or items, in the order that students get them."""

    options: Sequence[Line]
    categories: Sequence[Line]
    basis: str
    """A digest of the runs behind its answer."""


@dataclass(frozen=True)
class Edition:
    course: Course
    imprint: Imprint
    lesson: Lesson
    prose: Prose
    titles: Mapping[str, str]
    """Of the lessons before and after this one, by id."""
    citations: Sequence[Citation] = ()
    deals: Mapping[str, Deal] = field(default_factory=dict)
    staff: bool = True
    sheet: Sheet | None = "core"
    """Whose content it shows. None shows everything."""
    numbering: dict[int, list[Numbered]] = field(default_factory=dict)
    """Each stage's content, once it is numbered. Copies that have the same lesson share it."""
    made: dict[str, list[Block]] = field(default_factory=dict, init=False)
    """Each task's activity, once it has been made."""

    def for_students(self) -> "Edition":
        """Staff text cannot reach a student's pack, because this copy does not hold it."""
        course, lesson = for_students(self.course), for_students(self.lesson)
        return replace(self, course=course, lesson=lesson, citations=(), staff=False, numbering={})

    @property
    def results(self) -> Results:
        return self.prose.results

    @property
    def report(self) -> Report:
        return self.prose.report

    @property
    def identity(self) -> dict[str, str]:
        """What a project file says that it belongs to."""
        lesson_id = self.results.files.lesson_id
        return {"id": lesson_id, "title": self.lesson.title, "course": self.course.title}

    def content(self, stage: Stage) -> list[Numbered]:
        return [
            replace(each, parts=[part for part in each.parts if self.shows(part.item)])
            if each.parts
            else each
            for each in self._content[id(stage)]
            if self.shows(each.item)
        ]

    def shows(self, item: Item) -> bool:
        """A question with parts goes wherever any of them does."""
        parts = parts_of(item)
        own = self.sheet is None or self.sheet in item.sheets
        return own and (not parts or any(map(self.shows, parts)))

    def numbers(self, stage: Stage) -> list[int]:
        """The numbers of a stage's tasks, which are the same in every plan and pack."""
        return [int(each.label) for each in self.content(stage) if each.label]

    def tasks(self) -> Iterator[Numbered]:
        lots = (*self._content.values(), *on_cards(self.lesson))
        wholes = (each for lot in lots for each in lot if each.label)
        return (each for whole in wholes for each in whole.walk())

    def deal(self, task: Numbered) -> Deal:
        if task.id not in self.deals:
            raise ProblemError
        return self.deals[task.id]

    @property
    def _content(self) -> dict[int, list[Numbered]]:
        if not self.numbering:
            stages = map(id, self.lesson.stages)
            self.numbering.update(zip(stages, numbered(self.lesson), strict=True))
        return self.numbering
