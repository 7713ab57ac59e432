"""The schema of `course.yaml`. A field is for staff unless it says STUDENTS."""

from typing import Annotated, Any, Literal

from lessonpress.spec.audience import STUDENTS
from lessonpress.spec.lesson import TeacherNotes
from lessonpress.spec.located import Text
from lessonpress.spec.part import Part
from lessonpress.spec.values import (
    Address,
    Brief,
    Colour,
    Language,
    OneOrMore,
    Title,
    fault,
    reading,
)

FORMAT = 1


def _format(typed: Any) -> int:
    if typed != str(FORMAT):
        hint = "Upgrade Lessonpress, or write 'format: 1'."
        raise fault(f"this Lessonpress reads format {FORMAT} only", hint)
    return FORMAT


_ANY_CASE = reading(
    lambda typed: str(typed).capitalize(), "`A4` or `Letter`", enum=["A4", "Letter", "a4", "letter"]
)


class School(Part):
    """It [brands](branding.md) every page, PDF, Word file and slide deck."""

    NOUN, SHORT = "the school", "name"
    name: Annotated[Brief | None, STUDENTS] = None
    """Plain text, up to 200 letters."""
    logo: Annotated[Text | None, STUDENTS] = None
    """An image in the course's folder: PNG, JPEG, GIF, WebP or SVG."""
    colour: Annotated[Colour | None, STUDENTS] = None
    """Like `'#7a1f3d'`, with the quotes. It colours headings, so a pale one is darkened until its
    contrast is 4.5 to 1. Figures keep their own colours."""
    footer: Annotated[Brief | None, STUDENTS] = None
    """Plain text, up to 200 letters."""


class Unit(Part):
    NOUN = "a unit"
    title: Annotated[Title, STUDENTS]
    """Its heading on the index."""
    summary: Annotated[Text | None, STUDENTS] = None
    """A sentence under that heading."""
    lessons: Annotated[OneOrMore[Text], STUDENTS] = []
    """Their ids, in order."""


class Course(Part):
    """The keys of `course.yaml`."""

    NOUN = "the course"
    format: Annotated[int, reading(_format, "`1`", enum=[FORMAT, str(FORMAT)])] = FORMAT
    """The version of this format."""
    title: Annotated[Title, STUDENTS]
    """Its name, on the index."""
    summary: Annotated[Text | None, STUDENTS] = None
    """Plain text, for the index."""
    credit: Annotated[Text | None, STUDENTS] = None
    """Plain text, for the foot of each page and pack."""
    paper: Annotated[Literal["A4", "Letter"], _ANY_CASE, STUDENTS] = "A4"
    """The size of every PDF and Word file."""
    language: Annotated[Language | None, STUDENTS] = None
    """A code such as `en-AU`. By default, `en`."""
    school: Annotated[School | None, STUDENTS] = None
    """Your school's name, logo and colour."""
    address: Annotated[Address | None, STUDENTS] = None
    """Where the student site is hosted. Each worksheet then has a QR code for its lesson's page."""
    units: Annotated[list[Unit], STUDENTS] = []
    """The order of [the index](course-index.md), and of previous and next links. Lessons in no unit
    come last, by year and then by id."""
    scorm: bool = False
    """Whether every build makes each lesson's [package for an LMS](lms.md)."""
    levels: list[Text] = []
    """A rubric's levels, for lessons that name none."""
    highest: Text | None = None
    """The top one of those levels, if you list it first."""
    teacher: TeacherNotes | None = None
    """Standing notes, printed before each lesson's own."""
