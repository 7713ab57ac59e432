"""A sample with its evidence marked, and the reasons for its levels."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from lessonpress.document.blocks import Block, Callout, Line, Paragraph, Span, line
from lessonpress.packs.moderation.evidence import Evidence, tags
from lessonpress.packs.moderation.samples import Response, Sample, Slipped
from lessonpress.packs.prose import Prose
from lessonpress.spec.assessment import Judgement, Rubric
from lessonpress.spec.part import texts_in
from lessonpress.theme import say


def commentary(sample: Sample, response: Response, rubric: Rubric) -> list[Block]:
    exemplar, prose = sample.exemplar, response.prose
    evidence, reasons = Evidence(response.blocks), list[Block]()
    is_sound = not any(text.place in prose.faulty for text in texts_in(exemplar.response))
    for tag, (name, criterion) in zip(
        tags(len(rubric.criteria)), rubric.criteria.items(), strict=True
    ):
        if judgement := exemplar.judgements.get(name):
            for quote in judgement.quote if is_sound else ():
                with prose.report.catching():
                    evidence.add(quote, prose.wording(quote), tag)
            title = f"{tag} {criterion.title}: {judgement.level}".strip()
            reasons.append(Callout("prompt", _labelled(_reasons(judgement, rubric, prose)), title))
    notes = [(say("kit.slip"), _slip(each, prose)) for each in response.slips]
    if exemplar.hard_case:
        notes.append((say("kit.hard_case"), line(say(f"hard_case.{exemplar.hard_case}"))))
    return [Callout("quote", evidence.marked()), *_labelled(notes), *reasons]


def _reasons(judgement: Judgement, rubric: Rubric, prose: Prose) -> Iterator[tuple[str, Line]]:
    quotes = [_quoted(prose.line(each)) for each in judgement.quote]
    has_code = any(getattr(each[0], "code", False) for each in quotes if each)
    between = Span("\n" if has_code else "; ")
    quoted = [piece for each in quotes for piece in (between, *each)]
    yield say("kit.evidence"), quoted[1:]
    yield say("kit.seen"), prose.line(judgement.seen)
    yield say("kit.missing"), prose.line(judgement.missing)
    ranked = rubric.ranked
    above = ranked[ranked.index(judgement.level) + 1 :] if judgement.level in ranked else []
    why = say("kit.why_not", level=above[0]) if above else say("kit.why")
    yield why, prose.line(judgement.why)
    yield say("kit.next"), prose.line(judgement.next)


def _quoted(words: Line) -> Line:
    """Bars only part a table's cells, and quotation marks would read as part of any code."""
    if all(isinstance(each, Span) and each.code for each in words):
        return words
    plain = (
        replace(p, text=p.text.replace("|", "·")) if isinstance(p, Span) and not p.code else p
        for p in words
    )
    return [Span("“"), *plain, Span("”")]


def _slip(slipped: Slipped, prose: Prose) -> Line:
    told = say("kit.slipped", wrote=slipped.wrote, right=slipped.right)
    cause = f" {slipped.did}." if slipped.did else ""
    return [Span(f"{told}{cause} "), *prose.line(slipped.slip.note)]


def _labelled(entries: Iterable[tuple[str, Line]]) -> list[Block]:
    return [Paragraph([Span(f"{label} ", bold=True), *text]) for label, text in entries if text]
