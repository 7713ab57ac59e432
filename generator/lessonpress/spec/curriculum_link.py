"""The schema of a lesson's `curriculum`."""

from lessonpress.spec.located import Text
from lessonpress.spec.part import Part
from lessonpress.spec.values import Brief, Code, Date, OneOrMore


class CurriculumLink(Part):
    NOUN, SHORT = "a curriculum link", "code"
    code: Code
    framework: Brief | None = None
    summary: Text | None = None
    evidence: Text | None = None
    criteria: OneOrMore[Text] = []
    checked: Date | None = None
