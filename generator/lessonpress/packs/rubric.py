"""The rubric and its exemplars."""

from lessonpress.document.blocks import (
    Block,
    Callout,
    Paragraph,
    Span,
    Table,
    line,
    section,
)
from lessonpress.kernel.words import nearest_name
from lessonpress.packs.edition import Edition
from lessonpress.problems import refuse
from lessonpress.spec.lesson import Exemplar, Judgement
from lessonpress.spec.located import Text
from lessonpress.theme import say


def rubric(edition: Edition) -> list[Block]:
    """A student's edition has criteria only if the lesson shares them."""
    shared = edition.lesson.rubric
    if not shared or not (edition.staff or shared.share):
        return []
    criteria = list(shared.criteria.values())
    tables: list[Block] = []
    for some in (criteria[first : first + 3] for first in range(0, len(criteria), 3)):
        rows = [
            [line(level), *(edition.prose.line(each.descriptors.get(level)) for each in some)]
            for level in shared.levels
        ]
        tables.append(
            Table([line(say("rubric.level")), *(line(each.title) for each in some)], rows)
        )
    return section(
        say("rubric.title" if edition.staff else "rubric.for_students"), tables, "rubric"
    )


def exemplars(edition: Edition) -> list[Block]:
    blocks: list[Block] = []
    for number, exemplar in enumerate(edition.lesson.exemplars, 1):
        body: list[Block] = [Callout("quote", edition.prose.blocks(exemplar.response))]
        for name, judgement in exemplar.judgements.items():
            body.append(_judgement(name, judgement, exemplar, edition))
        origin = say(f"origin.{exemplar.origin}")
        blocks += section(say("rubric.exemplar", number=number), body, aside=origin)
    return blocks


def _judgement(name: Text, judgement: Judgement, exemplar: Exemplar, edition: Edition) -> Block:
    prose, shared = edition.prose, edition.lesson.rubric
    criterion = shared.criteria[name].title if shared and name in shared.criteria else name
    for quote in judgement.quote:
        with edition.report.catching():
            _check_quote(quote, exemplar.response, edition)
    entries = [
        *(("evidence", [Span("“"), *prose.line(quote), Span("”")]) for quote in judgement.quote),
        ("why", prose.line(judgement.why)),
        ("next", prose.line(judgement.next)),
    ]
    paragraphs = [
        Paragraph([*line(f"{say(f'rubric.{label}')} ", bold=True), *text])
        for label, text in entries
        if text
    ]
    return Callout("prompt", paragraphs, f"{criterion}: {judgement.level}")


def _check_quote(quote: Text, response: Text, edition: Edition) -> None:
    quoted, whole = edition.prose.wording(quote), edition.prose.wording(response)
    if quoted not in whole:
        words, length = whole.split(), len(quoted.split())
        nearest = nearest_name(quoted, (" ".join(words[i : i + length]) for i in range(len(words))))
        hint = f"The nearest words are '{nearest}'." if nearest else "Copy its words exactly."
        raise refuse(quote.place, f"the quote '{quoted}' is not in its response", hint)
