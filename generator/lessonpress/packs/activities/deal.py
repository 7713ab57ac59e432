"""What a question hands to students that comes from its answer: its options, shuffled.

A deal is the only thing that passes from a question's staff fields to the students' edition.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from itertools import count, groupby

from lessonpress.compute import views
from lessonpress.document.blocks import Line, plain_text
from lessonpress.packs.activities.answers import Answer, check_distinct, options_of, right_answer
from lessonpress.packs.activities.mistakes import data_behind, runs_behind, wrong_answers
from lessonpress.packs.edition import Deal, Edition
from lessonpress.problems import refuse
from lessonpress.sources import digest
from lessonpress.spec.numbering import Numbered
from lessonpress.spec.task_checks import is_sound
from lessonpress.spec.tasks import AnyQuestion, Task


def deals(staff: Edition, tasks: Iterable[Numbered]) -> dict[str, Deal]:
    """A task with a fault gets none, and so is left out of the later steps."""
    made = {}
    for each in tasks:
        for form in filter(None, (each, each.on_paper)):
            with staff.report.catching():
                if isinstance(form.item, Task) and is_sound(form.item):
                    made[form.id] = _deal(form.item, form.id, staff)
    return made


def _deal(item: Task, seed: str, staff: Edition) -> Deal:
    if not isinstance(item, AnyQuestion):
        return Deal([], [], "")
    prose = staff.prose
    to_sort = [text for members in item.categories.values() for text in members]
    check_distinct("options", item.options, staff)
    check_distinct("items", [*item.order, *to_sort], staff)
    check_distinct("wrong answers", list(item.mistakes), staff)
    check_distinct("categories", list(item.categories), staff)
    right, options = right_answer(item, staff), options_of(item, staff)
    if item.kind == "choice" and item.answer and not options:
        options = [prose.line(item.answer), *(each.seen for each in wrong_answers(item, staff))]
        options = _shuffled(_several(options, item), seed, lambda _: False)
    elif item.order:
        in_order = _several(prose.items(item.order), item)
        options = _shuffled(in_order, seed, lambda dealt: _near_order(dealt, in_order))
    elif to_sort:
        items = _several(prose.items(to_sort), item)
        options = _shuffled(items, seed, lambda dealt: _sorted(dealt, items, right))
    return Deal(options, [prose.line(name) for name in item.categories], _basis(item, staff))


def _basis(item: AnyQuestion, staff: Edition) -> str:
    if runs := runs_behind(item, staff):
        return "".join(staff.results.view(run, views.fingerprint) for run in runs)
    sets = (staff.results.loaded(name).data for name in data_behind(item, staff))
    return "".join(digest(json.dumps([each.rows, each.text]).encode()) for each in sets)


def _several(items: list[Line], item: AnyQuestion) -> list[Line]:
    if item.kind == "choice" and len(items) < 2:
        hint = "Add 'options', or wrong answers under 'mistakes'."
        raise refuse(item.place("kind"), "this choice has no wrong answer to offer", hint)
    if item.kind != "choice" and len(items) < 3:
        fact = "this needs three or more items, since two that start unsolved give the answer away"
        raise refuse(item.place("kind"), fact, "Add another, or use 'kind: choice'.")
    return items


def _shuffled(items: list[Line], seed: str, solved: Callable[[list[Line]], bool]) -> list[Line]:
    """The same in every build, and with no trace of the order in which they were typed."""
    for attempt in count():
        keys = [digest(f"{seed} {attempt} {plain_text(each)}".encode()) for each in items]
        dealt = [items[index] for index in sorted(range(len(items)), key=keys.__getitem__)]
        if not solved(dealt):
            break
    return dealt


def _near_order(dealt: Sequence[Line], in_order: Sequence[Line]) -> bool:
    """More than half in place, or simply backwards."""
    placed = sum(first is second for first, second in zip(dealt, in_order, strict=True))
    return placed * 2 > len(dealt) or dealt[::-1] == in_order


def _sorted(dealt: list[Line], items: list[Line], right: Answer) -> bool:
    """Each category's items are together. If they could hardly be apart, in the typed order."""
    sides = [right[plain_text(each)].text for each in dealt]
    categories = len(set(sides))
    if categories == 1:
        return dealt == items
    if len(items) <= categories + 1:
        return sides == [right[plain_text(each)].text for each in items]
    return len(list(groupby(sides))) == categories
