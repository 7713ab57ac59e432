"""Paragraphs and runs, which say only what their style does not."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from lessonpress.document.blocks import Line, Maths, Span
from lessonpress.writers.docx.markup import Element, W, properties, w
from lessonpress.writers.docx.package import WordPackage
from lessonpress.writers.docx.style_parts import style_id
from lessonpress.writers.docx.styles import PARAGRAPHS, STEP
from lessonpress.writers.equations import equation
from lessonpress.writers.office import legal

_KEPT = {style_id(name) for name, style in PARAGRAPHS.items() if style.keep}
_SCHEME = re.compile(r"[a-z][a-z\d+.-]*:", re.IGNORECASE)
_EMPHASIS = {(True, False): "Strong", (False, True): "Emphasis", (True, True): "Strong Emphasis"}
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


@dataclass(frozen=True)
class Place:
    """Where blocks are being set: on the page, or in a cell."""

    width: int
    indent: int = 0
    text: str = "Body Text"
    """The style of an ordinary paragraph here."""
    level: int = 1
    """Of a heading here."""
    lists: int = 0
    """How many lists it is within."""

    @property
    def room(self) -> int:
        return self.width - self.indent

    def indented(self, text: str) -> "Place":
        step = STEP if self.room > 6 * STEP else 0
        return replace(self, indent=self.indent + step, text=text)


def paragraph(style: str, *content: Element, left: int | None = None) -> Element:
    own = PARAGRAPHS[style]
    moved = None if left in (None, own.left or 0) else {"left": left}
    return w("p", properties("pPr", pStyle=style_id(style), ind=moved), *content)


def keep_with_next(made: Element, keep: bool = True) -> None:
    """For a paragraph, or for every paragraph of a row."""
    for formats in made.iter(W + "pPr"):
        if (earlier := formats.find(W + "keepNext")) is not None:
            formats.remove(earlier)
        if keep != (formats[0].get(W + "val") in _KEPT):
            formats.insert(1, w("keepNext", val=int(keep)))


def is_kept(row: Element) -> bool:
    """Word goes by the first paragraph of a row."""
    formats = next(row.iter(W + "pPr"))
    own = formats.find(W + "keepNext")
    return formats[0].get(W + "val") in _KEPT if own is None else bool(int(own.get(W + "val")))


def run(text: str, style: str = "", **look: object) -> Element:
    made = w("r")
    if style:
        made.append(properties("rPr", rStyle=style_id(style), **look))
    for piece in filter(None, re.split(r"([\t\n])", legal(text).replace("\r", ""))):
        made.append(w({"\t": "tab", "\n": "br"}.get(piece, "t")))
        if piece not in ("\t", "\n"):
            made[-1].text = piece
            made[-1].set(_SPACE, "preserve")
    return made


def runs(line: Line, package: WordPackage) -> Iterable[Element]:
    for piece in line:
        yield equation(piece) if isinstance(piece, Maths) else _span(piece, package)
    if len(line) == 1 and isinstance(line[0], Maths):
        yield run("\u200b")  # Word centres an equation that has a paragraph to itself.


def _span(span: Span, package: WordPackage) -> Element:
    # Links between pages have nowhere to go from a file.
    linked = _SCHEME.match(span.link)
    if not (span.code or linked):
        return run(span.text, _EMPHASIS.get((span.bold, span.italic), ""))
    made = run(span.text, "Inline Code" if span.code else "Hyperlink", b=span.bold, i=span.italic)
    return package.link(span.link, made) if linked else made
