"""The schema of `lesson.yaml` and `course.yaml`. A field is for staff unless it says STUDENTS."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from lessonpress.kernel.words import nearest_name
from lessonpress.problems import Report
from lessonpress.spec.assessment import Claim, Exemplar, Rubric
from lessonpress.spec.audience import STUDENTS
from lessonpress.spec.content import Exhibits
from lessonpress.spec.curriculum_link import CurriculumLink
from lessonpress.spec.data_set import DataSet
from lessonpress.spec.located import Fields, Items, Text, fields_at, text_at
from lessonpress.spec.part import Part
from lessonpress.spec.tasks import CardQuestion, Content
from lessonpress.spec.values import (
    Address,
    Brief,
    Colour,
    Language,
    Minutes,
    Name,
    OneOrMore,
    Title,
    fault,
    slug,
)

FORMAT = 1


class RunSpec(Part):
    """Any other key is a setting, which the algorithm checks."""

    NOUN = "a run"
    algorithm: Text | None = None
    data: Text | None = None
    like: Text | None = None
    settings: dict[Text, Any] = {}

    @classmethod
    def arranged(cls, typed: Fields, report: Report) -> Fields:
        own = {key: typed[key] for key in typed if nearest_name(key, ("algorithm", "data", "like"))}
        settings = {key: value for key, value in typed.items() if key not in own}
        return fields_at(own | {"settings": fields_at(settings, typed.place)}, typed.place)


class Plan(Part):
    NOUN = "a plan"
    title: Annotated[Text | None, STUDENTS] = None
    minutes: Annotated[Minutes, STUDENTS]
    stages: Annotated[dict[Text, Minutes] | None, STUDENTS] = None
    periods: Annotated[list[dict[Text, Minutes]] | None, STUDENTS] = None
    all_sheets: Annotated[bool, STUDENTS] = False
    one_projector: Exhibits = []
    no_devices: Exhibits = []

    @property
    def all_periods(self) -> list[dict[Text, int]]:
        return self.periods or [self.stages or {}]


class Stage(Part):
    NOUN = "a stage"
    id: Annotated[Name | None, STUDENTS] = None
    title: Annotated[Title, STUDENTS]
    minutes: Annotated[Minutes | None, STUDENTS] = None
    content: Annotated[Content, STUDENTS] = []
    ask: OneOrMore[Text] = []
    listen_for: OneOrMore[Text] = []
    notes: Exhibits = []

    @property
    def key(self) -> str:
        return str(self.id or slug(self.title) or self.title)


class Cards(Part):
    NOUN = "the cards"
    cases: Annotated[OneOrMore[CardQuestion], Field(max_length=60), STUDENTS] = []
    exit_ticket: Annotated[OneOrMore[CardQuestion], Field(max_length=5), STUDENTS] = []


class TeacherNotes(Part):
    NOUN = "the teacher's notes"
    background: Exhibits = []
    misconceptions: Exhibits = []
    preparation: Exhibits = []
    materials: Exhibits = []
    entry_check: Exhibits = []
    grouping: Exhibits = []
    safety: Exhibits = []
    timing: Exhibits = []
    one_projector: Exhibits = []
    no_devices: Exhibits = []
    support: Exhibits = []
    extension: Exhibits = []
    alternatives: Exhibits = []
    evidence: Exhibits = []
    moderation: Exhibits = []


def _years(typed: Any) -> Any:
    if isinstance(typed, Items) and all(isinstance(year, Text) for year in typed):
        return text_at(", ".join(typed), typed.place)
    return typed


class Lesson(Part):
    NOUN = "the lesson"
    title: Annotated[Title, STUDENTS]
    draft: bool = False
    year: Annotated[Text | None, BeforeValidator(_years), STUDENTS] = None
    summary: Annotated[Text | None, STUDENTS] = None
    objectives: Annotated[OneOrMore[Text], STUDENTS] = []
    vocabulary: Annotated[dict[Text, Text], STUDENTS] = {}
    prerequisites: Annotated[OneOrMore[Text], STUDENTS] = []
    leads_to: Annotated[OneOrMore[Text], STUDENTS] = []
    screens: Annotated[bool, STUDENTS] = False
    words: Annotated[dict[Text, Text], STUDENTS] = {}
    minutes: Annotated[Minutes | None, STUDENTS] = None
    plans: Annotated[dict[Name, Plan], STUDENTS] = {}
    stages: Annotated[list[Stage], Field(min_length=1), STUDENTS]
    cards: Annotated[Cards | None, STUDENTS] = None
    rubric: Annotated[Rubric | None, STUDENTS] = None
    curriculum: OneOrMore[CurriculumLink] = []
    data: dict[Name, DataSet] = {}
    runs: dict[Name, RunSpec] = {}
    values: dict[Name, Text] = {}
    claims: list[Claim] = []
    teacher: TeacherNotes | None = None
    exemplars: Annotated[list[Exemplar], Field(max_length=60)] = []


def _format(typed: Any) -> int:
    if typed != str(FORMAT):
        hint = "Upgrade Lessonpress, or write 'format: 1'."
        raise fault(f"this Lessonpress reads format {FORMAT} only", hint)
    return FORMAT


class School(Part):
    NOUN, SHORT = "the school", "name"
    name: Annotated[Brief | None, STUDENTS] = None
    logo: Annotated[Text | None, STUDENTS] = None
    colour: Annotated[Colour | None, STUDENTS] = None
    footer: Annotated[Brief | None, STUDENTS] = None


class Course(Part):
    NOUN = "the course"
    format: Annotated[int, BeforeValidator(_format)] = FORMAT
    title: Annotated[Title, STUDENTS]
    summary: Annotated[Text | None, STUDENTS] = None
    credit: Annotated[Text | None, STUDENTS] = None
    paper: Annotated[
        Literal["A4", "Letter"], BeforeValidator(lambda typed: str(typed).capitalize()), STUDENTS
    ] = "A4"
    language: Annotated[Language | None, STUDENTS] = None
    school: Annotated[School | None, STUDENTS] = None
    address: Annotated[Address | None, STUDENTS] = None
    levels: list[Text] = []
    highest: Text | None = None
    teacher: TeacherNotes | None = None
