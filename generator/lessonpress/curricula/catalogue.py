"""The catalogues that come with Lessonpress. They hold no official wording.

Each subject has `bands`, which give the start of a band's codes, and `strands`, which give their
ends for each band in turn. `P01..03` is P01, P02 and P03.
"""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from lessonpress.curricula.framework import Catalogue, Source, Statement
from lessonpress.resources import CATALOGUES


@cache
def catalogues() -> dict[str, Catalogue]:
    return {path.stem: _read(path) for path in sorted(CATALOGUES.glob("*.toml"))}


def _read(path: Path) -> Catalogue:
    facts = tomllib.loads(path.read_text("utf-8"))
    statements = list(_statements(facts.pop("subjects")))
    return Catalogue(owner=Source(**facts.pop("owner")), statements=statements, **facts)


def _statements(subjects: dict[str, Any]) -> Iterator[Statement]:
    for subject, facts in subjects.items():
        for index, (years, start) in enumerate(facts["bands"].items()):
            for strand, ends in facts["strands"].items():
                for end in _spelt_out(ends[index]):
                    yield Statement(start + end, years, subject, strand)


def _spelt_out(ends: str) -> list[str]:
    if not (run := re.fullmatch(r"(\D*)(\d+)\.\.(\d+)", ends)):
        return [ends] if ends else []
    letters, first, last = run.groups()
    return [f"{letters}{number:0{len(first)}}" for number in range(int(first), int(last) + 1)]
