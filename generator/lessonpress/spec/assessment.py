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
    """In words, for the guide."""
    check: Text
    """An [expression](expressions.md) that must be true."""


class Criterion(Part):
    NOUN = "a criterion"
    title: Annotated[Title, STUDENTS]
    """What it judges."""
    descriptors: Annotated[dict[Text, Text], STUDENTS]
    """For every level, what work at that level shows."""


class Rubric(Part):
    """It gives a lesson [its marking sheet and moderation page](exemplars.md)."""

    NOUN = "the rubric"
    share: Annotated[bool, STUDENTS] = False
    """Shows students the levels and criteria."""
    levels: Annotated[list[Text], ForStudents(when="share")] = []
    """Any names, lowest first. Grades such as `[A, B, C, D, E]` are read with A highest. By
    default, the course's."""
    highest: Text | None = None
    """The top level, if you list it first. A list that seems to run downwards is an error without
    it."""
    criteria: Annotated[dict[Text, Criterion], Field(max_length=10), ForStudents(when="share")]
    """What is judged."""
    task: OneOrMore[Text] = []
    """The ids of the questions that the exemplars answer. By default, those with `assesses`, or
    else the written ones."""
    conditions: Exhibits = []
    """What else moderators should know of the task, such as a prompt given aloud."""
    facts: Exhibits = []
    """What moderators need to check the exemplars' numbers. By default, the task's answers."""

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
    """It needs a `quote`, `seen` or `missing`."""

    NOUN = "a judgement"
    level: Text
    """One of the rubric's."""
    quote: OneOrMore[Text] = []
    """The words that earn it. They are marked in the commentary."""
    seen: Text | None = None
    """What a figure or an image shows, where there are no words to quote."""
    missing: Text | None = None
    """What is not there."""
    why: Text | None = None
    """Why it misses the next level, or earns the top one."""
    next: Text | None = None
    """What the teacher should ask next."""


class Slip(Part):
    """An exemplar's [deliberate wrong value](exemplars.md#slips)."""

    NOUN = "a slip"
    right: Text
    """The right value, from a run."""
    wrote: Text | None = None
    """The wrong value. It may be an expression."""
    mistake: Text | None = None
    """In place of `wrote`, one of the algorithm's mistakes. The wrong value is then computed."""
    note: Text | None = None
    """How the slip came about."""


class Exemplar(Part):
    NOUN = "an exemplar"
    id: Name | None = None
    """A name for your own use. It is never printed."""
    origin: Literal["model-written", "teacher-written", "student"]
    """It is printed wherever the exemplar is named."""
    labelled_by: Literal["model", "teacher"] | None = None
    """Who gave the levels. A model-written exemplar is model-labelled unless you say otherwise."""
    core: bool = False
    """Puts it in the core set of four. Places left over go to whichever exemplars add most
    levels."""
    hard_case: Literal["weak-reasoning", "slip", "polished-but-wrong", "borderline"] | None = None
    """Why it is hard to judge. Only the commentary says so."""
    speech: bool = False
    """It is a transcript."""
    claims: list[Claim] = []
    """Facts that its words rely on. They do not limit the data of [versions](versions.md)."""
    slips: dict[Name, Slip] = {}
    """Write `{{ slip.NAME }}` where the student makes one."""
    response: Annotated[Exhibits, Field(min_length=1)]
    """What the student wrote, drew or said."""
    judgements: dict[Text, Judgement]
    """One for each criterion."""
