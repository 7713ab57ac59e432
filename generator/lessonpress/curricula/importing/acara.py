"""ACARA's workbook of the Australian Curriculum. Elaborations are never read."""

import html
import re
from collections.abc import Iterable, Mapping, Sequence

from lessonpress.curricula.bands import short_band
from lessonpress.curricula.catalogue import catalogues
from lessonpress.curricula.framework import Statement
from lessonpress.curricula.importing.reading import Reading, one_line
from lessonpress.spec.located import Text

_COLUMNS = {"area", "subject", "years", "strand", "part"}
STANDARD_COLUMNS = {
    "wording": ("achievement standard",),
    "years": ("level",),
    "area": ("learning area",),
    "subject": ("subject",),
    "pathway": ("pathway",),
    "sequence": ("sequence",),
}
STANDARD_NEEDED = ("wording", "years", "area", "subject")
_TAG = re.compile(r"</?(p|br|li|div|[uo]l|span|strong|em|[abiu]|su[bp])(\s[^<>]*)?/?>")
_SPAN_OF_YEARS = re.compile(r" (F|\d+)[-–]\d+$")


def has_its_layout(rows: Sequence[Mapping[str, Text]]) -> bool:
    """With its elaborations deleted, it is known by the heading row above its own codes."""
    if not rows or not rows[0].keys() >= _COLUMNS:
        return False
    headed = not rows[0]["wording"] and any(row["code"].startswith("AC9") for row in rows)
    return "elaboration" in rows[0] or (headed and any(row["wording"] for row in rows))


def read_descriptions(rows: Sequence[Mapping[str, Text]], reading: Reading) -> None:
    """A strand and a sub-strand are given once, and hold until the next, or the band ends."""
    band, strand, part = ("", ""), "", ""
    for row in rows:
        if row.get("elaboration") and not row["wording"]:
            continue
        if (here := (_subject(row), str(row["years"]))) != band:
            band, strand, part = here, "", ""
        if row["strand"]:
            strand, part = row["strand"], ""
        part = row["part"] or part
        if row["wording"] and not row["code"]:
            fact = "this content description has no code"
            reading.fault(row["code"].place, fact, "Download the workbook again.")
        elif row["wording"]:
            within, wording = " / ".join(filter(None, [strand, part])), _plain(row["wording"])
            statement = Statement(row["code"], row["years"], band[0], within, wording)
            reading.add(statement, row["code"].place)
            reading.areas[one_line(band[0])] = one_line(row["area"])
    if reading.statements and all(key.startswith("AC9") for key in reading.statements):
        reading.source = catalogues()["acara"].owner


def read_standards(rows: Iterable[Mapping[str, Text]], reading: Reading) -> None:
    """A subject that has none for a band, as Dance in Foundation, takes its learning area's."""
    subjects = {_letters(each): each for each in reading.areas}
    bands = dict.fromkeys((s.subject, s.years) for s in reading.statements.values())
    of_areas = {}
    for row in (each for each in rows if each["wording"]):
        subject, years = _subject(row), short_band(row["years"])
        subject = subjects.get(_letters(subject), subject)
        standard = Statement("", years, subject, "", _plain(row["wording"]))
        reading.add(standard, row["wording"].place)
        if not row["subject"]:
            of_areas[one_line(row["area"]), years] = standard, row["wording"].place
    for subject, years in bands:
        if found := of_areas.get((reading.areas.get(subject, ""), years)):
            of_area, place = found
            standard = of_area._replace(subject=subject)
            if standard.key not in reading.statements:
                reading.add(standard, place)


def _subject(row: Mapping[str, Text]) -> str:
    """With its pathway and sequence, since each has its own codes and standards."""
    names = (row["subject"] or row["area"], row.get("pathway", ""), row.get("sequence", ""))
    return ", ".join(_SPAN_OF_YEARS.sub("", each) for each in names if each)


def _letters(subject: str) -> str:
    """The two sheets differ in their hyphens and dashes."""
    return re.sub(r"\W", "", subject).lower()


def _plain(cell: str) -> str:
    lines = _TAG.sub(lambda tag: "\n" if tag[1] in ("p", "br", "li", "div") else "", cell)
    return html.unescape(lines)
