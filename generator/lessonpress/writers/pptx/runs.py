"""Text as runs of one style, which can be cut at any character."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from lessonpress.document.blocks import Line, Maths, Span
from lessonpress.writers.pptx.maths import linear, lines_tall

_TALLEST_EQUATION = 7
_LONGEST_UNBROKEN = 24
_POSITION = re.compile(r"\([−-]?[\d.]+(, [−-]?[\d.]+){1,2}\)")


@dataclass(frozen=True, eq=False)
class Equation:
    maths: Maths
    letters: int
    """In the runs that spell it out."""
    extra_lines: float
    """How much taller it is than they are."""


@dataclass(frozen=True)
class Run:
    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    link: str = ""
    script: str = ""
    equation: Equation | None = None
    """What this run helps to spell out."""


Runs = Sequence[Run]


def runs_of(line: Line, *, bold: bool = False) -> list[Run]:
    runs = []
    for piece in line:
        if isinstance(piece, Span):
            text = "\n".join(f"{piece.text}.".expandtabs(4).splitlines())[:-1]
            if not piece.code:  # A position such as (3, 4) stays on one line.
                text = _POSITION.sub(lambda found: found[0].replace(" ", "\xa0"), text)
            runs.append(Run(text, bold or piece.bold, piece.italic, piece.code, piece.link))
        else:
            runs += _spelt(piece)
    return [run for run in runs if run.text]


def text_of(runs: Runs) -> str:
    return "".join(run.text for run in runs)


def cut(runs: Runs, start: int, end: int) -> list[Run]:
    """Part of an equation is only text, and a line break at the cut is no longer needed."""
    kept, at = [], 0
    for run in runs:
        if text := run.text[max(start - at, 0) : max(end - at, 0)]:
            kept.append(run if text == run.text else replace(run, text=text))
        at += len(run.text)
    if kept and end < at:
        kept[-1] = replace(kept[-1], text=kept[-1].text.removesuffix("\n"))
    return [
        run if not equation or len(text_of(group)) == equation.letters else as_text([run])[0]
        for equation, group in by_equation(kept)
        for run in group
    ]


def as_text(runs: Runs) -> list[Run]:
    return [replace(run, equation=None) for run in runs]


def by_equation(runs: Runs) -> Iterator[tuple[Equation | None, Runs]]:
    return ((key, [*group]) for key, group in groupby(runs, lambda run: run.equation))


def _spelt(maths: Maths) -> list[Run]:
    styled = groupby(linear(maths.tree), lambda symbol: (symbol.italic, symbol.script))
    runs = [
        Run("".join(each.text for each in symbols), italic=italic, script=script)
        for (italic, script), symbols in styled
    ]
    text, tall = text_of(runs), lines_tall(maths.tree)
    if len(text) <= _LONGEST_UNBROKEN:
        runs = [replace(run, text=run.text.replace(" ", "\xa0")) for run in runs]
    if tall > _TALLEST_EQUATION:
        return runs
    equation = Equation(maths, len(text), max(tall - 1 - text.count("\n"), 0))
    return [replace(run, equation=equation) for run in runs]
