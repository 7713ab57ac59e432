"""Maths as a line of text, for the programs that cannot show an equation, and its height."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lessonpress.document.blocks import MathsNode

_SPACED = set("=+−-×÷±∓·⋅<>≤≥≠≈≡∝→←⇒⇔∈\N{UNION}∩")
_ACCENTS = {"¯": "\u0304", "―": "\u0304", "‾": "\u0304", "^": "\u0302", "~": "\u0303"}
_ACCENTS |= {"→": "\u20d7", "˙": "\u0307", "¨": "\u0308"}
_SCRIPTS = {"msub": "_", "munder": "_", "msup": "^", "mover": "^"}
_SCRIPTS |= {"msubsup": "_^", "munderover": "_^"}


class Symbol(NamedTuple):
    text: str
    italic: bool = False
    script: str = ""
    """`^` if it is raised and `_` if it is lowered."""


def linear(node: MathsNode, script: str = "") -> Iterator[Symbol]:
    parts = node.children
    if node.tag == "mover" and parts[1].text in _ACCENTS:
        accent = _ACCENTS[parts[1].text]
        for symbol in linear(parts[0], script):
            yield symbol._replace(text="".join(char + accent for char in symbol.text))
    elif node.tag in ("mover", "munder") and parts[1].text in ("⏞", "⏟"):
        yield from _as_one(parts[:1], script)
    elif node.tag in _SCRIPTS:
        yield from _as_one(parts[:1], script) if _is_open(parts[0]) else linear(parts[0], script)
        for sign, part in zip(_SCRIPTS[node.tag], parts[1:], strict=True):
            nested = [Symbol(sign, script=script), *_as_one([part], script)] if script else None
            yield from nested or linear(part, sign)
        if parts[0].text in ("∑", "∏", "∫", "lim", "log"):
            yield Symbol(" ", script=script)
    elif node.tag == "mfrac":
        bar = Symbol(", " if "linethickness" in node.attributes else "/", script=script)
        yield from (*_as_one(parts[:1], script), bar, *_as_one(parts[1:], script))
    elif node.tag in ("msqrt", "mroot"):
        inside, degree = (parts[:1], parts[1:]) if node.tag == "mroot" else (parts, ())
        yield from _row(degree, "^")
        yield from (Symbol("√", script=script), *_as_one(inside, script))
    elif node.tag in ("mtable", "mtr"):
        aligned = any(cell.attributes.get("columnalign") == "right" for cell in _cells(node))
        between = {"mtable": ("; ", "\n"), "mtr": (", ", "")}[node.tag][aligned]
        for index, part in enumerate(parts):
            yield from (*[Symbol(between, script=script)][:index], *linear(part, script))
    elif parts:
        yield from _row(parts, script)
    elif text := " " if node.tag == "mspace" else node.text:
        italic = node.tag == "mi" and len(text) == 1 and "mathvariant" not in node.attributes
        yield Symbol(text, italic and text.isalpha(), script)


def lines_tall(node: MathsNode) -> float:
    """As an equation, with its fractions and limits stacked."""
    parts = [lines_tall(child) for child in node.children] or [1.0]
    if node.tag in ("mfrac", "mtable"):
        return sum(parts) + 0.1 * len(parts)
    if node.tag in _SCRIPTS:
        stacked = node.children[0].text in ("∑", "∏", "∫", "lim")
        return parts[0] + (0.8 if stacked else 0.15) * sum(parts[1:])
    return max(parts) + 0.2 * (node.tag in ("msqrt", "mroot"))


def _is_open(node: MathsNode) -> bool:
    """On one line, it would seem to take in whatever comes next."""
    if node.tag == "mrow" and len(node.children) == 1:
        return _is_open(node.children[0])
    return node.tag in ("mfrac", "msqrt", "mroot")


def _cells(node: MathsNode) -> Sequence[MathsNode]:
    return node.children if node.tag == "mtr" else [c for r in node.children for c in r.children]


def _row(nodes: Sequence[MathsNode], script: str) -> Iterator[Symbol]:
    after_value = False
    for index, node in enumerate(nodes):
        sign = node.text in _SPACED and node.tag != "mtext"
        symbols = [*linear(node, script)]
        followed = index + 1 < len(nodes) and nodes[index + 1].tag != "mo"
        if sign and not script and (after_value or node.text not in "+−-±"):
            symbols = [Symbol(f" {node.text} ")]
        elif _is_open(node) and (followed or (after_value and node.tag == "mfrac")):
            symbols = [Symbol("(", script=script), *symbols, Symbol(")", script=script)]
        elif node.text == "," or (node.tag == "mi" and len(node.text) > 1 and followed):
            symbols.append(Symbol(" ", script=script))
        yield from symbols
        after_value = not sign and node.text not in ("(", "[", "{", ",")


def _as_one(nodes: Sequence[MathsNode], script: str) -> list[Symbol]:
    """In brackets, unless it is a single number, letter or word."""
    symbols = [*_row(nodes, script)]
    level = [each.text for each in symbols if each.script == script]
    if len(level) == 1 and re.fullmatch(r"[\w.]+", level[0]):
        return symbols
    return [Symbol("(", script=script), *symbols, Symbol(")", script=script)]
