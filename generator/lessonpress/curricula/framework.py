"""A curriculum: its statements, and where their wording came from."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lessonpress.curricula.bands import read_band
from lessonpress.problems import Place
from lessonpress.spec.located import Text, text_at

LINK = re.compile(r"https?://[^\s/?#]+[!-~]{0,500}", re.IGNORECASE)


def seal_of(*values: str) -> str:
    """Courses keep these, to tell what has been edited since an import. So it can never change."""
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:8]


class Statement(NamedTuple):
    """What a code stands for. One with no code is the achievement standard of its band."""

    code: str = ""
    years: str = ""
    subject: str = ""
    strand: str = ""
    wording: str = ""
    source: str = ""
    """The name of the file that it was imported from."""
    seal: str = ""

    @property
    def key(self) -> str:
        return self.code.upper() or f"{self.subject.lower()}\n{self.years}"

    @property
    def fresh_seal(self) -> str:
        return seal_of(self.code, self.years, self.subject, self.strand, self.wording)

    @property
    def edited(self) -> bool:
        return self.seal != self.fresh_seal


class Source(NamedTuple):
    attribution: str = ""
    licence: str = ""
    link: str = ""
    seal: str = ""

    @property
    def fresh_seal(self) -> str:
        return seal_of(self.attribution, self.licence, self.link)


@dataclass(frozen=True)
class Imported:
    """What a course keeps of one curriculum, in `curricula/NAME.json`."""

    title: str = ""
    sources: Mapping[str, Source] = field(default_factory=dict)
    statements: Sequence[Statement] = ()
    file: Text | None = None
    """The file's text, once it has one."""


@dataclass(frozen=True)
class Catalogue:
    """The facts about a curriculum that come with Lessonpress."""

    title: str
    authority: str
    listed: str
    """The date on which its codes were listed."""
    owner: Source
    statements: Sequence[Statement]
    shape: str
    """A pattern. A code that fits it is meant as one of this curriculum's."""
    unlisted: str = ""
    """A pattern for the codes of subjects that are left out."""
    standard_shape: str = ""
    official_codes: bool = True
    spellings: Mapping[str, str] = field(default_factory=dict)
    summaries: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Framework:
    """A catalogue, an import, or an import laid over its catalogue."""

    name: str
    catalogue: Catalogue | None
    imported: Imported
    codes: Mapping[str, Statement]
    """By the code in capitals."""

    @property
    def title(self) -> str:
        return self.imported.title or (self.catalogue.title if self.catalogue else self.name)

    def find(self, code: str) -> Statement | None:
        spellings = self.catalogue.spellings if self.catalogue else {}
        return self.codes.get(spellings.get(code.upper(), code.upper()))

    def summary(self, code: str) -> str:
        return self.catalogue.summaries.get(code, "") if self.catalogue else ""

    def standards(self, of: Statement) -> list[Statement]:
        """The achievement standards that cover its subject and years."""

        def covers(standard: Statement) -> bool:
            own, wanted = read_band(standard.years), read_band(of.years)
            years = own.meets(wanted) if own and wanted else standard.years == of.years
            return years and standard.subject.lower() in ("", of.subject.lower())

        return [each for each in self.imported.statements if not each.code and covers(each)]

    def texts(self, statement: Statement) -> list[Text]:
        """All that may be printed with it and that a font might lack, at its place in the file."""
        file, source = self.imported.file, self.imported.sources.get(statement.source, ())
        values = (*statement, *source, self.title)
        odd = (each for each in values if not (each.isascii() and each.isprintable()))
        near = statement.code or statement.wording
        return [text_at(each, place_in(file, near, each)) for each in odd if file]


def place_in(file: Text, *values: object) -> Place:
    """JSON keeps no positions, so this looks for each value, after the one before if it can."""
    at = 0
    for value in values:
        spellings = [json.dumps(value, ensure_ascii=escaped) for escaped in (False, True)]
        found = (file.find(each, start) for start in (at, 0) for each in spellings)
        at = next((index for index in found if index >= 0), at)
    return Place(file.place.path, file.count("\n", 0, at) + 1, at - file.rfind("\n", 0, at))
