"""A Document as slides, with their titles and notes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from lessonpress.cache import Cache
from lessonpress.document.blocks import (
    Block,
    Blocks,
    Callout,
    Document,
    Figure,
    Paragraph,
    Section,
    Table,
    line,
)
from lessonpress.kernel.scene import Scene
from lessonpress.theme import say
from lessonpress.writers.office import pixels_of
from lessonpress.writers.pptx import layouts
from lessonpress.writers.pptx.flow import Page, awkwardness, pages_of
from lessonpress.writers.pptx.layouts import Layout
from lessonpress.writers.pptx.pieces import Sizes, pieces_of
from lessonpress.writers.pptx.runs import Run, Runs, runs_of, text_of
from lessonpress.writers.pptx.shapes import (
    Shape,
    TextShape,
    fitted,
    paired,
    pictured,
    shortened,
    stacked,
)

_SIZES = {Sizes(24, 20, 20, 20): 1.0, Sizes(22, 18, 18, 18): 1.3, Sizes(22, 18, 16, 16): 2.1}
"""How many slides in the largest type are as bad as one slide in each."""


@dataclass(frozen=True)
class Slide:
    layout: Layout
    shapes: Sequence[Shape]
    notes: Sequence[Runs]


@dataclass(frozen=True)
class _Draft:
    heading: Sequence[Shape]
    page: Page
    notes: Sequence[Runs]


def slides_of(document: Document, cache: Cache) -> Iterator[Slide]:
    yield _cover(document)
    footer = footer_of(document)
    drafts = [draft for section in _sections(document) for draft in _drafts(section)]
    # The steps of a run share one scale, though their legends differ in height.
    for _, grouped in groupby(drafts, _axes):
        steps = [(d, d.page.figure and pixels_of(d.page.figure.picture, cache)) for d in grouped]
        tallest = max(pixels.height if pixels else 0 for _, pixels in steps)
        for draft, pixels in steps:
            page, shapes = draft.page, [*draft.heading]
            if page.strips:
                shapes += stacked(
                    page.strips, page.layout["Content"] if page.figure else layouts.BODY
                )
            if page.second and pixels:
                second = pixels_of(page.second.picture, cache)
                shapes += paired(pixels, second, tallest, page.layout)
            elif page.figure and pixels:
                shapes += pictured(page.figure, pixels, tallest, page.layout)
            yield Slide(page.layout, [*shapes, footer], draft.notes)


def _axes(draft: _Draft) -> object:
    shown = draft.page.figure and draft.page.figure.picture
    return (shown.x, shown.y) if isinstance(shown, Scene) else shown


def footer_of(document: Document) -> TextShape:
    imprint = document.imprint
    text = _joined(" · ", imprint.school or imprint.course, imprint.footer, _version(document))
    return fitted(runs_of(line(text)), layouts.FOOTER)


def _version(document: Document) -> str:
    return document.stamp and say("page.version", stamp=document.stamp)


def _joined(between: str, *texts: str) -> str:
    return between.join(filter(None, texts))


def _cover(document: Document) -> Slide:
    imprint = document.imprint
    texts = {
        layouts.LESSON: document.title,
        layouts.COURSE: imprint.course,
        layouts.FACTS: _joined("\n", " · ".join(document.facts), imprint.school),
        layouts.CREDIT: _joined(
            "\n", imprint.footer, _joined(" ", imprint.credit, _version(document))
        ),
    }
    shown = {area: runs_of(line(text)) for area, text in texts.items() if text}
    too_long = [runs for area, runs in shown.items() if shortened(runs, area) != runs]
    shapes = [fitted(runs, area) for area, runs in shown.items()]
    return Slide(layouts.COVER, shapes, too_long)


def _sections(document: Document) -> Iterator[Section]:
    for titled, blocks in groupby(document.blocks, lambda block: isinstance(block, Section)):
        group = [*blocks]
        yield from (each for each in group if isinstance(each, Section))
        if not titled:
            yield Section(line(document.title), group)


def _drafts(section: Section) -> Iterator[_Draft]:
    before, _, after = say("slides.continued", title="\0").partition("\0")
    whole, aside = runs_of(section.title), runs_of(line(section.aside))
    title = shortened(whole, layouts.TITLE, before + after)
    stage = [fitted(aside, layouts.STAGE)] if aside else []
    blocks: list[Block] = [block for block in section.blocks if not _is_notes(block)]
    if title != whole:
        blocks.insert(0, Paragraph(section.title))
    notes = [*_notes([b for b in section.blocks if _is_notes(b)])]
    if shortened(aside, layouts.STAGE) != aside:
        notes.insert(0, aside)
    for index, page in enumerate(_pages(blocks)):
        heading = [Run(before), *title, Run(after)] if index else title
        yield _Draft([fitted(heading, layouts.TITLE), *stage], page, notes)


def _is_notes(block: Block) -> bool:
    return isinstance(block, Callout) and block.role == "notes"


def _pages(blocks: Blocks) -> list[Page]:
    best, least = [Page(layouts.TITLE_ONLY, [])], math.inf
    for sizes, weight in _SIZES.items():
        if weight < least and (pages := [*pages_of(pieces_of(blocks, sizes), sizes)]):
            cost = weight * sum(map(awkwardness, pages))
            best, least = (pages, cost) if cost < least else (best, least)
    return best


def _notes(blocks: Blocks) -> Iterator[Runs]:
    """A presenter's screen shows only text, so tables and figures are put into words."""
    for piece in pieces_of(blocks, next(iter(_SIZES))):
        if isinstance(piece, Table):
            yield from _in_words(piece)
        elif isinstance(piece, Figure):
            told = [*piece.caption, *line(" " * bool(piece.caption) + piece.picture.description)]
            yield runs_of(told)
        else:
            marker = f"{piece.number}." if piece.number else piece.bullet
            yield [Run(marker and f"{marker} "), *piece.runs]


def _in_words(table: Table) -> Iterator[Runs]:
    for row in table.rows or [[()] * len(table.header)]:
        runs: list[Run] = []
        for heading, cell in zip(table.header, row, strict=True):
            name = text_of(runs_of(heading))
            runs += [
                Run(" | " * bool(runs)),
                Run(name and f"{name}: ", italic=True),
                *runs_of(cell),
            ]
        yield runs
