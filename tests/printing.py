"""Reads where the ink is in a PDF."""

import math
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

MILLIMETRE = 72 / 25.4


class Ink(NamedTuple):
    """Some text in one style, in points from the page's lower left corner."""

    left: float
    bottom: float
    right: float
    top: float
    size: float


def ink_on(page):
    found = []
    for each in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
        (left, bottom, right, top), matrix = each.get_bounds(), each.get_matrix()
        if right > left and top > bottom:
            size = each.get_font_size() * math.hypot(matrix.a, matrix.b)
            found.append(Ink(left, bottom, right, top, size))
    return found


def assert_inside_margins(path):
    for number, page in enumerate(pypdfium2.PdfDocument(path), 1):
        (width, height), ink, where = page.get_size(), ink_on(page), (path, number)
        body = [each for each in ink if each.bottom > 19 * MILLIMETRE]
        assert body, where
        assert min(each.left for each in ink) > 17 * MILLIMETRE, where
        assert max(each.right for each in ink) < width - 17 * MILLIMETRE, where
        assert max(each.top for each in ink) < height - 10 * MILLIMETRE, where
        assert min(each.bottom for each in ink) > 8 * MILLIMETRE, where
        last = min(body, key=lambda each: each.bottom)
        assert last.size < (18.9 if "large" in path.name else 11), ("ends in a heading", where)


def smallest_type(path):
    return min(each.size for page in pypdfium2.PdfDocument(path) for each in ink_on(page))
