"""Sets the codes that lessons cite beside those of their curricula."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from lessonpress.curricula.bands import read_band
from lessonpress.curricula.framework import Framework, Statement
from lessonpress.packs.coverage.order import Outlines, in_order
from lessonpress.packs.coverage.outline import Cited, StoredLine
from lessonpress.spec.located import Text

_MOST_QUOTED = 40
_Uses = dict[tuple[str, str], list[tuple[str, Cited]]]
"""By framework and code, each lesson that cites it."""


@dataclass(frozen=True)
class Row:
    """A code, and each lesson that cites it."""

    framework: Framework | None
    statement: Statement
    uses: Sequence[tuple[str, Cited]]

    @property
    def summary(self) -> str | StoredLine:
        """The catalogue's, or else the first that a lesson gives."""
        ours = self.framework.summary(self.statement.code) if self.framework else ""
        return ours or next((each["summary"] for _, each in self.uses if each["summary"]), "")


@dataclass(frozen=True)
class BandRows:
    """The codes of one band of one subject."""

    framework: Framework
    subject: str
    years: str
    rows: Sequence[Row]

    @property
    def covered(self) -> list[Row]:
        return [row for row in self.rows if row.uses]

    @property
    def gaps(self) -> list[Statement]:
        """As they are printed. A long list has no wording, which is left to the spreadsheet."""
        found = [row.statement for row in self.rows if not row.uses]
        return found if len(found) <= _MOST_QUOTED else [s._replace(wording="") for s in found]


@dataclass(frozen=True)
class Tally:
    bands: Sequence[BandRows]
    """Every band of each subject that is cited."""
    own: Sequence[Row]
    """The codes that no known curriculum lists."""
    unused: Sequence[Framework]
    """Those that are imported, and that no lesson cites."""

    @property
    def taught(self) -> list[BandRows]:
        return [band for band in self.bands if band.covered]

    @property
    def covered(self) -> list[Row]:
        return [*(row for band in self.bands for row in band.covered), *self.own]

    def printed(self) -> Iterator[tuple[Framework, Statement]]:
        for band in self.taught:
            for statement in (*(row.statement for row in band.covered), *band.gaps):
                yield band.framework, statement

    def imported_texts(self) -> list[Text]:
        shown = [*self.printed(), *((each, Statement()) for each in self.unused)]
        return [text for framework, statement in shown for text in framework.texts(statement)]


def tally(outlines: Outlines, known: Mapping[str, Framework]) -> Tally:
    listed: _Uses = {}
    unlisted: _Uses = {}
    for lesson_id in in_order(outlines):
        for each in outlines[lesson_id]["cited"]:
            key = each["framework"].lower(), each["code"].upper()
            (listed if each["known"] else unlisted).setdefault(key, []).append((lesson_id, each))
    cited = {name for name, _ in listed}
    bands = [band for name in known if name in cited for band in _bands(known[name], listed)]
    own = [Row(None, Statement(uses[0][1]["code"]), uses) for _, uses in sorted(unlisted.items())]
    unused = [each for name, each in known.items() if each.imported.file and name not in cited]
    return Tally(bands, own, unused)


def _bands(framework: Framework, uses: _Uses) -> Iterator[BandRows]:
    subjects: dict[str, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for key, each in framework.codes.items():
        row = Row(framework, each, uses.get((framework.name, key), ()))
        subjects[each.subject][each.years].append(row)
    for subject, bands in subjects.items():
        if any(row.uses for rows in bands.values() for row in rows):
            for years in sorted(bands, key=lambda each: read_band(each) or (99, 99)):
                yield BandRows(framework, subject, years, bands[years])
