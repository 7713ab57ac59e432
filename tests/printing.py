"""Reads where the ink is in a PDF."""

import pdfplumber

MILLIMETRE = 72 / 25.4


def letters_on(page):
    return [each for each in page.chars if each["text"].strip("\u200b ")]


def assert_inside_margins(path):
    large = "large" in path.name
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            letters, where = letters_on(page), (path, page)
            body = [each for each in letters if each["bottom"] < page.height - 19 * MILLIMETRE]
            assert body, where
            assert min(each["x0"] for each in letters) > 17 * MILLIMETRE, where
            assert max(each["x1"] for each in letters) < page.width - 17 * MILLIMETRE, where
            assert min(each["top"] for each in letters) > 10 * MILLIMETRE, where
            assert max(each["bottom"] for each in letters) < page.height - 8 * MILLIMETRE, where
            last = max(body, key=lambda each: each["bottom"])
            assert last["size"] < (18.9 if large else 11), ("a heading ends the page", where)


def smallest_type(path):
    """In points. The size of a letter on its side is its width."""
    with pdfplumber.open(path) as pdf:
        letters = (each for page in pdf.pages for each in letters_on(page))
        return min(
            each["size"] if abs(each["matrix"][1]) < 0.01 else each["width"] for each in letters
        )
