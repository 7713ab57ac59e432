"""Finds typed values, which would stay the same when a version's data does not."""

import re
from collections.abc import Iterator

from lessonpress.packs.edition import Edition
from lessonpress.packs.plans import Schedule
from lessonpress.packs.typed_numbers import NOT_TYPED
from lessonpress.spec.content import Prose
from lessonpress.spec.located import Text
from lessonpress.spec.numbering import Numbered
from lessonpress.spec.part import texts_in
from lessonpress.spec.tasks import AnyQuestion, Challenge, Task
from lessonpress.theme import say

_NOT_VALUES = re.compile(
    NOT_TYPED
    + r"|[\^_]\{?\d\}?|(?m:^ *\d+[.)] (?=\S))",  # Powers, indices and the numbers of a list.
    re.DOTALL,
)
_NUMBER = re.compile(r"(?:([^\W\d]+) )?(?<![\w.])(\d+(?:[.,]\d+)*)(?=(?: ([^\W\d]+))?)")
_LETTERS = re.compile(r"\b(?!^[AI] [a-z]{3})([A-Z]|[A-E]{4,})\b(?![-'’])")
_POINT = re.compile(r"\((-?[\d.]+(?:, *-?[\d.]+)+)\)")
_ONE_VALUE = re.compile(r"\S*?\{\{([^{}]*)\}\} ?\S*")
_SHORT = 5
"""In an answer of this many words or fewer, a capital letter is taken to name a group."""


def check_typed_values(staff: Edition, plan: Schedule) -> None:
    wholes = (whole for stage in plan.stages for whole in staff.content(stage))
    for each in (each for whole in wholes for each in whole.walk()):
        if isinstance(each.item, Task) and not each.screen_only:
            _check_answer(each, staff)
            _check_placing((each.on_paper or each).item, staff)
        if wording := getattr(each.item, "question", None) or getattr(each.item, "text", None):
            _check_wording(wording, staff)


def _check_answer(numbered: Numbered, staff: Edition) -> None:
    item, results = (numbered.on_paper or numbered).item, staff.results
    tasks = [each for each in (numbered.whole, item) if isinstance(each, Task)]
    asked = "\n".join(texts_in([[each.question, each.content] for each in tasks]))
    written = getattr(item, "kind", "") in ("written", "table", "reveal", "prediction", "journal")
    names = [name for each in results.varied for name in results.loaded(each).data.names]
    for text, is_answer in _answers(item, staff):
        given = asked if written or not is_answer else ""
        cells = _own_cells(text, given)
        typed = [*_numbers(cells, given), *(_names(cells, given, names) if is_answer else ())]
        for value in dict.fromkeys(typed):
            is_bare = re.fullmatch(r"[\d.,]+|[A-Z]", value)
            fixed = value.replace(",", "") if is_bare else f'"{value}"'
            staff.report.error(
                text.place_of(value),
                f"the typed {value} in this answer cannot follow each version's data",
                "Work it out in an expression, inside {{ }}. "
                f"If it holds for any data, write {{{{ {fixed} }}}}.",
            )


def _answers(item: object, staff: Edition) -> Iterator[tuple[Text, bool]]:
    """All that the key prints, and whether each is the answer itself."""
    answers: list[object] = []
    if isinstance(item, AnyQuestion):
        answers = [item.answer, item.answers, item.order, list(item.categories.values())]
    if isinstance(item, Challenge) and staff.results.data_of(item.run) in staff.results.varied:
        answers = [item.points]
    yield from ((text, True) for text in texts_in(answers))
    for name in ("explanation", "working"):
        yield from ((e.text, False) for e in getattr(item, name, ()) if isinstance(e, Prose))


def _own_cells(text: str, asked: str) -> list[str]:
    """Its lines, and the cells of its tables that neither head them nor repeat the question's."""
    rows = [row.split("|") for row in asked.split("\n") if "|" in row]
    given = {(column, cell.strip()) for row in rows for column, cell in enumerate(row)}
    body = re.sub(r"(?m)^.*\|.*\n *\|?[ :]*-{3,}.*$", "", _NOT_VALUES.sub("…", text))
    cells = (pair for row in body.split("\n") for pair in enumerate(row.split("|")))
    return [cell.strip() for column, cell in cells if (column, cell.strip()) not in given]


def _numbers(cells: list[str], asked: str) -> Iterator[str]:
    """Not those that repeat the question, as `site 3` may, nor marks or questions' numbers."""
    given = {before.lower() + number for before, number, _ in _NUMBER.findall(asked) if before}
    marks = {say("question.marks", count=count).split()[-1] for count in (1, 2)}
    question = say("question.number", number="").strip().lower()
    for before, number, after in _NUMBER.findall("\n".join(cells)):
        if not (before.lower() + number in given or after in marks or before.lower() == question):
            yield number


def _names(cells: list[str], asked: str, rows: list[str]) -> Iterator[str]:
    """Of groups, and of rows that the question does not name."""
    for cell in cells:
        if len(cell.split()) <= _SHORT and "…" not in cell:
            yield from _LETTERS.findall(cell)
        named = (name for name in rows if name in cell and name not in asked)
        yield from (name for name in named if re.search(rf"\b{re.escape(name)}\b", cell))


def _check_placing(item: object, staff: Edition) -> None:
    """A value follows its version, but its place in an order or a category is typed."""
    if not isinstance(item, AnyQuestion):
        return
    recipes = [each.recipe.constraints for each in staff.lesson.data.values() if each.recipe]
    checks = texts_in([recipes, [claim.check for claim in staff.lesson.claims]])
    held = "".join("".join(checks).split())
    for text in texts_in([item.order, list(item.categories.values())]):
        found = _ONE_VALUE.fullmatch(text)
        varies = {*staff.prose.sources_in(text)} & {*staff.results.varied}
        if not (found and varies) or isinstance(staff.prose.value_in(text), list):
            continue
        if "".join(found[1].split()) not in held:
            fact = "this value changes with each version, and nothing keeps it in its place here"
            hint = f"Add a claim that compares {found[1].strip()} with the others."
            staff.report.error(text.place, fact, hint)


def _check_wording(text: Text, staff: Edition) -> None:
    for found in _POINT.finditer(_NOT_VALUES.sub("…", text)):
        for name in staff.results.varied:
            rows = (",".join(f"{v:g}" for v in row) for row in staff.results.loaded(name).data.rows)
            if found[1].replace(" ", "") in rows:
                fact = f"the typed {found[0]} is a row of '{name}', which each version changes"
                hint = "If it means that row, write it like {{ plain.point(3).position }}."
                staff.report.warn(text.place_of(found[0]), fact, hint)
