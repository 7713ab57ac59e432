"""The prerequisite map: a column of lessons, with arrows in lanes beside it.

It grows downwards only, so its type is the same size for any number of lessons. It is cut into
pieces that each fit half a page.
"""

import textwrap
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement, tostring

from lessonpress.document.blocks import Image
from lessonpress.sources import digest
from lessonpress.theme import say, tokens

_WIDTH, _TALLEST, _SHARE = 360, 430, 62
_LINE, _GAP, _LANE, _WIDEST_GUTTER = 15, 14, 11, 110


@dataclass(frozen=True)
class Stop:
    """A lesson on the map."""

    number: int
    title: str
    note: str
    after: Sequence[int]


@dataclass(frozen=True)
class _Box:
    stop: Stop
    lines: Sequence[str]
    top: int

    @property
    def bottom(self) -> int:
        return self.top + _LINE * (len(self.lines) + bool(self.stop.note)) + 10


def prerequisite_map(pathways: Sequence[Sequence[Stop]]) -> list[Image]:
    stops = [stop for pathway in pathways for stop in pathway]
    lanes = _lanes(stops)
    count = max(lanes.values(), default=0)
    lane = min(_LANE, _WIDEST_GUTTER / max(count, 1))
    left = round(count * lane + 12) if count else 1
    boxes, top = {}, _GAP
    for pathway in pathways:
        for stop in pathway:
            boxes[stop.number] = _Box(stop, _wrapped(stop.title, _WIDTH - left - 42), top)
            top = boxes[stop.number].bottom + _GAP
        top += _GAP // 2
    arrows = list(_arrows(boxes, {n: left - 9 - lane * at for n, at in lanes.items()}, left))
    return [_image(piece, arrows, left) for piece in _pieces(pathways, boxes)]


def _lanes(stops: Sequence[Stop]) -> dict[int, int]:
    """For each lesson that leads further than the next. Its arrows share one, short ones inmost."""
    reach = {first: s.number for s in stops for first in s.after if s.number > first + 1}
    lanes: dict[int, int] = {}
    for first in sorted(reach, key=lambda each: (reach[each] - each, each)):
        taken = {at for n, at in lanes.items() if n < reach[first] and first < reach[n]}
        lanes[first] = min(set(range(1, len(taken) + 2)) - taken)
    return lanes


def _arrows(
    boxes: Mapping[int, _Box], lanes: Mapping[int, float], left: int
) -> Iterator[tuple[int, int, str, str]]:
    """The top and bottom of each, its line and its head. A bend joins, and a crossing does not."""
    for box in boxes.values():
        for first in (boxes[number] for number in box.stop.after):
            if first.stop.number + 1 == box.stop.number:
                x = left + 17
                head = f"M{x - 4} {box.top - 7}h8l-4 7z"
                yield first.bottom, box.top, f"M{x} {first.bottom}V{box.top - 6}", head
            else:
                x, out, into = round(lanes[first.stop.number]), first.bottom - 7, box.top + 9
                path = f"M{left} {out}H{x + 6}q-6 0-6 6V{into - 6}q0 6 6 6H{left - 6}"
                yield out, into, path, f"M{left - 7} {into - 4}v8l7-4z"


def _pieces(pathways: Sequence[Sequence[Stop]], boxes: Mapping[int, _Box]) -> list[list[_Box]]:
    """A pathway is cut only if it is too tall for a piece of its own."""
    pieces: list[list[_Box]] = []
    for pathway in pathways:
        for stop in pathway:
            last = boxes[(pathway[-1] if stop is pathway[0] else stop).number]
            if not pieces or last.bottom - pieces[-1][0].top > _TALLEST - _GAP:
                pieces.append([])
            pieces[-1].append(boxes[stop.number])
    return pieces


def _image(boxes: Sequence[_Box], arrows: Sequence[tuple[int, int, str, str]], left: int) -> Image:
    colours, top = tokens()["colours"], boxes[0].top - _GAP + 1
    height = boxes[-1].bottom + 1 - top
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 {top} {_WIDTH} {height}")
    svg.attrib |= {"aria-hidden": "true", "font-family": tokens()["fonts"]["css"]}

    def add(tag: str, text: str = "", /, **attributes: object) -> None:
        named = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
        SubElement(svg, tag, named).text = text

    for start, end, path, head in arrows:
        if start < top + height and end > top:
            add("path", d=path, fill="none", stroke=colours["muted"], stroke_width=1.2)
            add("path", d=head, fill=colours["muted"])
    for box in boxes:
        size = {"width": _WIDTH - left - 1, "height": box.bottom - box.top}
        add("rect", x=left, y=box.top, rx=4, fill=colours["tint"], stroke=colours["accent"], **size)
        bold = {"font_size": 13, "font_weight": 600}
        middle = {"x": left + 17, "y": box.top + 17, "text_anchor": "middle"}
        add("text", str(box.stop.number), fill=colours["accent"], **middle, **bold)
        for row, text in enumerate(box.lines):
            y = box.top + 17 + row * _LINE
            add("text", text, x=left + 34, y=y, fill=colours["ink"], **bold)
        if box.stop.note:
            (note,) = _wrapped(box.stop.note, (_WIDTH - left - 42) * 1.15, most=1)
            add("text", note, x=left + 34, y=box.bottom - 8, font_size=11.5, fill=colours["muted"])
    content = tostring(svg, encoding="unicode").encode()
    alt = say("coverage.drawing", first=boxes[0].stop.number, last=boxes[-1].stop.number)
    return Image(content, "svg", _WIDTH, height, digest(content), alt, _SHARE)


def _wrapped(text: str, room: float, most: int = 3) -> list[str]:
    """Widths are guessed, on the generous side, since the reader's fonts may differ."""

    def width(letter: str) -> float:
        if unicodedata.east_asian_width(letter) in "WF":
            return 13
        return 11 if letter in "MWmw" else 8.4 if letter.isupper() or not letter.isascii() else 6.4

    letters = int(room * len(text) / sum(map(width, text)))
    return textwrap.wrap(text, letters, max_lines=most, placeholder="…")
