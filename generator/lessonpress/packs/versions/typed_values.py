"""Finds typed numbers, which would stay the same when a version's data does not."""

import re
from collections.abc import Iterator

from lessonpress.packs.edition import Edition
from lessonpress.packs.plans import Schedule
from lessonpress.spec.content import Prose
from lessonpress.spec.located import Text
from lessonpress.spec.numbering import Numbered
from lessonpress.spec.part import texts_in
from lessonpress.spec.tasks import AnyQuestion, Task
from lessonpress.theme import say

_NOT_VALUES = re.compile(
    r"\{\{.*?\}\}|\\val\{[^{}]*\}|```.*?```|`[^`]*`|\]\(.*?\)"  # Expressions, code and links.
    r"|[\^_]\{?\d\}?|(?m:^ *\d+[.)] (?=\S))",  # Powers, indices and the numbers of a list.
    re.DOTALL,
)
_NUMBER = re.compile(r"(?:([^\W\d]+) )?(?<![\w.])(\d+(?:[.,]\d+)*)(?: ([^\W\d]+))?")
_POINT = re.compile(r"\((-?[\d.]+(?:, *-?[\d.]+)+)\)")
_HINT = "Take it from a run, as in {{ plain.inertia }}. If it holds for any data, write {{ %s }}."


def check_typed_values(staff: Edition, plan: Schedule) -> None:
    for stage in plan.stages:
        for whole in staff.content(stage):
            for each in whole.walk():
                if isinstance(each.item, Task) and getattr(each.item, "paper", True) is not False:
                    _check_answer(each, staff)
                wording = getattr(each.item, "question", None) or getattr(each.item, "text", None)
                if wording:
                    _check_wording(wording, staff)


def _check_answer(numbered: Numbered, staff: Edition) -> None:
    item = (numbered.on_paper or numbered).item
    tasks = [each for each in (numbered.whole, item) if isinstance(each, Task)]
    asked = "\n".join(texts_in([[each.question, each.content] for each in tasks]))
    exact = isinstance(item, AnyQuestion) and item.kind in ("number", "point", "choice", "choices")
    for text, is_answer in _answers(item):
        typed = _typed_numbers(text, "" if exact and is_answer else asked)
        if is_answer and re.fullmatch(r"[A-Z]\.?", text.strip()):
            typed = [text.strip(" .")]
        for value in typed[:1]:
            fact = f"the typed {value} in this answer cannot follow each version's data"
            staff.report.error(text.place_of(value), fact, _HINT % value.replace(",", ""))


def _answers(item: object) -> Iterator[tuple[Text, bool]]:
    """All that the key prints, and whether each is the answer itself."""
    if isinstance(item, AnyQuestion):
        sorted_items = list(item.categories.values())
        yield from (
            (t, True) for t in texts_in([item.answer, item.answers, item.order, sorted_items])
        )
    for name in ("explanation", "working"):
        yield from ((e.text, False) for e in getattr(item, name, ()) if isinstance(e, Prose))


def _typed_numbers(text: str, asked: str) -> list[str]:
    """Not those that repeat the question, as `site 3` may, nor marks or questions' numbers."""
    given = {(found[1] or "").lower() + found[2] for found in _NUMBER.finditer(asked) if found[1]}
    rows = [row.split("|") for row in asked.split("\n") if "|" in row]
    cells = {(column, cell.strip()) for row in rows for column, cell in enumerate(row)}
    lines = [
        "|".join(
            "" if (n, cell.strip()) in cells else cell for n, cell in enumerate(row.split("|"))
        )
        for row in text.split("\n")
    ]
    marks = {say("question.marks", count=count).split()[-1] for count in (1, 2)}
    question = say("question.number", number="").strip().lower()
    return [
        number
        for before, number, after in _NUMBER.findall(_NOT_VALUES.sub("…", "\n".join(lines)))
        if before.lower() + number not in given
        and after not in marks
        and before.lower() != question
    ]


def _check_wording(text: Text, staff: Edition) -> None:
    for found in _POINT.finditer(_NOT_VALUES.sub("…", text)):
        point = re.sub(" ", "", found[1])
        for name in staff.results.varied:
            if any(
                ",".join(f"{v:g}" for v in row) == point
                for row in staff.results.data[name].data.rows
            ):
                fact = f"the typed {found[0]} is a row of '{name}', which each version changes"
                hint = "If it means that row, write it like {{ plain.point(3).position }}."
                staff.report.warn(text.place_of(found[0]), fact, hint)
