"""Finds characters that no font can print, before they become empty boxes in a PDF."""

import io
import unicodedata
from functools import lru_cache

from lessonpress.cache import Cache
from lessonpress.problems import Report
from lessonpress.resources import FONTS
from lessonpress.sources import Sources, digest
from lessonpress.spec.part import texts_in


def check_glyphs(value: object, sources: Sources, cache: Cache, report: Report) -> None:
    """Looks through every Text in `value`."""
    own_fonts = {name: sources.read(name) for name in sources.font_files}
    texts = [text for text in texts_in(value) if not (text.isascii() and _visible(text))]
    if not texts:
        return
    key = ("glyphs", [digest(font) for font in own_fonts.values()])
    printable = cache.get(key, lambda: _printable(own_fonts, sources, report))
    for text in texts:
        for character in set(text) - printable - set("\n\t"):
            if unicodedata.category(character) != "Cf" and character != "\ufe0f":
                name = unicodedata.name(character, "a control character").lower()
                fact = f"no font can print U+{ord(character):04X} ({name})"
                hint = "Remove it, or put a .ttf or .otf that has it in the course's fonts folder."
                report.error(text.place_of(character), fact, hint)


def _visible(text: str) -> bool:
    return text.replace("\n", "").isprintable()


def _printable(own_fonts: dict[str, bytes], sources: Sources, report: Report) -> frozenset[str]:
    from fontTools.ttLib import TTLibError

    codes: set[int] = set()
    for path in (FONTS / "SourceSans3-Regular.ttf", FONTS / "DejaVuSans.ttf"):
        codes.update(_codes_in(path.read_bytes()))
    for name, font in own_fonts.items():
        try:
            codes.update(_codes_in(font))
        except (TTLibError, KeyError):
            report.warn(sources.place(name), "this is not a font file", "Replace or remove it.")
    return frozenset(map(chr, codes))


@lru_cache(16)
def _codes_in(font: bytes) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    return frozenset(TTFont(io.BytesIO(font)).getBestCmap() or ())
