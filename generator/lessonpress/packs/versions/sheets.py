"""A worksheet for each version."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from lessonpress.compute import views
from lessonpress.compute.results import Results
from lessonpress.document.blocks import Block, Callout, Document, Paragraph, line
from lessonpress.kernel.data import Data
from lessonpress.kernel.scatter import FEW
from lessonpress.kernel.words import letter, tell
from lessonpress.packs.activities.deal import deals
from lessonpress.packs.edition import Edition
from lessonpress.packs.front import document
from lessonpress.packs.handouts import stamp_of
from lessonpress.packs.plans import Schedule, schedules
from lessonpress.packs.prose import Prose
from lessonpress.packs.sheets import facts_of, sheet_document
from lessonpress.packs.shown import sources_shown
from lessonpress.packs.tables import data_block
from lessonpress.packs.versions.answers import Entry, entries
from lessonpress.packs.versions.key import key_document
from lessonpress.problems import Problem, ProblemError, Report
from lessonpress.spec.content import Chart, Item, Stepper, Table, items_in
from lessonpress.spec.located import Text
from lessonpress.theme import say

_MOST_REFUSED = 30
"""Data may fit its recipe and still spoil a question, as by making two options alike."""


@dataclass(frozen=True)
class Version:
    sheet: Document
    answers: list[Entry]
    data: Mapping[str, Data]

    def repeats(self, other: "Version") -> bool:
        return any(data == other.data[name] for name, data in self.data.items())


@dataclass(frozen=True)
class Attempt:
    version: Version | None
    problems: set[Problem]


def as_documents(staff: Edition, found: Sequence[Version]) -> tuple[list[Document], Document]:
    """The sheets, labelled, and their key."""
    made = {label(index): each for index, each in enumerate(found)}
    stamp = stamp_of([each.sheet for each in made.values()])
    sheets = [
        replace(
            each.sheet,
            kind=say("kind.version", stamp=stamp),
            mark=say("versions.label", letter=name),
            layout="even",
        )
        for name, each in made.items()
    ]
    answers = {name: each.answers for name, each in made.items()}
    key = key_document(staff, answers, sheets[0].facts)
    return sheets, replace(key, kind=say("kind.version_key", stamp=stamp))


def alike(found: Sequence[Version]) -> list[str]:
    """The marked questions whose answer is the same in every version."""
    lots = ([part for e in version.answers for part in (e, *e.parts)] for version in found)
    return [
        same[0].label
        for same in zip(*lots, strict=True)
        if same[0].marks and len(same) > 1 and all(each == same[0] for each in same)
    ]


def label(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    return (label(index // 26 - 1) if index >= 26 else "") + letter(index % 26)


def attempt(
    staff: Edition, student: Edition, plan: int, number: int, others: Sequence[Version] = ()
) -> Attempt:
    """`plan` is an index among the lesson's."""
    results, report = staff.results.version(number, [each.data for each in others]), Report()
    with report.catching():
        version = _version(staff, student, plan, results, report)
    return Attempt(None if report.failed else version, report.problems)


def versions(staff: Edition, plan: int, count: int, ready: Sequence[Attempt]) -> list[Version]:
    """`ready` has the first attempts, each made with no knowledge of the others."""
    found: list[Version] = []
    student, numbers, refused = staff.for_students(), itertools.count(), 0
    while len(found) < count:
        number = next(numbers)
        made = ready[number] if number < len(ready) else None
        if not made or (made.version and any(map(made.version.repeats, found))):
            made = attempt(staff, student, plan, number, found)
        refused = 0 if made.version else refused + 1
        if refused > _MOST_REFUSED:
            raise ProblemError(*(replace(p, fact=f"in versions, {p.fact}") for p in made.problems))
        if made.version:
            known = {problem.place for problem in staff.report.problems}
            staff.report.problems.update(p for p in made.problems if p.place not in known)
            found.append(made.version)
    return found


def _version(
    staff: Edition, student: Edition, plan: int, results: Results, report: Report
) -> Version:
    staff = replace(staff, prose=Prose(results, report))
    keyed, shown = schedules(staff)[plan], schedules(student)[plan]
    wholes = (each for stage in keyed.stages for each in staff.content(stage) if each.label)
    tasks = [each for whole in wholes for each in whole.walk()]
    on_paper = [each for each in tasks if not each.screen_only]
    staff = replace(staff, deals=deals(staff, on_paper))
    student = replace(student, prose=staff.prose, deals=staff.deals)
    sheet = sheet_document(student, shown)
    facts = document(staff, "answers", [], *facts_of(staff, keyed)).facts
    sheet = replace(sheet, blocks=[*_own_data(student, shown), *sheet.blocks], facts=facts)
    return Version(sheet, entries(staff, student, keyed), results.varied_data())


def _own_data(student: Edition, plan: Schedule) -> list[Block]:
    """The web page's steppers have the site's data, so a student must be able to enter theirs."""
    results = student.results
    items = list(items_in([each.item for stage in plan.stages for each in student.content(stage)]))
    steppers = [each for each in items if isinstance(each, Stepper)]
    editors: list[str] = []
    tables: list[Block] = []
    for name in results.varied:
        own = [each for each in steppers if results.data_of(each.run) == name]
        labels = [results.view(each.run, views.editor, each.controls) for each in own]
        editors += labels
        if own and not any(labels) and not any(each.paper for each in own):
            fact = f"students cannot put their version of '{name}' into this stepper"
            student.report.warn(own[0].place(), fact, "Add 'points' to its 'controls'.")
        if own and not any(_lists(each, name, results) for each in items):
            tables += data_block(results.loaded(name), student)
    live = (each for each in items if isinstance(each, Chart) and each.live)
    if any({*sources_shown(each, student)} & {*results.varied} for each in live):
        editors.append(tell("Edit the {points}", points=tell("values")))
    told = [say("versions.own_data")] if editors else []
    told += [say("versions.enter", editor=each) for each in dict.fromkeys(editors) if each]
    return [Callout("note", [Paragraph(line(" ".join(told)))]), *tables] if told else []


def _lists(item: Item, name: Text, results: Results) -> bool:
    """Whether it prints every row of that data set."""
    run = getattr(item, "run", None)
    if (results.data_of(run) if run else getattr(item, "data", None)) != name:
        return False
    if isinstance(item, Table):
        return not item.points and not item.kind
    printed = item.paper if isinstance(item, Stepper) else getattr(item, "print_table", False)
    return printed and len(results.loaded(name).data.rows) <= FEW
