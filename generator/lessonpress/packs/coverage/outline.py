"""What the coverage map needs of one lesson. It is kept between builds, so it is plain JSON."""

from collections import defaultdict
from dataclasses import asdict, replace
from typing import Any, TypedDict

from lessonpress.curricula.citations import Citation
from lessonpress.document.blocks import Line, Maths, MathsNode, Span
from lessonpress.packs import overview
from lessonpress.packs.curriculum import criteria_titles
from lessonpress.packs.edition import Edition
from lessonpress.packs.moderation.samples import samples
from lessonpress.spec.located import Text
from lessonpress.theme import say

StoredLine = list[dict[str, Any]]


class Link(TypedDict):
    lesson: str
    line: int
    column: int


class Cited(TypedDict):
    code: str
    framework: str
    """The name of a known one, or else what the author typed."""
    known: bool
    summary: StoredLine
    evidence: StoredLine
    criteria: list[str]
    exemplars: list[str]
    checked: str


class Outline(TypedDict):
    title: str
    year: str
    order: int
    after: list[Link]
    before: list[Link]
    cited: list[Cited]


def outline_of(staff: Edition) -> Outline:
    lesson = staff.lesson
    return Outline(
        title=str(lesson.title),
        year=overview.year_label(lesson),
        order=overview.rank(lesson),
        after=[_link(name) for name in lesson.prerequisites],
        before=[_link(name) for name in lesson.leads_to],
        cited=[_cited(each, staff) for each in staff.citations],
    )


def restored(stored: StoredLine) -> Line:
    """A link within the site is dropped, since it starts from the lesson's folder."""
    return [
        Maths(_node(each["tree"]), each["text"])
        if "tree" in each
        else replace(Span(**each), link=each["link"] if ":" in each["link"] else "")
        for each in stored
    ]


def _link(name: Text) -> Link:
    return Link(lesson=str(name), line=name.place.line, column=name.place.column)


def _cited(cited: Citation, staff: Edition) -> Cited:
    link = cited.link
    return Cited(
        code=str(cited.statement.code),
        framework=cited.framework.name if cited.framework else str(link.framework or ""),
        known=cited.framework is not None,
        summary=[asdict(each) for each in staff.prose.line(link.summary)],
        evidence=[asdict(each) for each in staff.prose.line(link.evidence)],
        criteria=criteria_titles(cited, staff),
        exemplars=_exemplars(staff) if link.criteria else [],
        checked=str(link.checked or ""),
    )


def _exemplars(staff: Edition) -> list[str]:
    """Each is judged on every criterion. Moderation is blind, so no level or own id is given."""
    by_origin = defaultdict(list)
    for sample in samples(staff):
        by_origin[sample.origin].append(sample.label.replace(" ", "\xa0"))
    return [
        say("coverage.exemplars_of", origin=origin, labels=", ".join(labels))
        for origin, labels in by_origin.items()
    ]


def _node(stored: dict[str, Any]) -> MathsNode:
    attributes = dict(sorted(stored["attributes"].items()))  # As the manifest would leave them.
    return MathsNode(stored["tag"], stored["text"], attributes, [*map(_node, stored["children"])])
