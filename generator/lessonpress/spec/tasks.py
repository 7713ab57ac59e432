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
    """Questions, challenges and labs are [tasks](activities.md)."""

    NOUN, SHORT = "any task", "question"
    question: Annotated[Text, STUDENTS]
    """What students are asked."""
    id: Annotated[Name | None, STUDENTS] = None
    """Keeps saved work attached when you reword the task. Without one, the wording is its name."""
    content: Annotated[Exhibits, STUDENTS] = []
    """Blocks that go with it, such as a `figure`, a `grid` or a blank `table`."""
    marks: Annotated[Annotated[int, whole(0, 100, "marks?|points?")] | None, STUDENTS] = None
    """What it is worth."""
    difficulty: Annotated[Literal["easy", "medium", "hard"] | None, STUDENTS] = None
    """Printed beside it."""
    hint: Annotated[OneOrMore[Text], STUDENTS] = []
    """Students open hints on screen. The key and a support sheet print them, and the worksheet does
    not."""
    lines: Annotated[Annotated[int, whole(0, 24, "lines?")] | None, STUDENTS] = None
    """Of writing space. The default follows from the kind and the marks."""
    working: Exhibits = []
    """For the key alone. A short answer or trace table that is computed, and has no working or
    explanation, gets its worked steps."""
    assesses: OneOrMore[Text] = []
    """Criteria of the rubric."""
    needs: OneOrMore[Text] = []
    """Stages that it [depends on](pack.md#plans-that-leave-stages-out)."""


class AnyQuestion(Task):
    """A card, or a question that replaces a task on paper, has only these."""

    NOUN, KEY = "any question", "question"
    kind: Annotated[QuestionKind, STUDENTS] = "written"
    """[What students do](activities.md#questions)."""
    options: Annotated[list[Text], Field(max_length=26), STUDENTS] = []
    """What they choose from, in the order in which it prints."""
    answer: Annotated[Text | None, SELF_MARKING] = None
    """For the key. Take its numbers from [expressions](expressions.md)."""
    answers: Annotated[Several, SELF_MARKING] = []
    """For `choices`, the options that are right."""
    order: Annotated[Several, SELF_MARKING] = []
    """For `order`, the items in their right order."""
    categories: Annotated[dict[Text, Several], SELF_MARKING] = {}
    """For `sort`, each category with its items."""
    tolerance: Annotated[Annotated[Number, Field(ge=0)] | None, SELF_MARKING] = None
    """How far a number, a point or a cell may be from the answer. By default, it must be right to
    the places printed."""
    exact: Annotated[bool, SELF_MARKING] = False
    """Only the key's very text is right, in a cell of words."""
    mistakes: Annotated[dict[Text, Text], SELF_MARKING] = {}
    """[Wrong answers](activities.md#wrong-answers), each with what to tell the student."""
    explanation: Annotated[Exhibits, SELF_MARKING] = []
    """It is in the key, and on screen once a self-marking question is right."""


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
    """Gives it a Check button, and so sends its answer to the browser."""
    paper: Annotated[Paper, STUDENTS] = True
    """`false` keeps it to the screen. Text rewords it on the worksheet. A whole question, with an
    answer of its own, replaces it there, and the key has both."""
    revealed_after: Text | None = None
    """For a `prediction`, the stage after which [the slides](pack.md#slides) give its answer."""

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
    """Lettered (a), (b) and so on. Their marks are added up."""


class Goal(Part):
    """It earns a star."""

    NOUN = "a goal"
    says: Annotated[Text, STUDENTS]
    """What students are told to aim for."""
    check: Annotated[Text, STUDENTS]
    """An [expression](expressions.md), in which `yours` is the run from the student's centres."""


class Challenge(Task):
    """It is [played on a run's picture](activities.md#map-challenges), and always marks itself."""

    NOUN, KEY = "a challenge", "challenge"
    kind: Annotated[Literal["pick", "place", "predict", "name"], STUDENTS]
    """What students do."""
    run: Annotated[Text, STUDENTS]
    """The run to play on."""
    points: Annotated[OneOrMore[Text], STUDENTS] = []
    """For `pick`, asks for exactly these points: `[1, 4]`, or an expression."""
    goals: Annotated[list[Goal], Field(max_length=5), STUDENTS] = []
    """For `place`. With none, it is free play."""
    then: Annotated[Text | None, STUDENTS] = None
    """For `place`, the step to show after "Run it". By default, `end`."""
    centre: Annotated[Text | None, STUDENTS] = None
    """For `predict`, the centre that will move."""
    at: Annotated[Text | None, STUDENTS] = None
    """The step on show. By default, `pick` shows the bare points, and `predict` the step before
    that centre first moves."""
    tolerance: Annotated[Annotated[Number, Field(ge=0)] | None, STUDENTS] = None
    """For `predict`, how near is close. By default, one square."""
    carry: Annotated[Text | None, STUDENTS] = None
    """The id of an earlier `place` challenge, whose centres it starts from."""
    explanation: Annotated[Exhibits, STUDENTS] = []
    """It is in the key, and on screen once the challenge is won."""
    paper: Annotated[Paper, STUDENTS] = True
    """As for a question."""
    solution: list[OneOrMore[Text]] = []
    """Centres that meet every goal, or a winning pick, for the key."""


class Case(Part):
    """Students see it. Numbers match to six figures."""

    NOUN = "a test case"
    given: Annotated[Text, STUDENTS]
    """The arguments, as Python's plain values, in quotes."""
    returns: Annotated[Text, STUDENTS]
    """The result, written in the same way."""


class Lab(Task):
    """Students [write a function in Python](labs.md)."""

    NOUN, KEY = "a lab", "lab"
    code: Annotated[Name, STUDENTS]
    """Its folder under `labs/`."""
    function: Annotated[Name, STUDENTS]
    """The function to call."""
    cases: Annotated[list[Case], Field(max_length=30), STUDENTS] = []
    """The target is to pass them all."""
    train: Annotated[Text | None, STUDENTS] = None
    """In place of `cases`, the data set to learn from. The function gets `(train_X, train_y,
    test_X)` as lists, and returns a number for each test row."""
    held_out: Annotated[Text | None, STUDENTS] = None
    """The data set to predict, with the same columns."""
    label: Annotated[Text | None, STUDENTS] = None
    """The column to predict."""
    score: Annotated[Literal["r2", "accuracy"], STUDENTS] = "r2"
    """How held-out rows are scored."""
    target: Annotated[Number, STUDENTS] = 0.9
    """The score to reach on held-out rows."""
    minutes: Annotated[Minutes | None, STUDENTS] = None
    """Adds a clock, which starts when the student asks. At zero, their best score so far is fixed
    as the timed score, and they can carry on."""
    seconds: Annotated[int, whole(1, 60, "s|seconds?"), STUDENTS] = 5
    """The time limit for a run."""
    mistakes: Annotated[dict[Name, Text], STUDENTS] = {}
    """The feedback for each file in its `mistakes/`."""
    show_solution: Annotated[bool, STUDENTS] = True
    """`false` keeps the solution off the students' page."""
    explanation: Annotated[Exhibits, STUDENTS] = []
    """It is in the key, and on screen once the target is met."""
    paper: Annotated[Paper, STUDENTS] = True
    """As for a question."""


if TYPE_CHECKING:
    Content = list[Item]
else:
    Content = OneOrMore[one_of(*EXHIBITS, Stepper, Question, Challenge, Lab)]
