"""A curriculum with a row for each statement, from a CSV file or a sheet."""

import calendar
import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from itertools import islice

from lessonpress.curricula.bands import LAST_YEAR, read_band
from lessonpress.curricula.framework import LINK, Source, Statement
from lessonpress.curricula.importing import acara
from lessonpress.curricula.importing.reading import Reading, one_line
from lessonpress.curricula.importing.records import Records, read_records
from lessonpress.problems import Place, refuse
from lessonpress.spec.csv_reader import check_no_summary, plain_heading
from lessonpress.spec.located import Text

COLUMNS = {
    "code": (
        *("code", "codes", "content description code", "outcome code", "standard code"),
        *("identifier", "id", "standard id", "reference", "ref"),
    ),
    "wording": (
        *("content description", "description", "wording", "statement", "full statement"),
        *("descriptor", "outcome description", "outcome", "learning outcome"),
        *("objective", "learning objective", "standard", "text"),
    ),
    "years": (
        *("years", "year", "year level", "year levels", "year group", "year band", "band"),
        *("grades", "grade", "grade level", "grade band", "level"),
    ),
    "subject": ("subject",),
    "area": ("learning area",),
    "strand": ("strand", "topic", "concept", "domain"),
    "part": ("sub-strand", "substrand", "sub strand"),
    "pathway": ("pathway",),
    "sequence": ("sequence",),
    "elaboration": ("elaboration",),
    "attribution": ("attribution", "copyright", "source"),
    "licence": ("licence", "license"),
    "link": ("link", "url"),
}
NEEDED = ("code", "wording")
NO_HEADER = (
    "no row has the headings 'code' and 'description'",
    "Head the columns: code, description, and any of years, subject and strand.",
)
_STANDARD = re.compile(r"achievement\s+standards?", re.IGNORECASE)
_MOST_ROWS = 100_000
_OF_YEARS = re.compile(r"\b(year|yr|grade|level|band|stage|phase|class|form|age)s?\b")
_MONTHS = {
    name[:letters].lower(): str(number)
    for number, name in enumerate(calendar.month_name[1:], 1)
    for letters in (3, 4, 9)
}
"""Australian and British spreadsheets write `Sept`."""
_DATE = re.compile(rf"\d{{4}}-\d\d-\d\d( 00:00:00)?|\d+/\d+/\d{{4}}|\d+-({'|'.join(_MONTHS)})")


def read_csv(content: bytes, place: Place, reading: Reading) -> None:
    records = read_records(content, place, COLUMNS, NEEDED)
    if records is None:
        raise refuse(place, *NO_HEADER)
    read_table(records, reading)


def read_table(records: Records, reading: Reading) -> None:
    rows = list(islice(records.rows, _MOST_ROWS + 1))
    if len(rows) > _MOST_ROWS:
        fact = f"this file is over the limit of {_MOST_ROWS:,} rows"
        raise refuse(rows[-1]["code"].place, fact, "Import only the subjects that you teach.")
    _warn_of_headings(records, reading)
    if acara.has_its_layout(rows):
        acara.read_descriptions(rows, reading)
        return
    credit: dict[str, dict[str, None]] = {"attribution": {}, "licence": {}, "link": {}}
    for row in rows:
        _read_row(row, reading)
        for name in credit.keys() & row.keys():
            credit[name][one_line(row[name])] = None
        if (link := row.get("link")) and not LINK.fullmatch(link):
            fact = f"'{link}' is not the address of a web page"
            reading.fault(link.place, fact, "Start it with https://, or leave it empty.")
    _warn_of_blanks(rows, reading)
    who, licences, links = ([each for each in values if each] for values in credit.values())
    if who or licences or links:
        link_to_all = links[0] if len(links) == 1 else ""
        reading.source = Source("; ".join(who), "; ".join(licences), link_to_all)


def _warn_of_headings(records: Records, reading: Reading) -> None:
    """A column of notes is left out silently, but not one that seems meant for an absent one."""
    meanings = {heading: name for name in records.absent for heading in COLUMNS[name]}
    for heading in records.unknown:
        plain = plain_heading(heading)
        meant = [meanings[each] for each in get_close_matches(plain, meanings, cutoff=0.75)]
        if "years" in records.absent and _OF_YEARS.search(plain):
            meant = ["years"]
        if meant:
            fact = f"the column '{heading}' is left out, since its heading is not known"
            hint = f"If it is the '{COLUMNS[meant[0]][0]}' column, head it so and import again."
            reading.report.warn(heading.place, fact, hint)


def _is_standard(row: Mapping[str, Text]) -> bool:
    labels = (one_line(row.get(name, "")) for name in ("code", "strand", "part"))
    return bool(row["wording"]) and any(map(_STANDARD.fullmatch, labels))


def _warn_of_blanks(rows: Sequence[Mapping[str, Text]], reading: Reading) -> None:
    """A blank may mean "as above" or "none", so it is not guessed."""
    coded = [row for row in rows if row["code"] and row["wording"] and not _is_standard(row)]
    for name in ("years", "subject", "strand"):
        blanks = [row[name] for row in coded if row.get(name) == ""]
        if 0 < len(blanks) < len(coded):
            fact = f"the {name} column is empty for {len(blanks)} of {len(coded)} codes"
            hint = "A merged cell counts only for its first row. Unmerge it, and fill in each row."
            reading.report.warn(blanks[0].place, fact, hint)


def _read_row(row: Mapping[str, Text], reading: Reading) -> None:
    code, wording, place = row["code"], row["wording"], row["code"].place
    check_no_summary(code, place.path, place.line)
    subject = row.get("subject") or row.get("area") or ""
    strand = " / ".join(filter(None, [row.get("strand"), row.get("part")]))
    statement = Statement(code, _undated(row.get("years", "")), subject, strand, wording)
    if _is_standard(row):
        reading.add(statement._replace(code="", strand=""), place)
        if code and not _STANDARD.fullmatch(code):
            reading.labels.append(code.upper())
    elif wording and not code:
        reading.fault(place, "this row has wording but no code", "Give it a code, or delete it.")
    elif _DATE.fullmatch(code.lower()):
        hint = "Format the column as text, then type a code such as 7-1 again."
        reading.fault(place, f"the code '{code}' is a date", hint)
    elif re.fullmatch(r"AC9\w+_E\d+", code.upper()):
        pass  # An elaboration is only an example, and nothing is aligned with one.
    elif not re.fullmatch(r"\S*\w\S*", code) and code and sum(map(bool, row.values())) == 1:
        fact = f"'{code}' is left out, as a heading or a note"
        reading.report.warn(place, fact, "If it is a code, give it a description.")
    elif code:
        reading.add(statement, place)


def _undated(years: str) -> str:
    """A spreadsheet turns `7-8` into 7-Aug or 8/07/2027. Both still hold a 7 and an 8."""
    parts = re.split("[-/. ]", years.lower().removesuffix(" 00:00:00"))
    numbers = [_MONTHS.get(each, each) for each in parts]
    if len(numbers) == 3 and all(each.isdecimal() for each in numbers):
        if len(numbers[0]) == 4:
            numbers = numbers[1:]
        elif int(numbers[2]) > LAST_YEAR:
            numbers = numbers[:2]
    elif numbers == parts:
        return years
    return "-".join(numbers) if len(numbers) == 2 and read_band("-".join(numbers)) else years
