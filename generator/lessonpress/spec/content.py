"""The schema of what students read and look at."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Union

from pydantic import BeforeValidator, Discriminator, Field, Tag

from lessonpress.kernel.words import nearest_name, suggest
from lessonpress.problems import Report
from lessonpress.spec.audience import STUDENTS
from lessonpress.spec.located import Fields, Text, fields_at, items_at, text_at
from lessonpress.spec.part import Part
from lessonpress.spec.values import Name, Number, OneOrMore, PointNumber, whole

Sheet = Literal["core", "support", "extension"]
OTHER_SHEETS = {"large": "large", "support": "circle", "extension": "square"}
"""What each adds to a file's name, which must not tell a student how they are rated."""


class Item(Part):
    """`- figure: plain`, with its other keys either beside that one or nested under it."""

    KEY: ClassVar[str]
    sheets: Annotated[OneOrMore[Sheet], Field(min_length=1), STUDENTS] = [
        "core",
        "support",
        "extension",
    ]

    @classmethod
    def arranged(cls, typed: Fields, report: Report) -> Fields:
        own = cls.KEY if cls.KEY in typed else next(iter(typed), "")
        if own != cls.KEY:
            if own in cls.model_fields or not nearest_name(own, [cls.KEY]):
                return typed
            report.error(typed.key(own), f"unknown key '{own}'", suggest(own, [cls.KEY]))
        value, rest = typed[own], {key: each for key, each in typed.items() if key != own}
        nested = isinstance(value, Fields) and cls.KEY != cls.SHORT
        return fields_at((value if nested else {str(cls.SHORT): value}) | rest, typed.place)


class Prose(Item):
    NOUN, KEY, SHORT = "a text block", "text", "text"
    text: Annotated[Text, STUDENTS]


class Callout(Item):
    NOUN, KEY, SHORT = "a callout", "callout", "text"
    text: Annotated[Text, STUDENTS]
    title: Annotated[Text | None, STUDENTS] = None


class View(Item):
    """Shows one step of a run, or else a data set."""

    run: Annotated[Text | None, STUDENTS] = None
    data: Annotated[Text | None, STUDENTS] = None
    at: Annotated[Text | None, STUDENTS] = None
    caption: Annotated[Text | None, STUDENTS] = None


class Figure(View):
    NOUN, KEY, SHORT = "a figure", "figure", "run"
    ring: Annotated[OneOrMore[PointNumber], STUDENTS] = []
    label_points: Annotated[bool, STUDENTS] = True
    print_table: Annotated[bool, STUDENTS] = True


COMPUTED = "the computed columns"


def _blanked(typed: Any) -> Any:
    """`true`, `false`, or the names of columns."""
    if not isinstance(typed, Text):
        return typed
    word = text_at(COMPUTED, typed.place) if typed.lower() in ("true", "yes", "on") else typed
    return items_at([] if typed.lower() in ("false", "no", "off") else [word], typed.place)


class Table(View):
    NOUN, KEY, SHORT = "a table", "table", "run"
    kind: Annotated[Text | None, STUDENTS] = None
    points: Annotated[OneOrMore[PointNumber], STUDENTS] = []
    columns: Annotated[OneOrMore[Text], STUDENTS] = []
    blank: Annotated[list[Text], BeforeValidator(_blanked), STUDENTS] = []
    given: Annotated[OneOrMore[PointNumber], STUDENTS] = []
    total: Annotated[OneOrMore[Text], STUDENTS] = []
    across: Annotated[bool, STUDENTS] = False


