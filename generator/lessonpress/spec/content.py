"""The schema of what students read and look at."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Union

from pydantic import Discriminator, Field, Tag

from lessonpress.kernel.words import nearest_name
from lessonpress.problems import Report
from lessonpress.spec.audience import STUDENTS
from lessonpress.spec.located import Fields, Text, fields_at, items_at, text_at
from lessonpress.spec.part import Part
from lessonpress.spec.schema_errors import is_sentence
from lessonpress.spec.values import Name, Number, OneOrMore, PointNumber, reading, whole

Sheet = Literal["core", "support", "extension"]
OTHER_SHEETS = {"large": "large", "support": "circle", "extension": "square"}
"""What each adds to a file's name, which must not tell a student how they are rated."""
_OTHER_NAMES = {"picture": "image", "photo": "image", "graph": "chart"}


def _meant(key: str, keys: Iterable[str]) -> str | None:
    return nearest_name(_OTHER_NAMES.get(key.lower(), key), keys)


class Item(Part):
    """A block's keys stand beside its name, or are nested under it."""

    NOUN = "any block"
    KEY: ClassVar[str]
    sheets: Annotated[OneOrMore[Sheet], Field(min_length=1), STUDENTS] = [
        "core",
        "support",
        "extension",
    ]
    """The [worksheets](pack.md#support-and-extension) that it is on. By default, all three."""

    @classmethod
    def arranged(cls, typed: Fields, report: Report) -> Fields:
        own = cls.KEY if cls.KEY in typed else next(iter(typed), "")
        if own != cls.KEY:
            if own in cls.model_fields or not _meant(own, [cls.KEY]):
                return typed
            report.error(typed.key(own), f"unknown key '{own}'", f"Did you mean '{cls.KEY}'?")
        value, rest = typed[own], {key: each for key, each in typed.items() if key != own}
        nested = isinstance(value, Fields) and cls.KEY != cls.SHORT
        return fields_at((value if nested else {str(cls.SHORT): value}) | rest, typed.place)


class Prose(Item):
    NOUN, KEY, SHORT = "a text block", "text", "text"
    text: Annotated[Text, STUDENTS]
    """[Markdown](lesson-format.md#text), with maths and computed values."""


class Callout(Item):
    """Text in a box."""

    NOUN, KEY, SHORT = "a callout", "callout", "text"
    text: Annotated[Text, STUDENTS]
    """What it says."""
    title: Annotated[Text | None, STUDENTS] = None
    """A heading for the box."""


class View(Item):
    """It shows one step of a run, or else a data set."""

    NOUN = "any figure or table"
    run: Annotated[Text | None, STUDENTS] = None
    """The run to show."""
    data: Annotated[Text | None, STUDENTS] = None
    """The data set to show, in place of a run."""
    at: Annotated[Text | None, STUDENTS] = None
    """The step: `start`, `end` (the default), or one that the algorithm names, such as `round
    2`."""
    caption: Annotated[Text | None, STUDENTS] = None
    """In place of the one that is written for it."""


class Figure(View):
    NOUN, KEY, SHORT = "a figure", "figure", "run"
    kind: Annotated[Text | None, STUDENTS] = None
    """Another of its algorithm's pictures, such as `loss`."""
    ring: Annotated[OneOrMore[PointNumber], STUDENTS] = []
    """The numbers of points to circle."""
    label_points: Annotated[bool, STUDENTS] = True
    """`false` leaves off the points' numbers."""
    print_table: Annotated[bool, STUDENTS] = True
    """`false` leaves its table off paper."""


COMPUTED = "the computed columns"


def _blanked(typed: Any) -> Any:
    """`true`, `false`, or the names of columns."""
    if not isinstance(typed, Text):
        return typed
    word = text_at(COMPUTED, typed.place) if typed.lower() in ("true", "yes", "on") else typed
    return items_at([] if typed.lower() in ("false", "no", "off") else [word], typed.place)


class Table(View):
    """Under a question of `kind: table`, its blank cells are marked."""

    NOUN, KEY, SHORT = "a table", "table", "run"
    kind: Annotated[Text | None, STUDENTS] = None
    """For a run, which of its algorithm's tables."""
    points: Annotated[OneOrMore[PointNumber], STUDENTS] = []
    """The numbers of the rows to print."""
    columns: Annotated[OneOrMore[Text], STUDENTS] = []
    """For a data set, the columns to print, in order."""
    blank: Annotated[list[Text], reading(_blanked, "`true`, or a list"), STUDENTS] = []
    """`true` empties the computed cells for students, and fills them in the key. For a data set, it
    may name the columns instead."""
    given: Annotated[OneOrMore[PointNumber], STUDENTS] = []
    """Rows that stay filled in, as examples."""
    total: Annotated[OneOrMore[Text], STUDENTS] = []
    """For a data set, columns to add up in a last row. The total of a blank column is blank too."""
    across: Annotated[bool, STUDENTS] = False
    """Turns a data set on its side, which suits a short list."""


