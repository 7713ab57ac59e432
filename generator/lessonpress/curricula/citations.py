"""Finds the statement behind each code that a lesson cites."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lessonpress.curricula.bands import may_meet
from lessonpress.curricula.framework import Framework, Statement
from lessonpress.curricula.known import known_frameworks
from lessonpress.curricula.near_misses import is_meant_for, is_unlisted, nearest_code
from lessonpress.kernel.words import listed, nearest_name
from lessonpress.problems import ProblemError, Report, refuse
from lessonpress.sources import Sources
from lessonpress.spec.curriculum_link import CurriculumLink
from lessonpress.spec.lesson import Lesson
from lessonpress.spec.located import Text


@dataclass(frozen=True)
class Citation:
    link: CurriculumLink
    statement: Statement
    framework: Framework | None = None
    """None for a code that no known curriculum lists. The statement then has only the code."""

    @property
    def standards(self) -> list[Statement]:
        return self.framework.standards(self.statement) if self.framework else []

    def imported_texts(self) -> list[Text]:
        if not self.framework:
            return []
        shown = (self.statement, *self.standards)
        return [text for each in shown for text in self.framework.texts(each)]


def citations(lesson: Lesson, sources: Sources, report: Report) -> list[Citation]:
    if not lesson.curriculum:
        return []
    known, year = known_frameworks(sources, report), str(lesson.year or "")
    found = []
    for link in lesson.curriculum:
        with report.catching():
            found.append(cited := _cite(link, known, year))
            if not may_meet(cited.statement.years, year):
                code, years = cited.statement.code, cited.statement.years
                fact = f"{code} is for year band {years}, but this lesson's year is {year}"
                hint = "Cite a code from the lesson's own band, or widen its 'year'."
                report.warn(link.code.place, fact, hint)
    return found


def _cite(link: CurriculumLink, known: Mapping[str, Framework], year: str) -> Citation:
    code, among = str(link.code), _among(link, known)
    found = [Citation(link, listing, each) for each in among if (listing := each.find(code))]
    if len(found) > 1:
        names = [each.name for each in among if each.find(code)]
        hint = f"Name the one that you mean: {{code: {code}, framework: {names[-1]}}}"
        raise refuse(link.code.place, f"'{code}' is a code of {listed(names)}", hint)
    if found:
        return found[0]
    meant = [each for each in among if link.framework or is_meant_for(code, each)]
    if meant and not any(is_unlisted(code, each) for each in among):
        raise _unknown(link, meant, known, year)
    _check_unprefixed(link, known)
    return Citation(link, Statement(code))


def _among(link: CurriculumLink, known: Mapping[str, Framework]) -> list[Framework]:
    """Empty if it names a framework of the school's own, which it need not have imported."""
    if not link.framework:
        return list(known.values())
    names = {name.lower(): each for each in known.values() for name in (each.title, each.name)}
    typed = link.framework.lower()
    if typed in names:
        return [names[typed]]
    # A framework whose name is only like a known one's is a slip if it has that one's codes.
    near = nearest_name(typed, names) or next((n for n in names if n in typed), None)
    like = [names[near]] if near else []
    meant = [each for each in like if each.find(link.code) or is_meant_for(link.code, each)]
    # So is any name for an authority's own code, which no school would have made up.
    official = (each for each in known.values() if each.catalogue and each.catalogue.official_codes)
    if meant := meant or [each for each in official if each.find(link.code)]:
        fact = f"unknown framework '{link.framework}'"
        raise refuse(link.framework.place, fact, f"Did you mean '{meant[0].name}'?")
    return []


def _unknown(
    link: CurriculumLink, meant: Sequence[Framework], known: Mapping[str, Framework], year: str
) -> ProblemError:
    owners = {statement: each for each in meant for statement in each.codes.values()}
    near = nearest_code(link.code, owners, year)
    fact = f"unknown code '{link.code}' in {(owners[near] if near else meant[0]).title}"
    if others := [each.name for each in known.values() if each.find(link.code)]:
        return refuse(link.code.place, fact, f"Did you mean 'framework: {others[0]}'?")
    hint = f"Did you mean '{near.code}'?" if near else "Import its codes first."
    own = "" if link.framework else " If the code is your own, give it a 'framework' of its own."
    return refuse(link.code.place, fact, hint + own)


def _check_unprefixed(link: CurriculumLink, known: Mapping[str, Framework]) -> None:
    """`CSTA 2-AP-10`, or two codes on one line, would otherwise pass for a school's own code."""
    words = link.code.translate(str.maketrans(":,;()", "     ")).split()
    if link.framework or len(words) < 2:
        return
    for each in known.values():
        for found in filter(None, map(each.find, words)):
            if len(found.code) > 4:
                hint = f"Give one code alone: {{code: {found.code}, framework: {each.name}}}"
                raise refuse(link.code.place, f"'{link.code}' holds more than a code", hint)
