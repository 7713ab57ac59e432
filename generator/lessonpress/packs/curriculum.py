"""What a lesson's staff documents say about the curriculum."""

from collections.abc import Iterable

from lessonpress.curricula.bands import may_meet
from lessonpress.curricula.citations import Citation
from lessonpress.document.blocks import (
    Block,
    Callout,
    Line,
    Paragraph,
    Span,
    Table,
    line,
    section,
)
from lessonpress.packs import attribution
from lessonpress.packs.edition import Edition
from lessonpress.theme import say


def curriculum_links(edition: Edition) -> list[Block]:
    cited = edition.citations
    columns = {
        "code": [_code(each) for each in cited],
        "asks": [_asks(each, edition) for each in cited],
        "evidence": [_evidence(each, edition) for each in cited],
    }
    used = {name: cells for name, cells in columns.items() if any(cells)}
    rows = [[cell or line("–") for cell in row] for row in zip(*used.values(), strict=True)]
    table = Table([line(say(f"curriculum.{name}")) for name in used], rows)
    known = [(each.framework, each.statement) for each in cited if each.framework]
    titles = dict.fromkeys(framework.title for framework, _ in known)
    notes = [say("curriculum.codes_from", titles="; ".join(titles))] if titles else []
    if unknown := dict.fromkeys(each.statement.code for each in cited if not each.framework):
        notes.append(say("curriculum.unknown", count=len(unknown), codes=", ".join(unknown)))
    notes.append(say("curriculum.note"))
    blocks = [table, *small([line(" ".join(notes)), *attribution.attributions(known)])]
    return section(say("curriculum.title"), blocks if cited else [], "curriculum")


def achievement_standards(edition: Edition) -> list[Block]:
    """The imported ones of its codes' bands: only those of the lesson's year, if there are any."""
    found = {
        (cited.framework.name, standard): (cited.framework, standard)
        for cited in edition.citations
        for standard in cited.standards
        if cited.framework
    }
    year = str(edition.lesson.year or "")
    found = {key: pair for key, pair in found.items() if may_meet(key[1].years, year)} or found
    blocks: list[Block] = []
    for _, each in found.values():
        band = ", ".join(filter(None, [each.subject, attribution.band_label(each.years)]))
        paragraphs = [Paragraph(attribution.wording(text)) for text in each.wording.splitlines()]
        blocks.append(Callout("quote", paragraphs, say("curriculum.standard", band=band)))
    return [*blocks, *small(attribution.attributions(found.values()))]


def criteria_titles(cited: Citation, edition: Edition) -> list[str]:
    criteria = edition.lesson.rubric.criteria if edition.lesson.rubric else {}
    named = dict.fromkeys(cited.link.criteria)
    return [str(criteria[name].title) for name in named if name in criteria]


def small(lines: Iterable[Line]) -> list[Block]:
    return [Paragraph(each, "small") for each in lines]


def stacked(*lines: Line) -> Line:
    return [piece for each in lines if each for piece in (Span("\n"), *each)][1:]


def _code(cited: Citation) -> Line:
    below = attribution.band_label(cited.statement.years) if cited.framework else ""
    own = "" if cited.framework else cited.link.framework or ""
    return stacked(line(cited.statement.code), line(below or own))


def _asks(cited: Citation, edition: Edition) -> Line:
    own = edition.prose.line(cited.link.summary)  # Read even if unused, so its faults are found.
    if cited.statement.wording:
        return attribution.quoted(cited.statement.wording)
    ours = cited.framework.summary(cited.statement.code) if cited.framework else ""
    return attribution.summarised(own or line(ours))


def _evidence(cited: Citation, edition: Edition) -> Line:
    titles, date = criteria_titles(cited, edition), cited.link.checked
    criteria = say("curriculum.criteria", count=len(titles), titles="; ".join(titles))
    return stacked(
        edition.prose.line(cited.link.evidence),
        line(criteria if titles else ""),
        line(say("curriculum.checked", date=date) if date else ""),
    )
