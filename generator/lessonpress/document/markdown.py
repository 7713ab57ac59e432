"""Markdown as blocks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import Protocol
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode as Node

from lessonpress.document.blocks import (
    Block,
    BulletList,
    Callout,
    Code,
    Figure,
    Formula,
    Line,
    Maths,
    Paragraph,
    Section,
    Span,
    Table,
    line,
)
from lessonpress.document.markdown_rules import parser
from lessonpress.document.markdown_slips import slips
from lessonpress.document.maths import read_maths
from lessonpress.kernel.numbers import CURRENCY, is_currency

_Piece = Span | Maths | Formula | Figure
_NEEDS_BRACKETS = re.compile(r"([-+\d)]|\b(?<!\\)\w|\\times|\\cdot|\\div) *$")
"""What a negative value cannot follow bare, as in 3 - (-2)."""


class Surroundings(Protocol):
    """What a piece of prose needs from the lesson around it."""

    def value(self, expression: str) -> str: ...
    def figure(self, file: str, alt: str, caption: str) -> Figure | None: ...
    def fault(self, fragment: str, fact: str, hint: str) -> None: ...


def to_blocks(text: str, around: Surroundings) -> list[Block]:
    """One line is always a paragraph, so an answer such as `> 5` or `2024.` keeps its meaning."""
    if "\n" not in text:
        return _paragraphs(_checked(text, around, inline=True), around)
    return _blocks(_checked(text, around, inline=False).children, around)


def to_line(text: str, around: Surroundings) -> Line:
    return _line(_checked(text, around, inline=True), around)


def _checked(text: str, around: Surroundings, *, inline: bool) -> Node:
    tree, found = _parsed(str(text), inline)
    for slip in found:
        around.fault(*slip)
    return tree


@lru_cache(4096)
def _parsed(text: str, inline: bool) -> tuple[Node, list[tuple[str, str, str]]]:
    """The same text is read again for each version, and for each mistake."""
    tree = Node(parser().parseInline(text) if inline else parser().parse(text))
    return tree, list(slips(tree, text))


def _blocks(nodes: Sequence[Node], around: Surroundings) -> list[Block]:
    """A heading starts a section that runs to the next heading."""
    outer: list[Block] = []
    current = outer
    for node in nodes:
        if node.type == "heading":
            current = []
            outer.append(Section(_line(node, around) or line(node.markup), current))
        else:
            current.extend(_block(node, around))
    return outer


def _block(node: Node, around: Surroundings) -> Sequence[Block]:
    match node.type:
        case "bullet_list" | "ordered_list":
            start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
            return [BulletList([_blocks(item.children, around) for item in node.children], start)]
        case "blockquote":
            return [Callout("quote", _blocks(node.children, around))]
        case "fence":
            return [Code(node.content.rstrip("\n"))]
        case "math_block":
            return [Formula(maths) for maths in _maths(node.content, around)]
        case "table":
            rows = [row for part in node.children for row in part.children]
            header, *body = ([_line(cell, around) for cell in row.children] for row in rows)
            return [Table(header, body)]
    return _paragraphs(node, around)


def _paragraphs(node: Node, around: Surroundings) -> list[Block]:
    """An image or a displayed formula splits its paragraph."""
    blocks: list[Block] = []
    pieces = _pieces(node, Span(""), around)
    for _, group in groupby(pieces, lambda piece: isinstance(piece, Span | Maths)):
        run = list(group)
        inline = [piece for piece in run if isinstance(piece, Span | Maths)]
        if any(piece.text.strip() for piece in inline):
            blocks.append(Paragraph(inline))
        blocks.extend(piece for piece in run if isinstance(piece, Formula | Figure))
    return blocks


def _line(node: Node, around: Surroundings) -> Line:
    pieces: list[Span | Maths] = []
    for piece in _pieces(node, Span(""), around):
        if isinstance(piece, Figure):
            around.fault("![", "an image cannot go here", "Put it in an 'image' block.")
        else:
            pieces.append(piece.maths if isinstance(piece, Formula) else piece)
    return pieces


def _pieces(parent: Node, style: Span, around: Surroundings) -> Iterator[_Piece]:
    for node in parent.children:
        match node.type:
            case "text" | "text_special" if node.content:
                yield replace(style, text=node.content)
            case "softbreak" | "hardbreak":
                yield replace(style, text=" " if node.type == "softbreak" else "\n")
            case "code_inline":
                yield replace(style, text=node.content, code=True)
            case "value":
                value = around.value(node.content)
                yield replace(style, text=_without_second_symbol(node.previous_sibling, value))
            case "math_inline":
                yield from _maths(node.content, around)
            case "math_inline_double":
                yield from map(Formula, _maths(node.content, around))
            case "image":
                file, caption = unquote(str(node.attrs["src"])), str(node.attrs.get("title", ""))
                yield from filter(None, [around.figure(file, node.content, caption)])
            case _:
                yield from _pieces(node, _styled(node, style, around), around)


def _without_second_symbol(previous: Node | None, value: str) -> str:
    """Money has its own symbol, unless the author has typed one before it."""
    typed = previous and previous.type.startswith("text") and is_currency(previous.content)
    return re.sub(rf"^(−?){CURRENCY}(?=\d)", r"\1", value) if typed else value


def _styled(node: Node, style: Span, around: Surroundings) -> Span:
    if node.type != "link":
        return replace(
            style,
            bold=style.bold or node.type == "strong",
            italic=style.italic or node.type == "em",
        )
    address = str(node.attrs["href"])
    if re.match("https?://.|mailto:.", address, re.IGNORECASE):
        return replace(style, link=address)
    hint = "Use a full address, starting with https://. For plain brackets, write \\[."
    around.fault(address, f"the link to '{address}' would lead nowhere", hint)
    return style


def _maths(latex: str, around: Surroundings) -> list[Maths]:
    if braces := re.search(r"\{\{\s*([A-Za-z_]\w*[.(][^{}]*?)\s*\}\}", latex):
        hint = f"Inside maths, write \\val{{{braces[1]}}}."
        around.fault(braces[0], "{{ }} is not worked out inside maths", hint)
        return []

    def value(found: re.Match[str]) -> str:
        text = around.value(found[1].strip()).replace("\N{MINUS SIGN}", "-")
        before, after = found.string[: found.start()], found.string[found.end() :]
        if text.startswith("-") and (_NEEDS_BRACKETS.search(before) or after.lstrip()[:1] == "^"):
            text = f"({text})"
        if re.fullmatch(r"[\d.,() -]+", text):
            return f"{{{text}}}"
        return "\\text{" + re.sub(r"[\\{}]", "", text) + "}"

    try:
        return [read_maths(re.sub(r"\\val\{([^{}]*)\}", value, latex.strip()))]
    except ValueError as error:
        hint = "Check the LaTeX. If the $ means money, write \\$."
        around.fault(latex, f"this maths cannot be printed: {error}", hint)
        return []
