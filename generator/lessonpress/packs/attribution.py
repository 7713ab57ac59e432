"""Imported wording as a quotation, and the credit that goes with it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from lessonpress.curricula.bands import read_band, short_band
from lessonpress.curricula.framework import Framework, Source, Statement
from lessonpress.document.blocks import Line, Maths, Span, line
from lessonpress.document.maths import read_maths
from lessonpress.kernel.words import listed
from lessonpress.theme import say

Shown = Iterable[tuple[Framework, Statement]]


def wording(text: str) -> Line:
    """It is only ever text, but for maths between \\( and \\), as ACARA writes it."""
    pieces: list[Span | Maths] = []
    for index, piece in enumerate(re.split(r"(\\\(.{1,200}?\\\))", text)):
        with suppress(ValueError):
            if index % 2:
                pieces.append(read_maths(piece[2:-2]))
                continue
        pieces += line(piece)
    return pieces


def quoted(text: str) -> Line:
    return [Span("“"), *wording(text), Span("”")] if text else []


def summarised(summary: Line) -> Line:
    return [Span(f"{say('curriculum.summary')} ", italic=True), *summary] if summary else []


def band_label(years: str) -> str:
    band = read_band(years)
    if not band:
        return years
    first, _, last = short_band(years).partition("-")
    if band.last == 0:
        return say("curriculum.foundation" if first == "F" else "curriculum.kindergarten")
    return say("lesson.years", count=2 if last else 1, first=first, last=last or first)


def attributions(shown: Shown) -> list[Line]:
    """One for each file that is quoted, and a word on any codes that are not official."""
    groups: dict[tuple[str, str], tuple[Framework, list[Statement]]] = {}
    unofficial: dict[str, Line] = {}
    for framework, each in shown:
        if each.wording:
            groups.setdefault((framework.name, each.source), (framework, []))[1].append(each)
        if framework.catalogue and not framework.catalogue.official_codes and each.code:
            unofficial[framework.name] = line(say("curriculum.unofficial", title=framework.title))
    return [*(_attribution(*each) for each in groups.values()), *unofficial.values()]


def _attribution(framework: Framework, statements: list[Statement]) -> Line:
    file, catalogue = statements[0].source, framework.catalogue
    source = framework.imported.sources.get(file, Source())
    text = " ".join(_sentences(framework, source, statements))
    link = source.link or (catalogue.owner.link if catalogue else "")
    return [Span(f"{text} "), *line(link, link=link)] if link else line(text)


def _sentences(framework: Framework, source: Source, statements: list[Statement]) -> Iterator[str]:
    """A file that names no source is never passed off as the authority's own text."""
    file, catalogue, title = statements[0].source, framework.catalogue, framework.title
    yield say("attribution.imported" if file else "attribution.typed", title=title, file=file)
    if source.attribution:
        yield say("attribution.source", attribution=source.attribution.rstrip("."))
    elif file:
        yield say("attribution.no_source")
    if source.licence:
        yield say("attribution.licence", licence=source.licence.rstrip("."))
    if catalogue and not (source.attribution and source.licence):
        yield say("attribution.owner", **catalogue.owner._asdict())
    elif file and not source.licence:
        yield say("attribution.no_licence")
    edited = dict.fromkeys(s.code or band_label(s.years) for s in statements if s.edited)
    if file:
        yield say("attribution.modified" if edited else "attribution.intact", codes=listed(edited))
    if catalogue:
        yield say("attribution.not_endorsed_by", authority=catalogue.authority)
    else:
        yield say("attribution.not_endorsed")
