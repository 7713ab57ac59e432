"""Nested blocks as a flat run of paragraphs, tables and figures, which is all a slide holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import assert_never

from lessonpress.document import blocks as b
from lessonpress.writers.pptx.runs import Run, Runs, runs_of, text_of

DEEPEST = 4
_LONGEST_INTRODUCTION = 240
_LONGEST_CAPTION = 160


@dataclass(frozen=True)
class Sizes:
    body: int
    small: int
    table: int
    code: int


@dataclass(frozen=True)
class Text:
    runs: Runs
    size: int
    gap: int = 12
    """Above it."""
    level: int = 0
    bullet: str = ""
    number: int = 0
    colour: str = ""
    align: str = ""
    panel: object = None
    """Paragraphs with the same one share a tinted box."""
    attached: bool = False
    """It carries on from the piece before, as the items of a list do."""
    introduces: bool = False
    """It stays with the piece after."""
    code: bool = False


Piece = Text | b.Table | b.Figure


def pieces_of(blocks: b.Blocks, sizes: Sizes) -> list[Piece]:
    shown = [(block, made) for block in blocks if (made := [*_pieces(block, sizes)])]
    for (block, made), (following, _) in pairwise(shown):
        opens = isinstance(following, b.Table | b.BulletList | b.Code | b.Formula | b.AnswerSpace)
        if opens and isinstance(block, b.Paragraph) and isinstance(last := made[-1], Text):
            made[-1] = replace(last, introduces=len(text_of(last.runs)) <= _LONGEST_INTRODUCTION)
    return [piece for _, made in shown for piece in made]


def _pieces(block: b.Block, sizes: Sizes) -> Iterator[Piece]:
    match block:
        case b.Paragraph():
            yield from _paragraph(block, sizes)
        case b.Section():
            title = [*block.title, *b.line(block.aside and f" · {block.aside}")]
            yield from (*_heading(title, sizes.body), *pieces_of(block.blocks, sizes))
        case b.BulletList():
            yield from _list(block, sizes)
        case b.Table():
            yield from _heading(block.caption, sizes.small, "tx2")
            yield from [block] if block.header else []
        case b.Figure():
            yield from _figure(block, sizes)
        case b.Formula():
            yield Text(runs_of([block.maths]), sizes.body, align="ctr")
        case b.Code():
            yield from _code(block, sizes)
        case b.Callout():
            yield from _callout(block, sizes)
        case b.Question():
            yield from _question(block, sizes)
        case b.AnswerSpace():
            yield from _options(block, sizes)
        case b.Interactive():
            yield from pieces_of(block.paper or block.screen, sizes)
        case _:
            assert_never(block)


def _heading(line: b.Line, size: int, colour: str = "accent1") -> list[Text]:
    runs = runs_of(line, bold=True)
    return [Text(runs, size, colour=colour, introduces=True)] if runs else []


def _paragraph(block: b.Paragraph, sizes: Sizes) -> list[Text]:
    text = Text(runs_of(block.line), sizes.body)
    if block.role == "small":
        text = replace(text, size=sizes.small, colour="tx2")
    elif block.role == "working":
        text = replace(text, size=sizes.body - 2, gap=6, level=1, attached=True)
    return [text] if text_of(text.runs).strip() else []


def _list(block: b.BulletList, sizes: Sizes) -> Iterator[Piece]:
    for index, item in enumerate(block.items):
        pieces = [_indented(piece) for piece in pieces_of(item, sizes)]
        first = pieces[0] if pieces else None
        if not isinstance(first, Text) or first.level > 1 or first.panel:
            pieces.insert(0, first := Text([Run("\xa0")], sizes.body, level=1, introduces=True))
        if block.start is None:
            first = replace(first, bullet="•")
        elif 0 < block.start < 100 - len(block.items):
            first = replace(first, number=block.start + index)
        else:  # PowerPoint cannot count from 0, and three digits do not fit in the indent.
            first = replace(first, runs=[Run(f"{block.start + index}. "), *first.runs])
        yield from (replace(first, attached=index > 0), *pieces[1:])


def _indented(piece: Piece) -> Piece:
    if not isinstance(piece, Text) or piece.code:
        return piece
    return replace(piece, level=min(piece.level + 1, DEEPEST), attached=True)


def _figure(block: b.Figure, sizes: Sizes) -> Iterator[Piece]:
    caption = runs_of(block.caption)
    if len(text_of(caption)) > _LONGEST_CAPTION or "\n" in text_of(caption):
        yield from (replace(block, caption=()), Text(caption, sizes.small, colour="tx2"))
    else:
        yield block
    if block.table and block.print_table:
        repeated = block.table.caption == block.caption
        yield from _pieces(replace(block.table, caption=()) if repeated else block.table, sizes)


def _code(block: b.Code, sizes: Sizes) -> Iterator[Text]:
    lines, panel = block.text.expandtabs(4).strip("\n").splitlines(), object()
    size = sizes.code if max(map(len, lines), default=0) < 76 else min(sizes.code, 16)
    for above, line in pairwise(["", *lines]):
        runs = [Run(line or " ", code=True)]
        yield Text(runs, size, gap=0, panel=panel, attached=bool(above.strip()), code=True)


def _callout(block: b.Callout, sizes: Sizes) -> Sequence[Piece]:
    colour = "accent2" if block.role == "answer" else "accent1"
    inside = pieces_of(block.blocks, sizes)
    pieces = [*_heading(b.line(block.title), sizes.small, colour), *inside]
    texts = [piece for piece in pieces if isinstance(piece, Text) and not piece.code]
    if len(texts) < len(pieces):  # A table cannot go inside a text box.
        return pieces
    panel = object()
    return [
        replace(text, panel=panel, gap=min(text.gap, 8), attached=index > 0)
        for index, text in enumerate(texts)
    ]


def _question(block: b.Question, sizes: Sizes) -> Iterator[Piece]:
    label = [*b.line(block.label, bold=True), *b.line(block.marks and f" ({block.marks})")]
    match block.blocks:
        case [b.Paragraph(line), *rest]:
            yield from pieces_of([b.Paragraph([*label, b.Span(" "), *line]), *rest], sizes)
        case _:
            yield from (*_heading(label, sizes.body), *pieces_of(block.blocks, sizes))
    yield from pieces_of(block.parts, sizes)


def _options(block: b.AnswerSpace, sizes: Sizes) -> Iterator[Text]:
    for index, option in enumerate(block.options):
        right = index in block.ticked
        text = Text(runs_of(option, bold=right), sizes.body, level=1, attached=index > 0)
        yield replace(text, bullet="✓", colour="accent2") if right else replace(text, bullet="□")
    yield from _paragraph(b.Paragraph(b.line(block.slot), "small"), sizes)
