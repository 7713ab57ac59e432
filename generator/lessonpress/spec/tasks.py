"""The schema of what students do: questions, map challenges and coding labs."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Discriminator, Field, Tag

from lessonpress.problems import Report
from lessonpress.spec.audience import STUDENTS, ForStudents
from lessonpress.spec.content import EXHIBITS, Exhibits, Item, Stepper, one_of
from lessonpress.spec.located import Fields, Text, fields_at
from lessonpress.spec.part import Part
from lessonpress.spec.values import Minutes, Name, Number, OneOrMore, whole

SELF_MARKING = ForStudents(when="self_marking")
QuestionKind = Literal[
    "written",
    "choice",
    "choices",
    "number",
    "point",
    "table",
    "order",
    "sort",
    "reveal",
    "prediction",
    "journal",
]
Several = Annotated[OneOrMore[Text], Field(max_length=26)]


class Task(Item):
    """Each has a number, a form on paper and an entry in the key."""

    SHORT = "question"
    question: Annotated[Text, STUDENTS]
    id: Annotated[Name | None, STUDENTS] = None
    content: Annotated[Exhibits, STUDENTS] = []
    marks: Annotated[Annotated[int, whole(0, 100, "marks?|points?")] | None, STUDENTS] = None
    difficulty: Annotated[Literal["easy", "medium", "hard"] | None, STUDENTS] = None
    hint: Annotated[OneOrMore[Text], STUDENTS] = []
    lines: Annotated[Annotated[int, whole(0, 24, "lines?")] | None, STUDENTS] = None
    working: Exhibits = []
    assesses: OneOrMore[Text] = []
    needs: OneOrMore[Text] = []


class AnyQuestion(Task):
    KEY = "question"
    kind: Annotated[QuestionKind, STUDENTS] = "written"
    options: Annotated[list[Text], Field(max_length=26), STUDENTS] = []
    answer: Annotated[Text | None, SELF_MARKING] = None
    answers: Annotated[Several, SELF_MARKING] = []
    order: Annotated[Several, SELF_MARKING] = []
    categories: Annotated[dict[Text, Several], SELF_MARKING] = {}
    tolerance: Annotated[Annotated[Number, Field(ge=0)] | None, SELF_MARKING] = None
    exact: Annotated[bool, SELF_MARKING] = False
    mistakes: Annotated[dict[Text, Text], SELF_MARKING] = {}
    explanation: Annotated[Exhibits, SELF_MARKING] = []


class PaperForm(AnyQuestion):
    NOUN = "a form on paper"


class CardQuestion(AnyQuestion):
    NOUN = "a question on a card"


def _paper_form(typed: Any) -> str | None:
    if isinstance(typed, str):
        switch = typed.lower() in ("true", "false", "yes", "no", "on", "off")
        return "switch" if switch else "wording"
    return "form" if isinstance(typed, dict) else None


_PAPER_FAULT: dict[str, Any] = {
    "fact": "this is not a form for the worksheet",
    "hint": "Write false, or other wording, or a whole question with its keys.",
}
Paper = Annotated[
    Annotated[bool, Tag("switch")]
    | Annotated[Text, Tag("wording")]
    | Annotated[PaperForm, Tag("form")],
    Discriminator(_paper_form, "paper", "{fact}", _PAPER_FAULT),
]


class QuestionPart(AnyQuestion):
    NOUN = "a part of a question"
    self_marking: Annotated[bool, STUDENTS] = False
    paper: Annotated[Paper, STUDENTS] = True

    @classmethod
    def arranged(cls, typed: Fields, report: Report) -> Fields:
        typed = super().arranged(typed, report)
        if "parts" in typed and "parts" not in cls.model_fields:
            hint = "Make each of these a part of the question itself."
            report.error(typed.key("parts"), "a part cannot have parts of its own", hint)
            typed = fields_at({k: v for k, v in typed.items() if k != "parts"}, typed.place)
        reveals = {"self_marking": "true"} if typed.get("kind") == "reveal" else {}
        return fields_at(reveals | typed, typed.place)


class Question(QuestionPart):
    NOUN = "a question"
    parts: Annotated[list[QuestionPart], Field(max_length=26), STUDENTS] = []


class Goal(Part):
    NOUN = "a goal"
    says: Annotated[Text, STUDENTS]
    check: Annotated[Text, STUDENTS]


class Challenge(Task):
    NOUN, KEY = "a challenge", "challenge"
    kind: Annotated[Literal["pick", "place", "predict", "name"], STUDENTS]
    run: Annotated[Text, STUDENTS]
    points: Annotated[OneOrMore[Text], STUDENTS] = []
    goals: Annotated[list[Goal], Field(max_length=5), STUDENTS] = []
    then: Annotated[Text | None, STUDENTS] = None
    centre: Annotated[Text | None, STUDENTS] = None
    at: Annotated[Text | None, STUDENTS] = None
    tolerance: Annotated[Annotated[Number, Field(ge=0)] | None, STUDENTS] = None
    carry: Annotated[Text | None, STUDENTS] = None
    explanation: Annotated[Exhibits, STUDENTS] = []
    paper: Annotated[Paper, STUDENTS] = True
    solution: list[OneOrMore[Text]] = []


class Case(Part):
    NOUN = "a test case"
    given: Annotated[Text, STUDENTS]
    returns: Annotated[Text, STUDENTS]


class Lab(Task):
    NOUN, KEY = "a lab", "lab"
    code: Annotated[Name, STUDENTS]
    function: Annotated[Name, STUDENTS]
    cases: Annotated[list[Case], Field(max_length=30), STUDENTS] = []
    train: Annotated[Text | None, STUDENTS] = None
    held_out: Annotated[Text | None, STUDENTS] = None
    label: Annotated[Text | None, STUDENTS] = None
    score: Annotated[Literal["r2", "accuracy"], STUDENTS] = "r2"
    target: Annotated[Number, STUDENTS] = 0.9
    minutes: Annotated[Minutes | None, STUDENTS] = None
    seconds: Annotated[int, whole(1, 60, "s|seconds?"), STUDENTS] = 5
    mistakes: Annotated[dict[Name, Text], STUDENTS] = {}
    show_solution: Annotated[bool, STUDENTS] = True
    explanation: Annotated[Exhibits, STUDENTS] = []
    paper: Annotated[Paper, STUDENTS] = True


if TYPE_CHECKING:
    Content = list[Item]
else:
    Content = OneOrMore[one_of(*EXHIBITS, Stepper, Question, Challenge, Lab)]
