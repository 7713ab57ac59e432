"""What has been read from a file so far, tidied and checked in the same way for every format."""

import re
import unicodedata
from dataclasses import dataclass, field

from lessonpress.curricula.bands import read_band, short_band
from lessonpress.curricula.framework import Source, Statement
from lessonpress.problems import Place, ProblemError, Report, refuse

MOST_STATEMENTS = 20_000
_LONGEST = {"code": 80, "years": 80, "subject": 300, "strand": 500, "wording": 10_000}
_MOST_PROBLEMS = 20
_UNSEEN = re.compile("[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff]")


def tidy(text: str) -> str:
    """Line breaks are kept. Other spacing is evened out, and what cannot be seen is dropped."""
    lines = unicodedata.normalize("NFC", _UNSEEN.sub("", text)).splitlines()
    return "\n".join(filter(None, (" ".join(each.split()) for each in lines)))


def one_line(text: str) -> str:
    return tidy(text).replace("\n", " ")


def too_many(place: Place) -> ProblemError:
    fact = f"this file is over the limit of {MOST_STATEMENTS:,} statements"
    return refuse(place, fact, "Import only the subjects that you teach.")


@dataclass
class Reading:
    report: Report
    title: str = ""
    source: Source = field(default_factory=Source)
    statements: dict[str, Statement] = field(default_factory=dict)
    areas: dict[str, str] = field(default_factory=dict)
    """The learning area of each subject."""
    labels: list[str] = field(default_factory=list)
    """The code that a table gave each achievement standard, which tells whose it is."""
    _spellings: dict[str, str] = field(default_factory=dict)
    _lines: dict[str, int] = field(default_factory=dict)

    def add(self, typed: Statement, place: Place, *, editable: bool = True) -> None:
        """A clash in a file that is not `editable` is a warning, since its user cannot mend it."""
        code, years, subject, strand = map(one_line, typed[:4])
        subject, strand = (self._first_spelling(each) for each in (subject, strand))
        new = Statement(code, short_band(years), subject, strand, tidy(typed.wording))
        for name, most in _LONGEST.items():
            if len(getattr(new, name)) > most:
                fact = f"this {name} is over the limit of {most:,} characters"
                self.fault(place, fact, "Check that it is in the right column.")
                return
        old = self.statements.setdefault(new.key, new)
        line = self._lines.setdefault(new.key, place.line)
        if old.wording == new.wording:
            self.statements[new.key] = _widened(old, new)
        elif not code:
            self.statements[new.key] = old._replace(wording=f"{old.wording}\n{new.wording}")
        else:
            fact = f"repeated code '{code}': it is on line {line}, with other wording"
            if editable:
                self.fault(place, fact, "Give each statement its own code.")
            else:
                self.report.warn(place, fact, "Only the first is imported.")
        if len(self.statements) > MOST_STATEMENTS:
            raise too_many(place)

    def _first_spelling(self, label: str) -> str:
        """`COMPUTING` and `Computing.` would otherwise be two subjects on the coverage map."""
        plain = unicodedata.normalize("NFKC", label).casefold().rstrip(".")
        return self._spellings.setdefault(plain, label)

    def fault(self, place: Place, fact: str, hint: str) -> None:
        self.report.error(place, fact, hint)
        if len(self.report.problems) >= _MOST_PROBLEMS:
            raise ProblemError


def _widened(old: Statement, new: Statement) -> Statement:
    """The same statement may be listed under each of several years."""
    both = f"{old.years}, {new.years}"
    widens = old.years != new.years and read_band(both)
    return old._replace(years=short_band(both)) if widens else old
