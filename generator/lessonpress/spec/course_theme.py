"""The theme as a course changes it: its colour, its fonts, and the files in its `theme/`."""

import colorsys
import re

from lessonpress.kernel.words import suggest
from lessonpress.problems import Report
from lessonpress.sources import Sources, digest
from lessonpress.spec.course import Course
from lessonpress.spec.course_words import read_words
from lessonpress.spec.located import Text, decode, text_at
from lessonpress.theme import Theme, default_files, default_theme, replaceable_files

_RGB = tuple[float, ...]
_LEAST_CONTRAST = 4.5
_TEXT = (".toml", ".html", ".css", ".typ")
_BLOCK = re.compile(r"\{%-? *block +(\w+)")


def load_theme(sources: Sources, course: Course, report: Report) -> Theme:
    default, own = default_theme(), {}
    for file in sources.theme_files:
        name = file.removeprefix("theme/")
        if name in replaceable_files() or (name.startswith("styles/") and name.endswith(".css")):
            with report.catching():
                own[name] = decode(sources.read(file), sources.place(file))
                _check_blocks(text_at(own[name], sources.place(file)), report)
        else:
            fact = f"the theme has no '{name}' for this file to replace"
            hint = "A theme holds only words, styles, templates and PDF layout."
            hint = suggest(name, replaceable_files()) if name.endswith(_TEXT) else hint
            report.error(sources.place(file), fact, hint)
    words = read_words(own.pop("words.toml", ""), sources.place("theme/words.toml"), report)
    tokens = default.tokens
    if course.school and course.school.colour:
        tokens = tokens | {"colours": tokens["colours"] | _shades(course.school.colour)}
    fonts = {sources.root / name: digest(sources.read(name)) for name in sources.font_files}
    return Theme(tokens, words, own, sources.root / "theme", fonts)


def _check_blocks(template: Text, report: Report) -> None:
    """Jinja ignores a block that the template being extended does not have."""
    known = sorted(set(_BLOCK.findall("".join(default_files("templates").values()))))
    for found in _BLOCK.finditer(template) if re.search(r"\{%-? *extends", template) else ():
        if found[1] not in known:
            fact = f"the default theme has no block '{found[1]}'"
            report.error(template.place_of(found[0]), fact, suggest(found[1], known))


def _shades(colour: str) -> dict[str, str]:
    """The accent colours text, so a pale one is darkened until it can be read on its tint."""
    digits = colour.removeprefix("#")
    digits = digits if len(digits) == 6 else "".join(each * 2 for each in digits)
    accent: _RGB = tuple(each / 255 for each in bytes.fromhex(digits))
    tint = tuple(0.93 + 0.07 * each for each in accent)
    hue, lightness, saturation = colorsys.rgb_to_hls(*accent)
    while _luminance(tint) + 0.05 < (_LEAST_CONTRAST + 0.1) * (_luminance(accent) + 0.05):
        lightness -= 0.01
        accent = colorsys.hls_to_rgb(hue, lightness, saturation)
    return {"accent": _hex(accent), "tint": _hex(tint)}


def _luminance(colour: _RGB) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _hex(colour: _RGB) -> str:
    return "#" + bytes(round(each * 255) for each in colour).hex()