class Chart(Item):
    """Its other keys are [a chart's settings](chart.md)."""

    NOUN, KEY, SHORT = "a chart", "chart", "kind"
    data: Annotated[Text, STUDENTS]
    """The data set to draw."""
    caption: Annotated[Text | None, STUDENTS] = None
    """In place of the one that is written for it."""
    blank: Annotated[bool, STUDENTS] = False
    """Gives students the axes alone, and the key the chart with its table."""
    print_table: Annotated[bool, STUDENTS] = False
    """Puts its table on paper too. With `blank`, that is a table to fill in."""
    live: Annotated[bool, STUDENTS] = False
    """Lets students [change the data](chart.md#live-data)."""
    cases: Annotated[bool, STUDENTS] = False
    """Lets students keep what they tried in a live chart, and compare the cases side by side."""
    id: Annotated[Name | None, STUDENTS] = None
    """Keeps those cases attached when you reword the caption."""
    paper: Annotated[bool | None, STUDENTS] = None
    """`false` keeps a live chart off the worksheet, where its marks might give an answer away. That
    is the default if the lesson has a `blank` chart of the same data."""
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
    """The arithmetic, step by step."""

    NOUN, KEY, SHORT = "a worked example", "worked_example", "run"
    run: Annotated[Text, STUDENTS]
    """A run, or else an [expression](expressions.md#statistics)."""
    at: Annotated[OneOrMore[Text], STUDENTS] = []
    """The steps of a run to work. By default, the algorithm chooses."""
    points: Annotated[OneOrMore[PointNumber], STUDENTS] = []
    """The numbers of the points to work."""


class LargeResults(Item):
    """What [a large run](large-runs.md) found, and what computed it."""

    NOUN, KEY, SHORT = "a large run's block", "large_run", "name"
    name: Annotated[Text, STUDENTS]
    """One of the lesson's `large_runs`."""
    show: Annotated[
        OneOrMore[Literal["results", "convergence", "density"]], Field(min_length=1), STUDENTS
    ] = ["results", "convergence", "density"]
    """Any of `results`, `convergence` and `density`, in order. By default, all three."""


class Image(Item):
    """Only its pixels are published, so a photo loses its location and an SVG becomes a PNG."""

    NOUN, KEY, SHORT = "an image", "image", "file"
    file: Annotated[Text, STUDENTS]
    """A PNG, JPEG, GIF, WebP or SVG beside the lesson."""
    alt: Annotated[Text, STUDENTS]
    """What it shows, for someone who cannot see it."""
    caption: Annotated[Text | None, STUDENTS] = None
    """Printed below it."""
    width: Annotated[int, whole(10, 100, "%"), STUDENTS] = 60
    """In per cent of the page's."""


class Grid(Item):
    """Empty axes to draw on."""

    NOUN, KEY, SHORT = "a grid", "grid", "caption"
    x: Annotated[list[Number], Field(min_length=2, max_length=2), STUDENTS] = [0, 10]
    """The lowest and highest value across."""
    y: Annotated[list[Number], Field(min_length=2, max_length=2), STUDENTS] = [0, 10]
    """The lowest and highest value up."""
    labels: Annotated[list[Text], Field(min_length=2, max_length=2), STUDENTS] = []
    """The names of the two axes."""
    caption: Annotated[Text | None, STUDENTS] = None
    """Printed below it."""


class Stepper(Item):
    """Students play a run. On paper it is a start figure and a trace table: blank on the worksheet,
    filled in the key."""

    NOUN, KEY, SHORT = "a stepper", "stepper", "run"
    run: Annotated[Text, STUDENTS]
    """The run to play. All of it, with its data, is sent to the browser."""
    title: Annotated[Text | None, STUDENTS] = None
    """Its heading."""
    controls: Annotated[OneOrMore[Text] | None, STUDENTS] = None
    """Any of the algorithm's settings; `weights.COLUMN` for one weight; `points` to edit the data,
    or `values` to edit it without adding rows; `lines` to edit a single column of words as text.
    With `[]` it only plays, and needs no Python."""
    choices: Annotated[dict[Text, OneOrMore[Text]], STUDENTS] = {}
    """Values for some settings, as `{hidden: [0, 2, 4]}`. Each combination plays with no Python."""
    panels: Annotated[OneOrMore[Text] | None, STUDENTS] = None
    """Any of `picture`, `table`, `sentence` and `code`, and the algorithm's readouts, such as
    `inertia`. By default, all."""
    restart: Annotated[bool, STUDENTS] = False
    """Goes back to the start after each change."""
    cases: Annotated[bool, STUDENTS] = False
    """Lets students keep runs, and compare them side by side."""
    carry: Annotated[Text | None, STUDENTS] = None
    """The id of an earlier [challenge](activities.md#map-challenges), whose centres it starts
    from."""
    id: Annotated[Name | None, STUDENTS] = None
    """Keeps saved cases attached when you reword it."""
    paper: Annotated[bool, STUDENTS] = True
    """`false` keeps it off the worksheet."""


def items_in(value: object) -> Iterator[Item]:
    """With those inside them, such as a question's parts and content."""
    if isinstance(value, Item):
        yield value
        value = list(vars(value).values())
    for each in value if isinstance(value, list) else ():
        if each and not isinstance(each, str | int):
            yield from items_in(each)


def one_of(*kinds: type[Item]) -> Any:
    keys = [kind.KEY for kind in kinds]

    def key_of(typed: Any) -> str | None:
        if not isinstance(typed, Fields):
            return Prose.KEY if not isinstance(typed, list) else None
        named = [key for key in typed if key in keys]
        if named:
            return str(next((key for key in named if key != Prose.KEY), Prose.KEY))
        return None if is_sentence(typed) else _meant(next(iter(typed), ""), keys)

    context: dict[str, Any] = {
        "fact": "this block is empty, or is not of a kind that can go here",
        "hint": f"Start it with one of: {', '.join(keys)}. A key such as 'answer' or 'notes' "
        "takes no dash. Text for students that has a colon needs quotes.",
    }
    choose = Discriminator(key_of, "block", "{fact}", context)
    return Annotated[Union[*(Annotated[kind, Tag(kind.KEY)] for kind in kinds)], choose]


EXHIBITS = (Prose, Callout, Figure, Table, Chart, WorkedExample, LargeResults, Image, Grid)
if TYPE_CHECKING:
    Exhibits = list[Item]
else:
    Exhibits = OneOrMore[one_of(*EXHIBITS)]
