"""The block vocabulary. Every writer handles each of these, so add one only if none will do."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from lessonpress.kernel.scene import Scene


@dataclass(frozen=True)
class Span:
    text: str
    """A newline in it is a line break."""
    bold: bool = False
    italic: bool = False
    code: bool = False
    link: str = ""
    marked: bool = False
    """As evidence."""


@dataclass(frozen=True)
class MathsNode:
    """An element of MathML, from the set that `maths.py` allows."""

    tag: str
    text: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    children: Sequence["MathsNode"] = ()


@dataclass(frozen=True)
class Maths:
    tree: MathsNode
    text: str
    """As it would be read aloud."""


Line = Sequence[Span | Maths]
Blocks = Sequence["Block"]


@dataclass(frozen=True)
class Section:
    """Its depth among other sections gives its heading's level, so no level is ever skipped."""

    title: Line
    blocks: Blocks
    anchor: str = ""
    aside: str = ""
    page: Literal["any", "new", "whole"] = "any"
    """In print, `whole` keeps it on one page if it can."""


@dataclass(frozen=True)
class Paragraph:
    line: Line
    role: Literal["body", "lead", "small", "working"] = "body"


@dataclass(frozen=True)
class BulletList:
    items: Sequence[Blocks]
    start: int | None = None
    """The first number, if the items are numbered."""


@dataclass(frozen=True)
class Table:
    """The first cell of a row names it. An empty cell is one for a student to write in."""

    header: Sequence[Line]
    rows: Sequence[Sequence[Line]]
    caption: Line = ()
    shares: Sequence[int] = ()
    """Of the width of a printed page, where the columns' text is no guide."""


@dataclass(frozen=True)
class Image:
    content: bytes = field(repr=False)
    extension: str
    width: int
    height: int
    digest: str
    description: str
    share: int
    """Of the width of the page, in per cent."""


@dataclass(frozen=True)
class Figure:
    picture: Scene | Image
    caption: Line = ()
    table: Table | None = None
    print_table: bool = True


@dataclass(frozen=True)
class Formula:
    maths: Maths


@dataclass(frozen=True)
class Code:
    text: str
    marked: Sequence[Line] = ()
    """Its lines again, if evidence is marked in them."""


@dataclass(frozen=True)
class Callout:
    role: Literal["note", "example", "answer", "ask", "prompt", "quote", "notes", "card"]
    blocks: Blocks
    title: str = ""


@dataclass(frozen=True)
class Question:
    label: str
    blocks: Blocks
    """These stay on one page."""
    marks: str = ""
    parts: Sequence["Question"] = ()


@dataclass(frozen=True)
class AnswerSpace:
    """Options to tick, then lines to write on, then a labelled slot for a short answer."""

    options: Sequence[Line] = ()
    ticked: Sequence[int] = ()
    lines: int = 0
    slot: str = ""


@dataclass(frozen=True)
class Interactive:
    kind: Literal[
        "stepper", "response", "challenge", "lab", "reveal", "work", "class-view", "moderation"
    ]
    paper: Blocks
    screen: Blocks = ()
    title: str = ""
    data: Mapping[str, Any] = field(default_factory=dict)
    """For the script of this kind."""
    python: Sequence[str] = ()
    """The algorithms that it runs in the browser."""
    notes: Sequence[Section] = ()
    """Rich text that the script shows when it is needed, such as feedback. See `note`."""


Block = (
    Section
    | Paragraph
    | BulletList
    | Table
    | Figure
    | Formula
    | Code
    | Callout
    | Question
    | AnswerSpace
    | Interactive
)


@dataclass(frozen=True)
class Imprint:
    """What all of a course's documents share."""

    course: str
    credit: str
    language: str
    paper: str
    school: str = ""
    footer: str = ""
    logo: Image | None = None


@dataclass(frozen=True)
class Document:
    imprint: Imprint
    title: str
    kind: str
    blocks: Blocks
    staff: bool
    facts: Sequence[str] = ()
    stamp: str = ""
    name_line: bool = False
    qr: Image | None = None
    """A code for the lesson's web page. Its description has the address."""
    layout: Literal["flowing", "large", "even", "pages", "cards", "slides"] = "flowing"
    """`even` pads it to whole sheets. With the last three, each outermost section starts a page."""
    mark: str = ""
    """Tells one sheet from another: a version's letter, or a shape."""


def line(text: str, *, bold: bool = False, link: str = "") -> Line:
    """Text that is only ever text, whatever it holds."""
    return [Span(str(text), bold=bold, link=link)] if text else []


def section(title: str, blocks: Blocks, anchor: str = "", aside: str = "") -> list[Block]:
    """Nothing, if there is nothing to put under the heading."""
    return [Section(line(title), blocks, anchor, aside)] if blocks else []


def note(name: str, blocks: Blocks) -> Section:
    return Section((), blocks, name)


def as_line(blocks: Blocks) -> Line:
    """Their paragraphs and formulas on lines of their own, to go in a table's cell."""
    pieces: list[Span | Maths] = []
    for each in walk(blocks):
        if isinstance(each, Paragraph | Formula):
            pieces += [Span("\n"), *(each.line if isinstance(each, Paragraph) else [each.maths])]
    return pieces[1:]


_LEAVES = (Span, Maths, Scene, Image)


def walk(value: object) -> Iterator[object]:
    """Every block, span and picture within `value`, in reading order."""
    if isinstance(value, list | tuple):
        for item in value:
            if isinstance(item, _LEAVES):
                yield item
            elif item and not isinstance(item, str):
                yield from walk(item)
    elif isinstance(value, _LEAVES):
        yield value
    elif isinstance(value, Block):
        yield value
        yield from walk(list(vars(value).values()))


def plain_text(value: object) -> str:
    pieces = (each.text if isinstance(each, Span | Maths | Code) else " " for each in walk(value))
    return " ".join("".join(pieces).split())
