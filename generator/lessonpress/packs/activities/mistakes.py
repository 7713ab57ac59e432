"""The wrong answers that a question foresees: the author's, and those that its runs compute."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain

from lessonpress.compute import views
from lessonpress.document.blocks import Blocks, Line, Paragraph, line
from lessonpress.packs.activities.answers import ONLY, TICK, Answer, right_answer, single
from lessonpress.packs.activities.expected import chosen
from lessonpress.packs.edition import Edition
from lessonpress.packs.shown import sources_shown
from lessonpress.problems import ProblemError, refuse
from lessonpress.spec.content import Item, Table
from lessonpress.spec.located import Text
from lessonpress.spec.tasks import AnyQuestion

_CELLS_SHOWN = 2


@dataclass(frozen=True)
class Wrong:
    answer: Answer
    """Only the fields that differ from the right answer."""
    seen: Line
    did: Line
    feedback: Blocks


def wrong_answers(item: AnyQuestion, edition: Edition) -> list[Wrong]:
    """A computed one is dropped if it could be taken for the answer, or for another."""
    right = right_answer(item, edition)
    if not right:
        return []
    own = [_authors(item, text, right, edition) for text in item.mistakes]
    found = list(_computed(item, right, edition))
    return own + [
        each
        for each in found
        if not any(other is not each and _alike(each, other) for other in (*own, *found))
    ]


def runs_behind(item: AnyQuestion, edition: Edition) -> list[Text]:
    runs = [run for text in _answers(item) for run in edition.prose.runs_in(text)]
    runs += [e.run for e in item.content if isinstance(e, Table) and e.blank and e.run]
    return [run for run in dict.fromkeys(runs) if run in edition.results.runs]


def data_behind(item: Item, edition: Edition) -> list[Text]:
    """The data sets that its answer comes from, which students must be shown somewhere."""
    if not isinstance(item, AnyQuestion):
        return []
    names = [name for text in _answers(item) for name in edition.prose.sources_in(text)]
    blanks = (each for each in item.content if getattr(each, "blank", False))
    names += [name for each in blanks for name in sources_shown(each, edition)]
    return list(dict.fromkeys(names))


def known_mistakes(runs: Sequence[Text], edition: Edition) -> dict[str, tuple[str, str]]:
    """What a student did, and the feedback for it, by the name of each mistake."""
    known: dict[str, tuple[str, str]] = {}
    for run in runs:
        known |= edition.results.view(run, views.mistakes)
    return known


def _answers(item: AnyQuestion) -> list[Text]:
    texts = [item.answer, *item.answers, *item.order, *chain(*item.categories.values())]
    return [text for text in texts if text]


def _authors(item: AnyQuestion, text: Text, right: Answer, edition: Edition) -> Wrong:
    prose, value = edition.prose, single(item, text, edition)
    assert value
    answer = {value.text: chosen(TICK)} if item.kind == "choices" else {ONLY: value}
    if any(right[label].like(each) for label, each in answer.items()):
        raise refuse(text.place, f"'{value.text}' is a right answer", "Remove it from 'mistakes'.")
    feedback = item.mistakes[text]
    return Wrong(answer, prose.line(text), prose.line(feedback), prose.blocks(feedback))


def _computed(item: AnyQuestion, right: Answer, edition: Edition) -> Iterator[Wrong]:
    if item.kind not in ("choice", "number", "point", "table"):
        return
    for name, (did, feedback) in known_mistakes(runs_behind(item, edition), edition).items():
        prose = edition.prose.under(name)
        with suppress(ProblemError):  # The mistake gives no answer, or none of the options.
            differing = _differences(item, right, replace(edition, prose=prose))
            if differing and (item.kind != "choice" or _is_offered(differing, item, edition)):
                seen = _cells(differing) if item.kind == "table" else prose.line(item.answer)
                yield Wrong(differing, seen, line(did), [Paragraph(line(feedback))])


def _differences(item: AnyQuestion, right: Answer, mistaken: Edition) -> Answer:
    """Empty if the mistake changes which fields there are."""
    # Options stay as they print, so the answer is matched to them afterwards.
    answer = right_answer(item.model_copy(update={"options": []}), mistaken)
    if answer.keys() != right.keys():
        return {}
    return {label: value for label, value in answer.items() if not right[label].like(value)}


def _is_offered(answer: Answer, item: AnyQuestion, edition: Edition) -> bool:
    offered = [single(item, option, edition) for option in item.options]
    return not offered or answer[ONLY] in offered


def _cells(answer: Answer) -> Line:
    cells = sorted(answer.items(), key=lambda cell: not cell[1].numbers)[:_CELLS_SHOWN]
    return line("\n".join(f"{label}: {value.text}" for label, value in cells))


def _alike(first: Wrong, second: Wrong) -> bool:
    same_fields = first.answer.keys() == second.answer.keys()
    return same_fields and all(value.like(second.answer[k]) for k, value in first.answer.items())
