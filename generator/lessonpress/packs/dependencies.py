"""Finds a task that leans on something which its plan, or its sheet, leaves out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from lessonpress.kernel.words import tell
from lessonpress.packs.activities.mistakes import data_behind
from lessonpress.packs.edition import Edition
from lessonpress.packs.plans import Schedule, schedules
from lessonpress.packs.sheets import has_sheet
from lessonpress.packs.shown import sources_shown
from lessonpress.problems import Place
from lessonpress.spec.audience import for_students
from lessonpress.spec.content import Item, Prose, Sheet, Stepper, items_in
from lessonpress.spec.lesson import Stage
from lessonpress.spec.numbering import Numbered
from lessonpress.spec.part import texts_in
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
    wholes = (each for stage in staff.lesson.stages for each in whole.content(stage))
    everything = [part for each in wholes for part in each.walk()]
    showing = {id(each.item): shown_data(each.item, staff) for each in everything}
    links = {id(each.item): list(_links(each, everything, showing, whole)) for each in everything}
    for plan in schedules(staff):
        others: list[Sheet] = ["support", "extension"] if plan.all_sheets else []
        sheets: list[Sheet] = ["core", *(name for name in others if has_sheet(name, plan))]
        for sheet in sheets:
            _check(plan, replace(staff, sheet=sheet), links)


def _check(plan: Schedule, edition: Edition, links: dict[int, list[_Link]]) -> None:
    shown = [(stage, each) for stage in plan.stages for each in edition.content(stage)]
    items = [part.item for _, each in shown for part in each.walk()]
    present = {id(each) for each in (*plan.stages, *items)}
    order = [id(stage) for stage in plan.stages]
    for stage, whole in shown:
        for each, link in [(part, one) for part in whole.walk() for one in links[id(part.item)]]:
            holders = [s for s in edition.lesson.stages if _holds(s, link.sources)]
            places = [order.index(id(s)) for s in holders if id(s) in order]
            if not places:
                lack, repair = f"plan '{plan.name}' leaves out", f"Add '{holders[0].key}' to it"
            elif present.isdisjoint(map(id, link.sources)):
                lack, repair = (
                    f"the {edition.sheet} sheet leaves out",
                    "Give both the same 'sheets'",
                )
            elif link.declared and min(places) > order.index(id(stage)):
                lack, repair = f"plan '{plan.name}' puts later", "Change its order"
            else:
                continue
            who = f"question {each.label}" if each.label else f"stage '{stage.key}'"
            report = edition.report.error if link.declared else edition.report.warn
            fact = f"{who} depends on {link.what}, which {lack}"
            report(link.place, fact, f"{repair}, or make this stand alone.")


def _holds(stage: Stage, sources: Sequence[Stage | Item]) -> bool:
    return any(each is source for each in (stage, *items_in(stage.content)) for source in sources)


def _links(
    numbered: Numbered, everything: Sequence[Numbered], showing: dict[int, set[str]], staff: Edition
) -> Iterator[_Link]:
    item = numbered.item
    for name in getattr(item, "needs", ()):
        if stages := [stage for stage in staff.lesson.stages if stage.key == name]:
            yield _Link(name.place, f"stage '{name}'", stages, declared=True)
    carry = getattr(item, "carry", None)
    if carry and (sources := [each.item for each in everything if each.id == carry]):
        yield _Link(carry.place, f"the challenge '{carry}'", sources, declared=True)
    for data in data_behind(item, staff):
        if sources := [each.item for each in everything if data in showing[id(each.item)]]:
            yield _Link(item.place(), f"the data '{data}'", sources, declared=False)
    steppers = [each.item for each in everything if isinstance(each.item, Stepper)]
    for text in texts_in([v for name, v in vars(for_students(item)).items() if name != "parts"]):
        for typed, label in _mentions(text, numbered.label):
            if sources := [each.item for each in everything if each.label == label]:
                yield _Link(text.place_of(typed), f"question {label}", sources, declared=False)
        for title in re.findall('["“]([^"“”]+)["”]', text):
            if sources := [each for each in steppers if each.title == title]:
                yield _Link(text.place_of(title), f"the stepper '{title}'", sources, declared=False)


def _mentions(text: str, own_label: str) -> Iterator[tuple[str, str]]:
    """The words and the label, for `Q6`, `questions 5 and 6(b)`, or a sister part's `(b)`."""
    forms = ("question.number", "stage.questions", "versions.question")
    words = "|".join(re.escape(say(name, number="", numbers="").strip()) for name in forms)
    one = r"\d+(?: ?\([a-z]\))?"
    joined = rf"(?:, ?| ?[–-] ?| (?:{re.escape(tell('and'))}|{re.escape(tell('or'))}) )"
    pattern = rf"\b(?:{words}) ?({one}(?:{joined}{one})*)|(?<= )(\([a-z]\))"
    for found in re.finditer(pattern, text, re.IGNORECASE):
        labels = re.findall(one, found[1]) if found[1] else [own_label.split("(")[0] + found[2]]
        yield from ((found[0], label.replace(" ", "")) for label in labels)


def shown_data(item: Item, edition: Edition) -> set[str]:
    """The data sets that students see in it."""
    shown = () if isinstance(item, Prose) else items_in(for_students(item))
    return {name for each in shown for name in sources_shown(each, edition)}
