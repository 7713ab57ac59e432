"""The schema of `lesson.yaml`. A field is for staff unless it says STUDENTS."""

from typing import Annotated, Any

from pydantic import Field

from lessonpress.kernel.words import nearest_name
from lessonpress.problems import Report
from lessonpress.spec.assessment import Claim, Exemplar, Rubric
from lessonpress.spec.audience import STUDENTS
from lessonpress.spec.content import Exhibits
from lessonpress.spec.curriculum_link import CurriculumLink
from lessonpress.spec.data_set import DataSet
from lessonpress.spec.large_run import LargeRun
from lessonpress.spec.located import Fields, Items, Text, fields_at, text_at
from lessonpress.spec.part import Part
from lessonpress.spec.tasks import CardQuestion, Content
from lessonpress.spec.values import (
    Minutes,
    Name,
    OneOrMore,
    Title,
    reading,
    slug,
)


class RunSpec(Part):
    """Any other key is a setting of its algorithm, and is on that algorithm's page."""

    NOUN = "a run"
    algorithm: Text | None = None
    """One that comes with Lessonpress, or [your own](own-algorithms.md)."""
    data: Text | None = None
    """The data set that it runs on."""
    like: Text | None = None
    """Another run. This one has its algorithm, data and settings, except where it gives its own."""
    settings: dict[Text, Any] = {}

    @classmethod
    def arranged(cls, typed: Fields, report: Report) -> Fields:
        own = {key: typed[key] for key in typed if nearest_name(key, ("algorithm", "data", "like"))}
        settings = {key: value for key, value in typed.items() if key not in own}
        return fields_at(own | {"settings": fields_at(settings, typed.place)}, typed.place)


class Plan(Part):
    """One way to [time the lesson](lesson-format.md#stages-and-plans)."""

    NOUN = "a plan"
    title: Annotated[Text | None, STUDENTS] = None
    """By default, a plan is called by its length."""
    minutes: Annotated[Minutes, STUDENTS]
    """The length of one period."""
    stages: Annotated[dict[Text, Minutes] | None, STUDENTS] = None
    """The stages that it uses, by id and in order, each with its minutes."""
    periods: Annotated[
        Annotated[list[dict[Text, Minutes]], Field(max_length=40)] | None, STUDENTS
    ] = None
    """In place of `stages`, for a plan of several periods: the stages of each."""
    all_sheets: Annotated[bool, STUDENTS] = False
    """Gives this plan large print, support and extension sheets, as the first plan has."""
    one_projector: Exhibits = []
    """How to teach this plan with one screen, in place of the lesson's note."""
    no_devices: Exhibits = []
    """How to teach this plan on paper, in place of the lesson's note."""

    @property
    def all_periods(self) -> list[dict[Text, int]]:
        return self.periods or [self.stages or {}]


class Stage(Part):
    NOUN = "a stage"
    id: Annotated[Name | None, STUDENTS] = None
    """What plans call it. By default, its title in lower case, with hyphens."""
    title: Annotated[Title, STUDENTS]
    """Its heading."""
    minutes: Annotated[Minutes | None, STUDENTS] = None
    """Its length, in a lesson with no `plans`."""
    content: Annotated[Content, STUDENTS] = []
    """What students read and do."""
    ask: OneOrMore[Text] = []
    """Questions for the teacher to put to the class."""
    listen_for: OneOrMore[Text] = []
    """What a good reply, or a telling wrong one, sounds like."""
    notes: Exhibits = []
    """What the teacher does."""

    @property
    def key(self) -> str:
        return str(self.id or slug(self.title) or self.title)


class Cards(Part):
    """They are printed [to cut out](pack.md#cards)."""

    NOUN = "the cards"
    cases: Annotated[OneOrMore[CardQuestion], Field(max_length=60), STUDENTS] = []
    """Questions for pairs to discuss. One has room to write only if it gives `lines`."""
    exit_ticket: Annotated[OneOrMore[CardQuestion], Field(max_length=5), STUDENTS] = []
    """Questions for the end. Without any, the ticket asks which objectives were met."""


