"""Runs Typst on the files that it is given, and on no others."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

from lessonpress.resources import FONTS
from lessonpress.theme import current

_FIGURE = b'#set page(width: auto, height: auto, margin: 0pt)\n#image("figure.svg")'


class TypesettingError(Exception):
    def __init__(self, message: str, diagnostic: str) -> None:
        super().__init__(message)
        self.message = message
        self.trace = [(file, int(n)) for file, n in re.findall(r"([\w-]+\.typ):(\d+)", diagnostic)]
        """The files and lines that led to it, innermost first."""


def typeset(files: Mapping[str, bytes], fonts: Mapping[Path, str]) -> tuple[bytes, list[Any]]:
    """The PDF of `main.typ`, and the value of each piece of metadata that it labels `<fact>`."""
    with _compiler(files, fonts) as compiler:
        pdf = compiler.compile(pdf_standards="ua-1")
        return pdf, json.loads(compiler.query("<fact>", field="value"))


def svg_as_png(svg: str) -> bytes:
    with _compiler({"main.typ": _FIGURE, "figure.svg": svg.encode()}, current().fonts) as compiler:
        return cast(bytes, compiler.compile(format="png", ppi=260))


def forget_working() -> None:
    """Typst holds its working for ten compilations, and one lesson's is no use to the next."""
    if _fonts.cache_info().currsize:
        with _compiler({"main.typ": b""}, {}) as compiler:
            for _ in range(10):
                compiler.compile(format="svg")


@contextmanager
def _compiler(files: Mapping[str, bytes], fonts: Mapping[Path, str]) -> Iterator[Any]:
    import typst

    with TemporaryDirectory() as folder:  # Typst can read only what is put here.
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        loaded = _fonts(frozenset(path.parent for path in fonts), tuple(fonts.values()))
        try:
            yield typst.Compiler(Path(folder, "main.typ"), root=Path(folder), font_paths=loaded)
        except typst.TypstError as error:
            raise TypesettingError(error.message.replace(folder, ""), error.diagnostic) from None


@cache
def _fonts(folders: frozenset[Path], _digests: tuple[str, ...]) -> Any:
    """The system's fonts are ignored, so that every machine makes the same pages."""
    import typst

    return typst.Fonts(include_system_fonts=False, font_paths=[FONTS, *folders])
