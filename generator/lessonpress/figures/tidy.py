"""Makes matplotlib's SVG fit to sit inside a page, beside others of its kind."""

import re
from html import escape

from lessonpress.theme import tokens

_TYPE = 9.5
_SIZE = re.compile(r'width="[^"]*" height="[^"]*" viewBox="[^"]*"')
_UNWANTED = re.compile(r"(?<=>)\s+(?=<)|(?<=>)\s+$")
_SHAPE = re.compile(r"<path [^>]*>")
_SHORTER = [
    (re.compile(pattern), shorter)
    for pattern, shorter in (
        (r"(?<=\d\.\d\d)\d+", ""),
        (r"\s+(?=[MLCz\"])|(?<=[MLC:;]) ", ""),
        (r"([\d.]+) ([\d.]+)L\1 ([\d.]+)(?=[M\"])", r"\1 \2V\3"),  # Most lines are the grid's.
        (r"([\d.]+) ([\d.]+)L([\d.]+) \2(?=[M\"])", r"\1 \2H\3"),
    )
]


def tidy(svg: str) -> str:
    """No style sheet, which would reach the whole page, and one font named once.

    It is hidden from screen readers, which get the scene's description instead.
    """
    head, _, body = svg.partition("</defs>")
    body = _SHAPE.sub(_shortened, _UNWANTED.sub("", body))
    font, ink = escape(tokens()["fonts"]["css"]), escape(tokens()["colours"]["ink"])
    return (
        f'<svg {_SIZE.findall(head)[0]} xmlns="http://www.w3.org/2000/svg" aria-hidden="true"'
        f' font-family="{font}" font-size="{_TYPE}" text-anchor="middle" fill="{ink}"'
        f' stroke-linejoin="round">{body}'
    )


def _shortened(shape: re.Match[str]) -> str:
    text = shape[0]
    for pattern, shorter in _SHORTER:
        text = pattern.sub(shorter, text)
    return text
