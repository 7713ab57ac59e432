"""The sections that say what a lesson is about."""

import re
from collections.abc import Sequence

from lessonpress.document.blocks import Block, BulletList, Paragraph, Table, line, section
from lessonpress.packs.edition import Edition
from lessonpress.spec.lesson import Lesson
from lessonpress.theme import say


def years(lesson: Lesson) -> list[int]:
    """Empty where the year is given in words, such as `Vocational`."""
    typed = lesson.year or ""
    plain = re.fullmatch(r"(years?|yrs?|y)?[\s\d,&/–-]*((to|and)[\s\d]+)?", typed, re.IGNORECASE)
    return sorted(map(int, re.findall(r"\d{1,2}", typed))) if plain else []


def rank(lesson: Lesson) -> int:
    """Lessons are listed by their first year, and those that have none come last."""
    return min(years(lesson), default=99)


def year_label(lesson: Lesson) -> str:
    if found := years(lesson):
        return say("lesson.years", count=len(set(found)), first=found[0], last=found[-1])
    return str(lesson.year or "")


def summary(edition: Edition) -> list[Block]:
    text = edition.prose.line(edition.lesson.summary)
    return [Paragraph(text, "lead")] if text else []


def objectives(edition: Edition) -> list[Block]:
    items = [edition.prose.blocks(each) for each in edition.lesson.objectives]
    title = say("lesson.objectives" if edition.staff else "lesson.you_will")
    return section(title, [BulletList(items)] if items else [], "objectives")


def prerequisites(edition: Edition) -> list[Block]:
    found = links(edition.lesson.prerequisites, edition)
    return section(say("lesson.prerequisites"), found, "before")


def following(edition: Edition) -> list[Block]:
    return section(say("lesson.following"), links(edition.lesson.leads_to, edition), "after")


def links(lesson_ids: Sequence[str], edition: Edition) -> list[Block]:
    items = [
        [Paragraph(line(edition.titles[each], link=f"../{each}/index.html"))]
        for each in lesson_ids
        if each in edition.titles
    ]
    return [BulletList(items)] if items else []


def vocabulary(edition: Edition) -> list[Block]:
    prose, terms = edition.prose, edition.lesson.vocabulary
    rows = [[prose.line(term), prose.line(meaning)] for term, meaning in terms.items()]
    table = Table([line(say("lesson.term")), line(say("lesson.meaning"))], rows)
    return section(say("lesson.vocabulary"), [table] if rows else [], "vocabulary")


def claims(edition: Edition) -> list[Block]:
    items = [edition.prose.blocks(claim.says) for claim in edition.lesson.claims]
    blocks: list[Block] = [Paragraph(line(say("guide.claims_note")), "lead"), BulletList(items)]
    return section(say("guide.claims"), blocks if items else [], "claims")
