"""Makes matplotlib's SVG fit to sit inside a page, beside others of its kind."""

import re
from html import escape

from lessonpress.theme import tokens

_TYPE = 9.5
_SIZE = re.compile(r'width="[^"]*" height="[^"]*" viewBox="[^"]*"')
_SHAPE = re.compile(r"<path [^>]*>")
_SHORTER = {" \n": "", "\n": "", "M ": "M", "L ": "L", "C ": "C", ": ": ":", "; ": ";"}
_STRAIGHT = re.compile(r"M([\d.]+) ([\d.]+)L(?:\1 ([\d.]+)|([\d.]+) \2)(?=[M\"])")
"""An upright or a level line, as the grid's are."""


def tidy(svg: str) -> str:
    """No style sheet, which would reach the whole page, and one font named once.

    It is hidden from screen readers, which get the scene's description instead.
    """
    head, _, body = svg.partition("</defs>")
    body = _SHAPE.sub(_shortened, re.sub(r">\s+<", "><", body.strip()))
    font, ink = escape(tokens()["fonts"]["css"]), escape(tokens()["colours"]["ink"])
    return (
        f'<svg {_SIZE.findall(head)[0]} xmlns="http://www.w3.org/2000/svg" aria-hidden="true"'
        f' font-family="{font}" font-size="{_TYPE}" text-anchor="middle" fill="{ink}"'
        f' stroke-linejoin="round">{body}'
    )


def _shortened(shape: re.Match[str]) -> str:
    text = shape[0]
    for spaced, shorter in _SHORTER.items():
        text = text.replace(spaced, shorter)
    return _STRAIGHT.sub(_by_one_number, text)


def _by_one_number(line: re.Match[str]) -> str:
    x, y, up_to, across_to = line.groups()
    return f"M{x} {y}V{up_to}" if up_to else f"M{x} {y}H{across_to}"
