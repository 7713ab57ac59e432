"""A question's right answer, as a value for each field that a student fills in."""

from collections.abc import Sequence
from dataclasses import replace

from lessonpress.document.blocks import Line, Maths, MathsNode, Table, plain_text, walk
from lessonpress.packs.activities import expected
from lessonpress.packs.activities.expected import Expected, chosen
from lessonpress.packs.activities.gaps import gaps_in, has_gaps, tables_in
from lessonpress.packs.edition import Edition
from lessonpress.packs.exhibits import exhibits
from lessonpress.packs.prose import wording_of
from lessonpress.problems import ProblemError, refuse
from lessonpress.spec.content import Chart
from lessonpress.spec.located import Text
from lessonpress.spec.tasks import AnyQuestion

Answer = dict[str, Expected]
"""By the label of each field. Saved work uses the same labels, so they must not change."""
ONLY, TICK = "", "✓"


def right_answer(item: AnyQuestion, edition: Edition) -> Answer:
    """Empty if only a person can mark it. Raises if the answer does not suit the question."""
    prose = edition.prose
    match item.kind:
        case "choice" | "number" | "point" if item.answer:
            value = single(item, item.answer, edition)
            return {ONLY: value} if value else {}
        case "choices" if item.answers:
            ticked = [
                _among_options(item, each, text, edition)
                for text in item.answers
                for each in prose.items([text])
            ]
            names = map(plain_text, options_of(item, edition))
            return {name: chosen(TICK if name in ticked else "") for name in names}
        case "order" if item.order:
            items = prose.items(item.order)
            return {str(place): chosen(plain_text(each)) for place, each in enumerate(items, 1)}
        case "sort":
            return {
                plain_text(each): chosen(plain_text(prose.line(name)))
                for name, members in item.categories.items()
                for each in prose.items(members)
            }
        case "table":
            key = (_cells, item.place(), edition.staff, edition.sheet)
            return prose.kept(key, lambda: _cells(item, edition))
    return {}


def single(item: AnyQuestion, text: Text, edition: Edition) -> Expected | None:
    """The answer of a choice, number or point question, or a wrong answer that it foresees."""
    prose = edition.prose
    wording = prose.wording(text)
    if item.kind in ("choice", "choices"):
        typed = prose.line(text)
        offered = _among_options(item, typed, text, edition) if item.options else None
        return chosen(offered or plain_text(typed))
    read = expected.point if item.kind == "point" else expected.number
    symbols = any(
        _has_symbol(each.tree) for each in walk(prose.blocks(text)) if isinstance(each, Maths)
    )
    if not symbols and (value := read(wording, item.tolerance)):
        return value.unrounded(prose.value_in(text))
    example = "(2, 8/3)" if item.kind == "point" else "1540, 8/3 or 2.5 km"
    hint = f"Write one like {example}, and put anything else under 'explanation'."
    if wording.startswith("="):
        hint = "In place of a spreadsheet's formula, write one like '{{ mean(survey.height) }}'."
    vague = not any(map(str.isdigit, wording)) or (item.kind == "point" and "(" not in wording)
    if vague or getattr(item, "self_marking", False) or text is not item.answer:
        raise refuse(text.place, f"the answer '{wording}' is not a {item.kind}", hint)
    fact = f"the answer '{wording}' is not a plain {item.kind}, so the class view cannot mark it"
    prose.report.warn(text.place, fact, hint)
    return None


def _has_symbol(node: MathsNode) -> bool:
    return node.tag in ("mi", "msqrt", "mroot", "msup") or any(map(_has_symbol, node.children))


def options_of(item: AnyQuestion, edition: Edition) -> list[Line]:
    return [edition.prose.line(option) for option in item.options]


def _among_options(item: AnyQuestion, answer: Line, typed: Text, edition: Edition) -> str:
    options = {edition.prose.wording(each): edition.prose.line(each) for each in item.options}
    if wording_of(answer) not in options:
        fact = f"the answer '{wording_of(answer)}' is not one of the options"
        raise refuse(typed.place, fact, f"The options are: {'; '.join(options)}.")
    return plain_text(options[wording_of(answer)])


def check_distinct(noun: str, texts: Sequence[Text], edition: Edition) -> None:
    seen = set()
    for text in texts:
        edition.prose.wording(text)  # Raises if it is faulty.
        for wording in map(wording_of, edition.prose.items([text])):
            if wording in seen or not wording:
                fact = f"two {noun} both print as '{wording}'" if wording else "this is empty"
                raise refuse(text.place, fact, "Change or remove one.")
            seen.add(wording)


def _cells(item: AnyQuestion, edition: Edition) -> Answer:
    """A run's table is filled by the run. A typed one is filled by its twin under `answer`."""
    if item.answer:
        edition.prose.wording(item.answer)  # Raises if it is faulty.
    content = [each for each in item.content if not isinstance(each, Chart) or each.print_table]
    blank = exhibits(content, replace(edition, staff=False))
    filled = tables_in(exhibits(content, replace(edition, staff=True)))
    gaps, twins = gaps_in(blank), iter(tables_in(edition.prose.blocks(item.answer)))
    if len(filled) < sum(each.KEY == "table" for each in item.content):
        raise ProblemError  # A table is faulty, and has been reported.
    if not gaps:
        hint = "Under 'content', add a table with 'blank: true', or one with empty cells."
        raise refuse(item.place("kind"), "this question has no cells to fill in", hint)
    for index, table in enumerate(filled):
        if has_gaps(table):
            filled[index] = _checked_twin(table, next(twins, None), item)
    texts = {gap.label: gap.filled_from(filled[gap.table]) for gap in gaps}
    texts = {label: text for label, text in texts.items() if text.strip("–")}
    if not texts:
        raise refuse(item.place("answer"), "no cell has an answer", "Fill in at least one.")
    ordered = any(map(expected.is_shuffled, texts.values()))
    marked = {k: text for k, text in texts.items() if item.exact or not expected.is_prose(text)}
    if not marked and getattr(item, "self_marking", False):
        hint = "Remove 'self_marking', and a person will mark them."
        raise refuse(item.place("self_marking"), "every cell's answer is a sentence", hint)
    return {
        label: replace(expected.cell(text, item.tolerance, exact=item.exact), ordered=ordered)
        for label, text in marked.items()
    }


def _checked_twin(table: Table, twin: Table | None, item: AnyQuestion) -> Table:
    """A twin whose rows or columns were in another order would put answers in the wrong cells."""
    place, hint = item.place("answer"), "Under 'answer', repeat the table with its cells filled in."
    if not twin or (len(twin.rows), len(twin.header)) != (len(table.rows), len(table.header)):
        raise refuse(place, "this table has no answers of its size", hint)
    for row, answers in zip([table.header, *table.rows], [twin.header, *twin.rows], strict=True):
        for given, again in zip(map(wording_of, row), map(wording_of, answers), strict=True):
            if given and given != again and not given.endswith(":"):
                raise refuse(place, f"this has '{again}' where the question has '{given}'", hint)
    return twin