class TeacherNotes(Part):
    """Each becomes a section of the teacher's guide."""

    NOUN = "the teacher's notes"
    background: Exhibits = []
    """What a teacher who is new to the topic needs to know."""
    misconceptions: Exhibits = []
    """What students often get wrong, and what to say."""
    preparation: Exhibits = []
    """What to do before the lesson."""
    materials: Exhibits = []
    """What to bring. It is on the run sheet too."""
    entry_check: Exhibits = []
    """How to tell that the class is ready for this lesson."""
    grouping: Exhibits = []
    """Who works with whom."""
    safety: Exhibits = []
    """Physical risks, privacy and sensitive topics."""
    timing: Exhibits = []
    """What to cut or add if time runs short or long."""
    one_projector: Exhibits = []
    """How to teach it with one screen. It is on the run sheet too."""
    no_devices: Exhibits = []
    """How to teach it on paper. It is on the run sheet too."""
    support: Exhibits = []
    """For students who are stuck."""
    extension: Exhibits = []
    """For students who finish early."""
    alternatives: Exhibits = []
    """Other ways to take part, or to show what was learnt."""
    evidence: Exhibits = []
    """What work to keep."""
    moderation: Exhibits = []
    """How to agree on levels with other teachers."""


def _years(typed: Any) -> Any:
    if isinstance(typed, Items) and all(isinstance(year, Text) for year in typed):
        return text_at(", ".join(typed), typed.place)
    return typed


class Lesson(Part):
    """The keys of `lessons/ID/lesson.yaml`."""

    NOUN = "the lesson"
    title: Annotated[Title, STUDENTS]
    """Its name, in every file."""
    draft: bool = False
    """Keeps it [out of both sites](using.md#drafts)."""
    year: Annotated[Text | None, reading(_years, "text"), STUDENTS] = None
    """`9`, `Year 9`, `7-8`, or words such as `Vocational`."""
    summary: Annotated[Text | None, STUDENTS] = None
    """A sentence or two, for the index and the top of the page."""
    objectives: Annotated[OneOrMore[Text], STUDENTS] = []
    """What students will be able to do."""
    vocabulary: Annotated[dict[Text, Text], STUDENTS] = {}
    """`word: meaning`, one on each line."""
    prerequisites: Annotated[OneOrMore[Text], STUDENTS] = []
    """The ids of lessons that come before it. A cycle is an error."""
    leads_to: Annotated[OneOrMore[Text], STUDENTS] = []
    """The ids of lessons that come after it."""
    screens: Annotated[bool, STUDENTS] = False
    """Shows [one stage at a time](activities.md#one-screen-at-a-time)."""
    words: Annotated[dict[Text, Text], STUDENTS] = {}
    """Its own words in figures, tables, working and steppers: `{centre: flag, point: listener}`.
    Give an irregular plural as `points: people`."""
    minutes: Annotated[Minutes | None, STUDENTS] = None
    """In a lesson with no `plans`, what its stages' minutes must sum to."""
    plans: Annotated[dict[Name, Plan], Field(max_length=20), STUDENTS] = {}
    """Other timings, each with its own choice of stages."""
    stages: Annotated[list[Stage], Field(min_length=1, max_length=100), STUDENTS]
    """The parts of the lesson, in order."""
    cards: Annotated[Cards | None, STUDENTS] = None
    """Case cards and an exit ticket."""
    rubric: Annotated[Rubric | None, STUDENTS] = None
    """How the work is judged."""
    curriculum: Annotated[OneOrMore[CurriculumLink], STUDENTS] = []
    """Its codes, and the evidence for each."""
    data: Annotated[dict[Name, DataSet], Field(max_length=100)] = {}
    """Its [data sets](data.md)."""
    runs: Annotated[dict[Name, RunSpec], Field(max_length=100)] = {}
    """Its [runs of an algorithm](lesson-format.md#runs)."""
    large_runs: Annotated[dict[Name, LargeRun], Field(max_length=5)] = {}
    """Runs [repeated on millions of points](large-runs.md)."""
    values: dict[Name, Text] = {}
    """Names for [expressions](expressions.md), which other expressions can use."""
    claims: list[Claim] = []
    """What the lesson relies on. A false one stops the build."""
    teacher: TeacherNotes | None = None
    """Notes for the teacher's guide."""
    exemplars: Annotated[list[Exemplar], Field(max_length=60)] = []
    """Sample responses, judged against the rubric."""
