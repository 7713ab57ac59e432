"""The schema of claims, of a rubric, and of the exemplars that are judged against it."""

import re
from typing import Annotated, Literal

from pydantic import Field

from lessonpress.spec.audience import STUDENTS, ForStudents
from lessonpress.spec.content import Exhibits
from lessonpress.spec.located import Text
from lessonpress.spec.part import Part
from lessonpress.spec.values import Name, OneOrMore, Title

CORE_SET = 4


class Claim(Part):
    NOUN = "a claim"
    says: Text
    check: Text


class Criterion(Part):
    NOUN = "a criterion"
    title: Annotated[Title, STUDENTS]
    descriptors: Annotated[dict[Text, Text], STUDENTS]


class Rubric(Part):
    NOUN = "the rubric"
    share: Annotated[bool, STUDENTS] = False
    levels: Annotated[list[Text], ForStudents(when="share")] = []
    highest: Text | None = None
    criteria: Annotated[dict[Text, Criterion], Field(max_length=10), ForStudents(when="share")]
    task: OneOrMore[Text] = []
    conditions: Exhibits = []
    facts: Exhibits = []

    @property
    def ranked(self) -> list[Text]:
        """The levels, lowest first."""
        if self.highest:
            falling = self.levels[:1] == [self.highest]
        else:
            letters = "".join(level[:1] for level in self.levels).upper()
            is_grade = all(re.fullmatch(r"[A-Za-z][*+−-]?", level) for level in self.levels)
            falling = is_grade and letters[:1] == "A" and letters == "".join(sorted(letters))
        return self.levels[::-1] if falling else self.levels


class Judgement(Part):
    NOUN = "a judgement"
    level: Text
    quote: OneOrMore[Text] = []
    seen: Text | None = None
    missing: Text | None = None
    why: Text | None = None
    next: Text | None = None


class Slip(Part):
    NOUN = "a slip"
    right: Text
    wrote: Text | None = None
    mistake: Text | None = None
    note: Text | None = None


class Exemplar(Part):
    NOUN = "an exemplar"
    id: Name | None = None
    origin: Literal["model-written", "teacher-written", "student"]
    labelled_by: Literal["model", "teacher"] | None = None
    core: bool = False
    hard_case: Literal["weak-reasoning", "slip", "polished-but-wrong", "borderline"] | None = None
    speech: bool = False
    claims: list[Claim] = []
    slips: dict[Name, Slip] = {}
    response: Annotated[Exhibits, Field(min_length=1)]
    judgements: dict[Text, Judgement]
