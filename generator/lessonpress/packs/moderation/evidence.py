"""Finds each quote in its response, and marks it there."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from lessonpress.document.blocks import Block, Code, Figure, Formula, Line, Maths, Paragraph, Span
from lessonpress.kernel.words import nearest_name
from lessonpress.packs.prose import AS_TYPED
from lessonpress.problems import refuse
from lessonpress.spec.located import Text

_GAP = r"[\s|]+"
"""A quote may run over lines, and over the cells of a table."""


def tags(criteria: int) -> list[str]:
    """Circled numbers, which survive a photocopier where colours would not. One needs none."""
    return [chr(ord("①") + index) for index in range(criteria)] if criteria > 1 else [""]


class Evidence:
    def __init__(self, response: Sequence[Block]) -> None:
        self._response, self._text = response, ""
        self._marked: set[int] = set()
        self._tags: dict[int, set[str]] = defaultdict(set)
        _relined(response, self._read)

    def add(self, quote: Text, wording: str, tag: str) -> None:
        """A quote is whole words and whole numbers, so `2` is not found in `2.67`."""
        words = [word for word in re.split(_GAP, wording) if word]
        pattern = _GAP.join(map(re.escape, words))
        before = r"(?<!\w)(?<!\d\.)" if re.match("[A-Za-z0-9]", wording) else ""
        after = r"(?!\w|\.\d)" if re.search("[A-Za-z0-9]$", wording) else ""
        found = re.search(before + pattern + after, self._text) if words else None
        if not found:
            whole = self._text.split()
            spans = (" ".join(whole[i : i + len(words)]) for i in range(len(whole)))
            nearest = nearest_name(wording, spans)
            hint = f"The nearest words are '{nearest}'." if nearest else "Copy its words exactly."
            raise refuse(quote.place, f"the quote '{wording}' is not in its response", hint)
        self._marked.update(range(*found.span()))
        self._tags[found.end() - 1].add(tag)

    def marked(self) -> list[Block]:
        position = 0

        def mark(line: Line) -> Line:
            nonlocal position
            pieces: list[Span | Maths] = []
            for piece in line:
                pieces += self._split(piece, position)
                position += len(piece.text)
            position += 1
            return pieces

        return list(_relined(self._response, mark))

    def _read(self, line: Line) -> Line:
        self._text += "".join(piece.text for piece in line).translate(AS_TYPED) + "\n"
        return line

    def _split(self, piece: Span | Maths, start: int) -> Iterator[Span | Maths]:
        places = range(start, start + len(piece.text))
        if isinstance(piece, Maths):
            yield piece
            yield from self._tagged(places)
            return

        def state(at: int) -> tuple[bool, int]:
            return at in self._marked, sum(end < at for end in self._tags)

        for (is_marked, _), same in groupby(places, state):
            run = list(same)
            text = piece.text[run[0] - start : run[-1] + 1 - start]
            yield replace(piece, text=text, marked=is_marked)
            yield from self._tagged(run)

    def _tagged(self, places: Sequence[int]) -> Line:
        own = "".join(sorted(tag for at in places for tag in self._tags.get(at, ())))
        return [Span(f"\N{NO-BREAK SPACE}{own}", bold=True)] if own else []


def _relined(value: Any, change: Callable[[Line], Line]) -> Any:
    """A copy of some blocks, with `change` applied to each line in turn."""
    match value:
        case Code():
            lines = ([Span(text, code=True)] for text in value.text.split("\n"))
            return replace(value, marked=[change(line) for line in lines])
        case Formula():
            return Paragraph(change([value.maths]))
        case Figure() if not value.print_table:
            return replace(value, caption=change(value.caption))
        case [Span() | Maths(), *_]:
            return change(value)
        case [*items]:
            return [_relined(item, change) for item in items]
    if isinstance(value, Block):
        return replace(value, **{key: _relined(v, change) for key, v in vars(value).items()})
    return value
