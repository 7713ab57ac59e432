"""Lays a new import over what a course already has. No edit is lost, and nothing is removed."""

from collections import Counter
from collections.abc import Sequence

from lessonpress.curricula.framework import Imported, Source, Statement, place_in
from lessonpress.problems import Report


def merged_statements(
    old: Imported, new: Sequence[Statement], file: str, source: Source, report: Report
) -> tuple[list[Statement], Counter[str]]:
    """With a count of those that are new, changed, the same, edited, and only in the course."""
    merged, counts = {each.key: each for each in old.statements}, Counter[str]()
    for each in new:
        before = merged.get(each.key)
        if before and not before.edited:
            each = _filled(each, before, credited=bool(source.attribution))
        each = each._replace(source=each.source or file, seal=each.fresh_seal)
        if before and before.edited and before.fresh_seal != each.seal:
            counts["edited"] += 1
            if old.file:
                name = before.code or f"the achievement standard for {before.years}"
                at = place_in(old.file, before.code or before.wording)
                fact = f"your edit to {name} is kept, so it differs from {file}"
                report.warn(at, fact, "To take the file's, delete this line and import again.")
            continue
        same = before and before.fresh_seal == each.seal
        counts["same" if same else "changed" if before else "new"] += 1
        merged[each.key] = each
    counts["other"] = len(merged.keys() - {each.key for each in new})
    return list(merged.values()), counts


def merged_source(old: Source | None, read: Source, given: Source) -> Source:
    """What the teacher gives, now or earlier, comes before what the file says."""
    base = old if old and old.seal != old.fresh_seal else read._replace(seal=read.fresh_seal)
    return Source(*(own or other for own, other in zip(given, base, strict=True)))


def _filled(new: Statement, old: Statement, *, credited: bool) -> Statement:
    """An empty cell takes nothing away, and a file with no source of its own takes no credit."""
    filled = Statement(*(own or other for own, other in zip(new, old, strict=True)))
    takes = new.wording and (credited or new.wording != old.wording)
    return filled._replace(source="") if takes else filled
