"""Tells the teacher which convention a lesson's statistics follow, where textbooks differ."""

import re

from lessonpress.document.blocks import Block, BulletList, Paragraph, line, section
from lessonpress.packs.edition import Edition
from lessonpress.spec.lesson import Lesson
from lessonpress.spec.part import texts_in
from lessonpress.theme import say

_USES = {
    "quartiles": r"quartiles?\(|\biqr\(|^(box( plot)?|iqr|(low|upp)er[ _]quartile)$",
    "mode": r"\bmode\(|^mode$",
    "population_sd": r"population[ _]sd",
    "sample_sd": r"sample[ _]sd",
    "histogram": r"^histogram$",
    "best_fit": r"\b(best_fit|slope|intercept|predict)\(|^best[ _]fit$",
    "correlation": r"\bcorrelation\(|^correlation$",
}


def conventions(edition: Edition) -> list[Block]:
    lesson = edition.lesson
    used = edition.prose.kept("conventions", lambda: _used_in(lesson)) if lesson.data else []
    items = [[Paragraph(line(say(f"convention.{name}")))] for name in used]
    return section(say("convention.title"), [BulletList(items)] if items else [], "conventions")


def _used_in(lesson: Lesson) -> list[str]:
    typed = "\n".join(texts_in([lesson.stages, lesson.cards, lesson.data, lesson.values])).lower()
    return [name for name, uses in _USES.items() if re.search(uses, typed, re.MULTILINE)]
