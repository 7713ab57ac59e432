"""One key for every version: the marking notes once, and a table of the values that differ."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from lessonpress.document.blocks import (
    Block,
    Document,
    Line,
    Maths,
    Paragraph,
    Question,
    Span,
    Table,
    line,
    plain_text,
    section,
)
from lessonpress.packs.activities.task import printed_label
from lessonpress.packs.edition import Edition
from lessonpress.packs.front import document
from lessonpress.packs.versions.answers import Entry, Plain
from lessonpress.theme import say

_CONTEXT = 4
"""How many of the words before a value say what it is."""
_NO_COINCIDENCE = 6
"""Two values that agree in this many versions are the same thing, and share a row."""
_ROOM = 100
"""For the letters of values, across one table."""


def key_document(
    staff: Edition, answers: Mapping[str, Sequence[Entry]], facts: Sequence[str]
) -> Document:
    values = _Values()
    notes = [
        block for same in zip(*answers.values(), strict=True) for block in _notes(same, values)
    ]
    about = [Paragraph(line(say("versions.how")), "lead")] if values.rows else []
    parts = [
        *section(say("versions.notes"), [*about, *notes]),
        *section(say("versions.values"), list(_tables(values.rows, list(answers)))),
    ]
    return replace(document(staff, "answers", parts), facts=facts)


def _notes(same: Sequence[Entry], values: "_Values") -> list[Block]:
    first = same[0]
    is_question = first.marks is not None
    values.label = say("versions.question", number=first.label) if is_question else first.label
    blocks = list(values.merged([each.blocks for each in same]))
    if not is_question:
        return [Paragraph(line(first.label, bold=True), "lead"), *blocks]
    parts = zip(*(each.parts for each in same), strict=True)
    inner = [each for part in parts for each in _notes(part, values) if isinstance(each, Question)]
    marks = say("question.marks", count=first.marks) if first.marks else ""
    return [Question(printed_label(first.label), blocks, marks, inner)] if blocks or inner else []


@dataclass(frozen=True)
class _Row:
    about: Line
    values: Sequence[Line]


@dataclass
class _Values:
    """Lays the versions over one another, and takes out whatever is not the same in all."""

    rows: list[_Row] = field(default_factory=list)
    label: str = ""
    """Of the question that is being merged."""

    def merged(self, versions: Sequence[Sequence[Plain]]) -> Iterator[Plain]:
        for same in zip_longest(*versions):
            tables = [each for each in same if isinstance(each, Table)]
            if len(tables) == len(same) and len({len(each.header) for each in tables}) == 1:
                yield self._table(tables)
            else:
                yield Paragraph(self._line([_as_line(each) for each in same], ""))

    def _table(self, tables: Sequence[Table]) -> Table:
        """A run may take more rounds in one version than in another."""
        header = [self._line(same, "") for same in zip(*(t.header for t in tables), strict=True)]
        rows, absent = [], [line("–")] * len(header)
        firsts = [plain_text(row[0]) for row in max((each.rows for each in tables), key=len)]
        for index, same in enumerate(zip_longest(*(t.rows for t in tables), fillvalue=absent)):
            names = {plain_text(row[0]) for row in same if row is not absent}
            name = f"{plain_text(header[0])} {firsts[index]}"
            if len(names) > 1 or firsts.count(firsts[index]) > 1:
                name = say("question.row", number=index + 1)
            abouts = [name, *(f"{name}, {plain_text(each)}" for each in header[1:])]
            rows.append([*map(self._line, zip(*same, strict=True), abouts)])
        return Table(header, rows)

    def _line(self, versions: Sequence[Line], about: str) -> Line:
        if len({len(each) for each in versions}) > 1:
            return [self._reference(versions, about)]
        pieces: list[Span | Maths] = []
        for same in zip(*versions, strict=True):
            if all(each == same[0] for each in same):
                pieces.append(same[0])
            else:
                values = [[each] for each in same]
                pieces.append(self._reference(values, about or _last_words(pieces)))
        return pieces

    def _reference(self, values: Sequence[Line], about: str) -> Span:
        earlier = [row.values for row in self.rows]
        if len(values) >= _NO_COINCIDENCE and values in earlier:
            return Span(f"[{earlier.index(values) + 1}]", bold=True)
        number = f"[{len(self.rows) + 1}]"
        told = [*line(f"{number} {self.label}", bold=True), *line(about and f" {about}")]
        self.rows.append(_Row(told, values))
        return Span(number, bold=True)


def _last_words(before: Line) -> str:
    """Since the last sentence or value. One word alone would say nothing."""
    words = re.split(r"\. |\[\d+\]", plain_text(before))[-1].strip(" ,;:()").split()
    if len(words) > _CONTEXT:
        return " ".join(["…", *words[-_CONTEXT:]])
    return " ".join(words) if len(words) > 1 else ""


def _as_line(block: Plain | None) -> Line:
    if isinstance(block, Table):
        return line("\n".join(", ".join(map(plain_text, row)) for row in block.rows))
    return block.line if block else line("–")


def _tables(rows: Sequence[_Row], names: Sequence[str]) -> Iterator[Table]:
    if not rows:
        return
    texts = ("".join(piece.text for piece in value) for row in rows for value in row.values)
    widest = max((len(each) for text in texts for each in text.split("\n")), default=0)
    across = max(2, min(8, _ROOM // (min(widest, 40) + 1)))
    for first in range(0, len(names), across):
        some = slice(first, first + across)
        header = [say("versions.value"), *(say("versions.label", letter=n) for n in names[some])]
        yield Table(
            [line(each) for each in header],
            [[row.about, *(each or line("–") for each in row.values[some])] for row in rows],
        )
