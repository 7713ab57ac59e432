"""Finds characters that no font can print, before they become empty boxes in a PDF."""

import io
import unicodedata
from collections.abc import Iterator

from lessonpress.cache import Cache
from lessonpress.problems import Report
from lessonpress.resources import FONTS
from lessonpress.sources import Sources, digest
from lessonpress.spec.located import Text
from lessonpress.spec.part import Part


def check_glyphs(value: object, sources: Sources, cache: Cache, report: Report) -> None:
    """Looks through every Text in `value`."""
    own_fonts = {name: sources.read(name) for name in sources.font_files}
    texts = [text for text in _texts(value) if not (text.isascii() and _visible(text))]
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


def _texts(value: object) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    elif isinstance(value, Part):
        yield from _texts(list(vars(value).values()))
    elif isinstance(value, dict):
        yield from _texts([*value, *value.values()])
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item)


def _printable(own_fonts: dict[str, bytes], sources: Sources, report: Report) -> frozenset[str]:
    from fontTools.ttLib import TTFont, TTLibError

    codes: set[int] = set()
    for path in (FONTS / "SourceSans3-Regular.ttf", FONTS / "DejaVuSans.ttf"):
        codes.update(TTFont(io.BytesIO(path.read_bytes())).getBestCmap())
    for name, font in own_fonts.items():
        try:
            codes.update(TTFont(io.BytesIO(font)).getBestCmap() or ())
        except (TTLibError, KeyError):
            report.warn(sources.place(name), "this is not a font file", "Replace or remove it.")
    return frozenset(map(chr, codes))