class Chart(Item):
    """Any other key is a setting, which the chart checks."""

    NOUN, KEY, SHORT = "a chart", "chart", "kind"
    data: Annotated[Text, STUDENTS]
    caption: Annotated[Text | None, STUDENTS] = None
    blank: Annotated[bool, STUDENTS] = False
    print_table: Annotated[bool, STUDENTS] = False
    live: Annotated[bool, STUDENTS] = False
    cases: Annotated[bool, STUDENTS] = False
    id: Annotated[Name | None, STUDENTS] = None
    paper: Annotated[bool | None, STUDENTS] = None
    settings: Annotated[dict[Text, Any], STUDENTS] = {}

    @classmethod
    def arranged(cls, typed: Fields, report: Report) -> Fields:
        typed = super().arranged(typed, report)
        own = {key: value for key, value in typed.items() if key in cls.model_fields}
        rest: dict[str, Any] = {
            text_at(key, typed.key(key)): value for key, value in typed.items() if key not in own
        }
        return fields_at(own | {"settings": fields_at(rest, typed.place)}, typed.place)


class WorkedExample(Item):
    NOUN, KEY, SHORT = "a worked example", "worked_example", "run"
    run: Annotated[Text, STUDENTS]
    """Or else an expression."""
    at: Annotated[OneOrMore[Text], STUDENTS] = []
    points: Annotated[OneOrMore[PointNumber], STUDENTS] = []


class Image(Item):
    NOUN, KEY, SHORT = "an image", "image", "file"
    file: Annotated[Text, STUDENTS]
    alt: Annotated[Text, STUDENTS]
    caption: Annotated[Text | None, STUDENTS] = None
    width: Annotated[int, whole(10, 100, "%"), STUDENTS] = 60


class Grid(Item):
    NOUN, KEY, SHORT = "a grid", "grid", "caption"
    x: Annotated[list[Number], Field(min_length=2, max_length=2), STUDENTS] = [0, 10]
    y: Annotated[list[Number], Field(min_length=2, max_length=2), STUDENTS] = [0, 10]
    labels: Annotated[list[Text], Field(min_length=2, max_length=2), STUDENTS] = []
    caption: Annotated[Text | None, STUDENTS] = None


class Stepper(Item):
    NOUN, KEY, SHORT = "a stepper", "stepper", "run"
    run: Annotated[Text, STUDENTS]
    title: Annotated[Text | None, STUDENTS] = None
    controls: Annotated[OneOrMore[Text] | None, STUDENTS] = None
    panels: Annotated[OneOrMore[Text] | None, STUDENTS] = None
    restart: Annotated[bool, STUDENTS] = False
    cases: Annotated[bool, STUDENTS] = False
    carry: Annotated[Text | None, STUDENTS] = None
    id: Annotated[Name | None, STUDENTS] = None
    paper: Annotated[bool, STUDENTS] = True


def items_in(value: object) -> Iterator[Item]:
    """With those inside them, such as a question's parts and content."""
    if isinstance(value, Item):
        yield value
        yield from items_in(list(vars(value).values()))
    elif isinstance(value, list):
        for each in value:
            yield from items_in(each)


def one_of(*kinds: type[Item]) -> Any:
    keys = [kind.KEY for kind in kinds]

    def key_of(typed: Any) -> str | None:
        if not isinstance(typed, Fields):
            return Prose.KEY if not isinstance(typed, list) else None
        named = [key for key in typed if key in keys]
        if named:
            return str(next((key for key in named if key != Prose.KEY), Prose.KEY))
        return nearest_name(next(iter(typed), ""), keys)

    context: dict[str, Any] = {
        "fact": "this block is empty, or is not of a kind that can go here",
        "hint": f"Start it with one of: {', '.join(keys)}. A key such as 'answer' or 'notes' "
        "takes no dash. Text for students that has a colon needs quotes.",
    }
    choose = Discriminator(key_of, "block", "{fact}", context)
    return Annotated[Union[*(Annotated[kind, Tag(kind.KEY)] for kind in kinds)], choose]


EXHIBITS = (Prose, Callout, Figure, Table, Chart, WorkedExample, Image, Grid)
if TYPE_CHECKING:
    Exhibits = list[Item]
else:
    Exhibits = OneOrMore[one_of(*EXHIBITS)]
