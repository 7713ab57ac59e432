"""The schema of a lesson's `curriculum`."""

from typing import Annotated

from lessonpress.spec.audience import STUDENTS
from lessonpress.spec.located import Text
from lessonpress.spec.part import Part
from lessonpress.spec.values import Brief, Code, Date, OneOrMore


class CurriculumLink(Part):
    """The build [checks the code](curriculum.md)."""

    NOUN, SHORT = "a curriculum link", "code"
    code: Annotated[Code, STUDENTS]
    """In any letter case. The index of each site filters by it."""
    framework: Brief | None = None
    """The code's curriculum. Needed only where two have the same code, or where a code of your own
    looks like a known one."""
    summary: Text | None = None
    """Your own words for the code, labelled as a summary. Imported wording is quoted in its
    place."""
    evidence: Text | None = None
    """What students do or make that shows it."""
    criteria: OneOrMore[Text] = []
    """The rubric's criteria that assess it. The map lists them with their exemplars."""
    checked: Date | None = None
    """The date on which you last compared the lesson with the curriculum, as `2027-01-31`."""
