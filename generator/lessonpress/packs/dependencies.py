"""Finds a task that leans on something which its plan, or its sheet, leaves out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from lessonpress.packs.activities.mistakes import runs_behind
from lessonpress.packs.edition import Edition
from lessonpress.packs.plans import Schedule, schedules
from lessonpress.packs.sheets import has_sheet
from lessonpress.problems import Place
from lessonpress.spec.audience import for_students
from lessonpress.spec.content import Item, Sheet, Stepper, items_in
from lessonpress.spec.lesson import Stage
from lessonpress.spec.numbering import Numbered
from lessonpress.spec.part import texts_in
from lessonpress.spec.tasks import AnyQuestion
from lessonpress.theme import say


@dataclass(frozen=True)
class _Link:
    place: Place
    what: str
    sources: Sequence[Stage | Item]
    """Any one of these will do."""
    declared: bool
    """The author said so, where the others are inferred from the wording and the runs."""


def check_dependencies(staff: Edition) -> None:
    whole = replace(staff, sheet=None)
    located = [(stage, each) for stage in staff.lesson.stages for each in whole.content(stage)]
    links = {id(each.item): list(_links(each, located, whole)) for _, each in located}
    for plan in schedules(staff):
        others: list[Sheet] = ["support", "extension"] if plan.all_sheets else []
        sheets: list[Sheet] = ["core", *(name for name in others if has_sheet(name, plan))]
        for sheet in sheets:
            _check(plan, replace(staff, sheet=sheet), links)


def _check(plan: Schedule, edition: Edition, links: dict[int, list[_Link]]) -> None:
    shown = [(stage, each) for stage in plan.stages for each in edition.content(stage)]
    items = [each.item for _, each in shown]
    present = {id(each) for each in (*plan.stages, *items)}
    for stage, each in shown:
        for link in links[id(each.item)]:
            if present.isdisjoint(map(id, link.sources)):
                stages = [s for s in edition.lesson.stages if _holds(s, link.sources)]
                if any(s is kept for s in stages for kept in plan.stages):
                    lack, repair = f"the {edition.sheet} sheet", "Give both the same 'sheets'"
                else:
                    lack, repair = f"plan '{plan.name}'", f"Add '{stages[0].key}' to the plan"
                who = f"question {each.label}" if each.label else f"stage '{stage.key}'"
                tell = edition.report.error if link.declared else edition.report.warn
                fact = f"{who} depends on {link.what}, which {lack} leaves out"
                tell(link.place, fact, f"{repair}, or make this stand alone.")


def _holds(stage: Stage, sources: Sequence[Stage | Item]) -> bool:
    return any(each is source for each in (stage, *stage.content) for source in sources)


def _links(
    numbered: Numbered, located: Sequence[tuple[Stage, Numbered]], staff: Edition
) -> Iterator[_Link]:
    everything = [each for _, each in located]
    for item in (each.item for each in numbered.walk()):
        for name in getattr(item, "needs", ()):
            if stages := [stage for stage in staff.lesson.stages if stage.key == name]:
                yield _Link(name.place, f"stage '{name}'", stages, declared=True)
        carry = getattr(item, "carry", None)
        if carry and (sources := [each.item for each in everything if each.id == carry]):
            yield _Link(carry.place, f"the challenge '{carry}'", sources, declared=True)
        if isinstance(item, AnyQuestion):
            yield from _data_links(item, numbered, everything, staff)
    mention = re.escape(say("question.number", number="0")).replace("0", r"(\d+)")
    for text in texts_in(for_students(numbered.item)):
        for found in re.finditer(mention, text, re.IGNORECASE):
            if sources := [each.item for each in everything if (each.label,) == found.groups()]:
                yield _Link(text.place_of(found[0]), found[0].lower(), sources, declared=False)
        for title in re.findall('["“]([^"“”]+)["”]', text):
            steppers = (each.item for each in everything if isinstance(each.item, Stepper))
            if sources := [each for each in steppers if each.title == title]:
                yield _Link(text.place_of(title), f"the stepper '{title}'", sources, declared=False)


def _data_links(
    item: AnyQuestion, whole: Numbered, everything: Sequence[Numbered], staff: Edition
) -> Iterator[_Link]:
    """An answer comes from data, which students must be shown somewhere."""
    for name in dict.fromkeys(map(staff.results.data_of, runs_behind(item, staff))):
        showing = [each.item for each in everything if name in shown_data(each.item, staff)]
        if showing:
            yield _Link(whole.item.place(), f"the data '{name}'", showing, declared=False)


def shown_data(item: Item, edition: Edition) -> set[str]:
    """The data sets that students see in it."""
    inside = list(items_in(for_students(item)))
    runs = [run for each in inside if (run := getattr(each, "run", None)) in edition.results.runs]
    named = [name for each in inside if (name := getattr(each, "data", None))]
    return {*named, *map(edition.results.data_of, runs)}
