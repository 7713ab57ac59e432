"""Documents as a PDF/UA-1 file. They reach Typst as JSON data, so no text is ever Typst code."""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from lessonpress.cache import Cache
from lessonpress.document.blocks import Document, Image, Interactive, Table
from lessonpress.document.downloads import Extent, Written
from lessonpress.figures import scene_svg, size_of
from lessonpress.kernel.scene import Scene
from lessonpress.sources import digest
from lessonpress.theme import current
from lessonpress.writers.table_shape import columns_of, lines_of
from lessonpress.writers.typesetter import typeset

_LARGE_FIGURE = (240.0, 280.0)
"""In points, before it is enlarged from 9.5 pt type to 18 pt."""


def prepare_pdf(documents: Sequence[Document], store: Cache) -> Callable[[], Written]:
    """Draws the figures now. What it returns does the typesetting, and may run in a thread."""
    theme, large = current(), documents[0].layout == "large"
    files = {name: text.encode() for name, text in theme.files("pdf").items()}

    def stored(content: bytes, extension: str) -> str:
        name = f"{digest(content)}.{extension}"
        files[name] = content
        return name

    def as_data(value: Any) -> dict[str, Any]:
        if isinstance(value, Scene):
            svg = scene_svg(value.within(*_LARGE_FIGURE) if large else value, store)
            width, height = size_of(svg)
            sized = {"share": None, "wide": value.x.wide, "width": width, "height": height}
            return {"file": stored(svg.encode(), "svg"), "alt": value.description, **sized}
        if isinstance(value, Image):
            share = 100 if large else value.share
            sized = {"share": share, "wide": True, "shape": value.width / value.height}
            return {
                "file": stored(value.content, value.extension),
                "alt": value.description,
                **sized,
            }
        fields = {"paper": value.paper} if isinstance(value, Interactive) else vars(value)
        if isinstance(value, Table):
            fields = fields | {"columns": columns_of(value), "lines": lines_of(value)}
        return {"type": type(value).__name__, **fields}

    data = {"documents": documents, "tokens": theme.tokens, "words": theme.words["sheet"]}
    files["data.json"] = json.dumps(data, default=as_data).encode()
    key = ("pdf", digest(files["data.json"]))
    return lambda: store.get(key, lambda: _written(*typeset(files, theme.fonts)))


def _written(pdf: bytes, facts: list[dict[str, Any]]) -> Written:
    parts = defaultdict(list)
    for fact in facts:
        parts[fact["part"]].append(fact)
    extents = {
        name: Extent(own[0]["page"], own[-1]["page"], max(each.get("serves", 1) for each in own))
        for name, own in parts.items()
    }
    return Written(pdf, extents)
