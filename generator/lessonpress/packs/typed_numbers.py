"""Warns of typed decimals and positions that no run produced, since nothing keeps them right."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from lessonpress.compute.produced import Typed, not_among, not_produced
from lessonpress.packs.edition import Edition
from lessonpress.spec.content import Item
from lessonpress.spec.lesson import Lesson
from lessonpress.spec.located import Text
from lessonpress.spec.numbering import all_tasks
from lessonpress.spec.part import texts_in
from lessonpress.spec.tasks import Lab

NOT_TYPED = r"\{\{.*?\}\}|\\val\{[^{}]*\}|```.*?```|`[^`]*`|\]\(.*?\)"
"""Expressions, code and links."""
_LABELS = r"(?i:\b(?:question|section|figure|table|page|chapter|version|python)s? [\d.]+)"
_NUMBER = r"[-−]?(?:\d{0,15}\.)?\d{1,15}"
_TYPED = re.compile(
    rf"{NOT_TYPED}|{_LABELS}|(?P<position>[(\[] *{_NUMBER}(?:,\s*{_NUMBER})+ *[)\]])"
    r"|(?<![\w.,£€)}])(?P<decimal>[-−]?\d{0,15}\.\d{1,15})(?!\d|\.\d| ?(?:marks?|[ap]m)\b)",
    re.DOTALL,
)


def check_typed_numbers(staff: Edition) -> None:
    """A lesson with no data has nothing to check them against."""
    results = staff.results
    if not results.data or len(results.runs) < len(results.run_names):
        return
    sets = [*map(results.loaded, results.data)]
    widths = {1} | {len(each.data.columns) for each in sets}
    found = [
        (text, words, value, is_exemplar)
        for text, is_exemplar in _texts(staff.lesson)
        for words, value in _typed_in(text)
        if len(value) in widths
    ]
    left = sorted({value for _, _, value, _ in found})
    for loaded in sets if left else ():
        left = results.cache.get((loaded.key, left), partial(not_among, loaded.data.rows, left))
    values = [results.evaluate(name.replace("-", "_"), name.place).value for name in results.values]
    left = left and results.cache.get((values, left), partial(not_among, values, left))
    for name in results.runs:
        left = left and results.view(name, not_produced, left)
    for text, words, value, is_exemplar in found:
        if value in left:
            meant = "a deliberate slip, declare it under 'slips'" if is_exemplar else ""
            meant = meant or f"meant, write {{{{ '{words}' }}}}"
            maker = "run" if results.runs else "data set or value"
            hint = f"Work it out in an expression, inside {{{{ }}}}. If it is {meant}."
            staff.report.warn(text.place_of(words), f"no {maker} produced the typed {words}", hint)


def _typed_in(text: str) -> Iterator[tuple[str, Typed]]:
    for found in _TYPED.finditer(text):
        if words := found["position"] or found["decimal"]:
            yield " ".join(words.split()), tuple(re.findall(_NUMBER, words.replace("−", "-")))


def _texts(lesson: Lesson) -> Iterator[tuple[Text, bool]]:
    """Of prompts, answers and exemplars, and whether each is a response."""
    told: list[object] = [[stage.ask, stage.listen_for] for stage in lesson.stages]
    for task in all_tasks(lesson):
        if not isinstance(task, Lab):  # Its numbers come from its own code.
            told += [getattr(task, name, None) for name in ("question", "answer", "answers")]
            told += [_wording(getattr(task, name, ())) for name in ("working", "explanation")]
    told.append(
        _wording([*lesson.rubric.conditions, *lesson.rubric.facts]) if lesson.rubric else []
    )
    for exemplar in lesson.exemplars:
        yield from ((text, True) for text in texts_in(_wording(exemplar.response)))
        told += [
            [each.seen, each.missing, each.why, each.next] for each in exemplar.judgements.values()
        ]
        told += [slip.right for slip in exemplar.slips.values()]
    yield from ((text, False) for text in texts_in(told))


def _wording(items: Iterable[Item]) -> list[Text | None]:
    return [getattr(item, name, None) for item in items for name in ("text", "caption")]
