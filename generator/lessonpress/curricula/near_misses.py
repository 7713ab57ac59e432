"""Tells a mistyped code of a known curriculum from a code that a school has made up."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import takewhile

from lessonpress.curricula.bands import may_meet
from lessonpress.curricula.framework import Framework, Statement

_SHORTEST = 5
"""Shorter codes are one slip from too many others."""


def is_unlisted(code: str, framework: Framework) -> bool:
    """It looks like one of the curriculum's, from a subject of which no code is known."""
    pattern = framework.catalogue.unlisted if framework.catalogue else ""
    found = re.fullmatch(pattern, code.upper()) if pattern else None
    return found is not None and not any(key.startswith(found[1]) for key in framework.codes)


def is_meant_for(code: str, framework: Framework) -> bool:
    code, keys = code.upper(), list(framework.codes)
    if framework.catalogue:
        shaped = bool(re.fullmatch(framework.catalogue.shape, code))
    else:
        start = _shared_start(*keys).rstrip("0123456789")
        shaped = (len(start) > 2 and code.startswith(start)) or _shape(code) in map(_shape, keys)
    bare = _bare(code)
    return shaped or any(
        bare == _bare(key) or _one_slip(code, key) for key in keys if abs(len(key) - len(code)) < 5
    )


def nearest_code(code: str, known: Iterable[Statement], years: str) -> Statement | None:
    """Of those that are about as near, one of the lesson's own years is likelier."""
    code = code.upper()

    def likeness(each: Statement) -> tuple[bool, float, bool, int, int]:
        key = each.key
        return (
            _bare(key) == _bare(code),
            SequenceMatcher(None, code, key).ratio() + 0.06 * may_meet(each.years, years),
            sorted(key) == sorted(code),
            len(_shared_start(key, code)),
            -abs(_number(key) - _number(code)),
        )

    return max(known, key=likeness, default=None)


def _bare(code: str) -> str:
    """Without its punctuation, or the zeros that pad its numbers."""
    return re.sub(r"[\W_]|(?<!\d)0+", "", code)


def _shared_start(*codes: str) -> str:
    alike = takewhile(lambda letters: len(set(letters)) == 1, zip(*codes, strict=False))
    return "".join(letters[0] for letters in alike)


def _shape(code: str) -> str:
    return re.sub(r"\d+", "0", code)


def _number(code: str) -> int:
    """Its last."""
    numbers = re.findall(r"\d{1,9}", code)
    return int(numbers[-1]) if numbers else 0


def _one_slip(typed: str, key: str) -> bool:
    """A character added, dropped or changed, or two of them swapped."""
    if len(key) <= _SHORTEST or abs(len(key) - len(typed)) > 1:
        return False
    same = len(_shared_start(typed, key))
    a, b = typed[same:], key[same:]
    added, dropped, changed = a[1:] == b, a == b[1:], a[1:] == b[1:]
    return added or dropped or changed or a == b[1::-1] + b[2:]
