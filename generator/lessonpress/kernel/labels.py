"""Finds room for the labels of a scene's dots."""

import math
from dataclasses import replace
from itertools import chain

from lessonpress.kernel.axes import LETTER, LINE, XY
from lessonpress.kernel.scene import Dots, Scene

_Box = tuple[float, float, float, float]
_POINT_CORNERS = ((1, -1), (1, 1), (-1, -1), (-1, 1))
_CENTRE_CORNERS = ((-1, 1), (1, 1), (-1, -1), (1, -1))
_OVERHANG = 14
_HEAVY = ("bold", "trail")
"""The lines that a label keeps off, if it has a corner that they miss."""
_MOST_PIECES = 200


def with_labels_placed(scene: Scene) -> Scene:
    """A point's label is left off if it would print over another. A centre's never is."""
    places = [
        [(scene.x.along(x), scene.y.along(y)) for x, y in dots.at] if _matters(dots) else []
        for dots in scene.dots
    ]
    layers = list(zip(scene.dots, places, strict=True))
    circled = [at for dots, ats in layers if dots.role != "point" for at in ats]
    taken = [(x - 3, y - 3, x + 3, y + 3) for dots, ats in layers if dots.labels for x, y in ats]
    routes = _along_lines(scene) if any(dots.labels for dots in scene.dots) else []
    placed = []
    for dots, ats in layers:
        offsets: list[XY | None] = []
        corners = _POINT_CORNERS if dots.role == "point" else _CENTRE_CORNERS
        for at, label in zip(ats, dots.labels, strict=False):
            gap = 8 if any(math.dist(at, each) < 6 for each in circled) else 5
            options = [(right * gap, above * (gap + 1)) for right, above in corners]
            clear = (each for each in options if _is_clear(_box(at, each, label), taken, scene))
            best = (each for each in options if _is_clear(_box(at, each, label), routes, scene))
            best = (each for each in best if _is_clear(_box(at, each, label), taken, scene))
            offset = next(chain(best, clear), None if dots.role == "point" else options[0])
            offsets.append(offset)
            taken += [_box(at, offset, label)] if offset else []
        placed.append(replace(dots, offsets=offsets))
    return replace(scene, dots=placed)


def _along_lines(scene: Scene) -> list[_Box]:
    boxes = []
    for ends in (each for lines in scene.lines if lines.role in _HEAVY for each in lines.ends):
        (a, b), (c, d) = ((scene.x.along(x), scene.y.along(y)) for x, y in ends)
        count = min(math.ceil(math.dist((a, b), (c, d)) / 4), _MOST_PIECES)
        places = ((a + (c - a) * n / count, b + (d - b) * n / count) for n in range(count))
        boxes += [(x - 1, y - 1, x + 1, y + 1) for x, y in places]
    return boxes


def _matters(dots: Dots) -> bool:
    return bool(dots.labels) or dots.role != "point"


def _box(at: XY, offset: XY, label: str) -> _Box:
    width, middle = LETTER * len(label), at[1] + offset[1]
    left = at[0] + offset[0] - (width if offset[0] < 0 else 0)
    return left, middle - LINE * 0.4, left + width, middle + LINE * 0.4


def _is_clear(box: _Box, taken: list[_Box], scene: Scene) -> bool:
    left, bottom, right, top = box
    if left < -_OVERHANG or right > scene.x.length + _OVERHANG:
        return False
    return not [a for a, b, r, t in taken if left < r and a < right and bottom < t and b < top]
