"""Where lines of Arial will break. PowerPoint shrinks text to fit only when it is edited."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from lessonpress.resources import FONTS
from lessonpress.writers.pptx.runs import Run, Runs

# Hundredths of an em, and the characters of that width.
_REGULAR = {
    19: "'",
    22: "ijl‘’",
    26: "|",
    28: " !,./:;I[\\]ft·\xa0",
    33: "()-`r{}“”",
    35: '"',
    39: "*",
    47: "^",
    50: "Jcksvxyz",
    56: "#$0123456789?L_abdeghnopqu–",
    58: "+<=>~×−",
    61: "FTZ",
    67: "&ABEKPSVXY",
    72: "CDHNRUw",
    78: "GOQ",
    83: "Mm",
    89: "%",
    94: "W",
    100: "…",
    102: "@",
}
_BOLD = {
    24: "'",
    28: " ,./I\\ijl|‘’·\xa0",
    33: "!()-:;[]`ft",
    39: "*r{}",
    47: '"',
    50: "z“”",
    56: "#$0123456789J_aceksvxy–",
    58: "+<=>^~×−",
    61: "?FLTZbdghnopqu",
    67: "EPSVXY",
    72: "&ABCDHKNRU",
    78: "GOQw",
    83: "M",
    89: "%m",
    94: "W",
    98: "@",
    100: "…",
}
_CODE = 0.6
_LEADING = 1.2
_SPARE = 1.01
"""For the rounding above, and for programs that round differently."""
_WORD = re.compile(r"[^ \n]* *\n?")
_FIRST_TALL = "\u0900"
"""Scripts from here on come from other fonts, whose lines are taller."""


class Row(NamedTuple):
    """One line on the screen, between two offsets into the text."""

    start: int
    end: int
    height: float


def wrapped(runs: Runs, size: float, width: float) -> Sequence[Row]:
    return _wrapped(tuple(runs), size, width)


@lru_cache(2048)
def _wrapped(runs: tuple[Run, ...], size: float, width: float) -> Sequence[Row]:
    """The same text is tried in several layouts."""
    text, edges = _edges(runs)
    room, breaks = width / size, [0]
    for word in _WORD.finditer(text) if edges[-1] > room or "\n" in text else ():
        end = word.start() + len(word[0].rstrip(" \n"))
        if edges[end] - edges[breaks[-1]] > room and word.start() > breaks[-1]:
            breaks.append(word.start())
        while edges[end] - edges[breaks[-1]] > room and end > breaks[-1] + 1:
            breaks.append(max(bisect_right(edges, edges[breaks[-1]] + room) - 1, breaks[-1] + 1))
        if word[0].endswith("\n"):
            breaks.append(word.end())
    spans = [*pairwise([*breaks, len(text)])]
    lines = [1.25 if _is_tall(text[start:end]) else 1.0 for start, end in spans]
    at, last = 0, None
    for run in runs:
        if run.equation and run.equation is not last:
            row = bisect_right(breaks, at) - 1
            lines[row] = max(lines[row], 1.1 + run.equation.extra_lines)
        at, last = at + len(run.text), run.equation
    return [Row(*span, tall * size * _LEADING) for span, tall in zip(spans, lines, strict=True)]


def height_of(runs: Runs, size: float, width: float) -> float:
    return sum(row.height for row in wrapped(runs, size, width))


def widest(runs: Runs, size: float) -> tuple[float, float]:
    """The width of the longest word, and of the longest line."""
    text, edges = _edges(tuple(runs))
    word, line = (
        max((edges[each.end()] - edges[each.start()] for each in re.finditer(p, text)), default=0)
        for p in (r"[^ \n]+", r".+")
    )
    return word * size + 1, line * size + 1


def _is_tall(text: str) -> bool:
    return not text.isascii() and any(
        c >= _FIRST_TALL and not "\u1e00" <= c < "\u2300" for c in text
    )


@lru_cache(1024)
def _edges(runs: tuple[Run, ...]) -> tuple[str, list[float]]:
    """The text, and how many ems come before each of its characters."""
    ems: list[float] = []
    for run in runs:
        widths = {char: _em(char, run.bold, run.code) * _scale(run) for char in set(run.text)}
        ems += map(widths.__getitem__, run.text)
    return "".join(run.text for run in runs), [0, *accumulate(ems)]


def _scale(run: Run) -> float:
    return _SPARE * (1.15 if run.equation else 1) * (0.75 if run.script else 1)


@cache
def _em(char: str, bold: bool, code: bool) -> float:
    if code and char.isascii():
        return _CODE
    known = (_BOLD if bold else _REGULAR).items()
    if width := next((width for width, chars in known if char in chars), 0):
        return max(width / 100, _CODE * code)
    if char == "\n" or unicodedata.combining(char):
        return 0
    if unicodedata.east_asian_width(char) in "WF":
        return 1.3 if unicodedata.category(char) == "So" else 1.05
    return max(_other_widths().get(ord(char), 1) * (1.25 if bold else 1.15), _CODE * code)


@cache
def _other_widths() -> dict[int, float]:
    """From DejaVu Sans, which is wider than Arial and most fonts that stand in for it."""
    from fontTools.ttLib import TTFont

    with TTFont(FONTS / "DejaVuSans.ttf") as font:
        metrics, em = font["hmtx"], font["head"].unitsPerEm
        return {code: metrics[name][0] / em for code, name in font.getBestCmap().items()}
