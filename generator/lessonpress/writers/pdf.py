"""A Document as a PDF/UA-1 file. It reaches Typst as JSON data, so no text is ever Typst code."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

from lessonpress.cache import Cache
from lessonpress.document.blocks import Document, Image, Interactive, Table
from lessonpress.figures import scene_svg
from lessonpress.kernel.scene import Scene
from lessonpress.resources import FONTS, theme_folder
from lessonpress.sources import digest
from lessonpress.theme import interface_words, tokens
from lessonpress.writers.table_shape import columns_of, lines_of


class TypesettingError(Exception):
    pass


def prepare_pdf(
    document: Document, own_fonts: dict[Path, str], store: Cache
) -> Callable[[], bytes]:
    """Draws the figures now. What it returns does the typesetting, and may run in a thread.

    `own_fonts` are the course's, with their digests.
    """
    files: dict[str, bytes] = {}

    def stored(content: bytes, extension: str) -> str:
        name = f"{digest(content)}.{extension}"
        files[name] = content
        return name

    def as_data(value: Any) -> dict[str, Any]:
        if isinstance(value, Scene):
            svg = stored(scene_svg(value, store).encode(), "svg")
            return {
                "file": svg,
                "alt": value.description,
                "share": None,
                "wide": value.x.wide,
            }
        if isinstance(value, Image):
            file = stored(value.content, value.extension)
            return {"file": file, "alt": value.description, "share": value.share, "wide": True}
        fields = {"paper": value.paper} if isinstance(value, Interactive) else vars(value)
        if isinstance(value, Table):
            fields = fields | {"columns": columns_of(value), "lines": lines_of(value)}
        return {"type": type(value).__name__, **fields}

    data = {"document": document, "tokens": tokens(), "words": interface_words()["sheet"]}
    files["data.json"] = json.dumps(data, default=as_data).encode()
    key = ("pdf", digest(files["data.json"]), sorted(own_fonts.values()))
    return lambda: store.get(key, lambda: _typeset(files, own_fonts))


def _typeset(files: dict[str, bytes], own_fonts: dict[Path, str]) -> bytes:
    import typst

    folders = frozenset(path.parent for path in own_fonts)
    compiler = typst.Compiler(font_paths=_fonts(folders, tuple(own_fonts.values())))
    with TemporaryDirectory() as folder:  # Typst can read only what is put here.
        for name, content in (_layout() | files).items():
            Path(folder, name).write_bytes(content)
        try:
            pdf = compiler.compile(
                Path(folder, "main.typ"), root=Path(folder), pdf_standards="ua-1"
            )
        except typst.TypstError as error:
            raise TypesettingError(error.message) from None
    return cast(bytes, pdf)


@cache
def _fonts(folders: frozenset[Path], _digests: tuple[str, ...]) -> Any:
    """The system's fonts are ignored, so that every machine makes the same pages."""
    import typst

    return typst.Fonts(include_system_fonts=False, font_paths=[FONTS, *folders])


@cache
def _layout() -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in (theme_folder() / "pdf").glob("*.typ")}
