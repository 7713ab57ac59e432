"""The coverage map as a spreadsheet: a row for each citation, and for each code that has none."""

from collections.abc import Iterator

from lessonpress.document.blocks import plain_text
from lessonpress.packs import attribution
from lessonpress.packs.coverage.outline import restored
from lessonpress.packs.coverage.page import Coverage, notices, summary_of
from lessonpress.packs.coverage.tally import Row
from lessonpress.theme import say

_COLUMNS = (
    *("code", "status", "lesson", "evidence", "criterion", "exemplar", "checked_on"),
    *("framework", "subject", "years", "strand", "wording", "summary", "attribution", "note"),
)


def coverage_rows(coverage: Coverage) -> Iterator[list[str]]:
    """Each row has its own credit and notice, so that they survive sorting and filtering."""
    tally = coverage.tally
    note = " ".join(notices(tally))
    yield [say(f"coverage.{name}") for name in _COLUMNS]
    bands = sorted(tally.bands, key=lambda band: not band.covered)
    for row in (*tally.covered, *(row for band in bands for row in band.rows if not row.uses)):
        for use in _uses(row, coverage) or [[say("coverage.uncited"), *[""] * 5]]:
            yield [row.statement.code, *use, *_facts(row), note]


def _uses(row: Row, coverage: Coverage) -> list[list[str]]:
    return [
        [
            say("coverage.cited"),
            coverage.outlines[lesson_id]["title"],
            plain_text(restored(each["evidence"])),
            "; ".join(each["criteria"]),
            "; ".join(each["exemplars"]).replace("\xa0", " "),
            each["checked"],
        ]
        for lesson_id, each in row.uses
    ]


def _facts(row: Row) -> list[str]:
    framework, each = row.framework, row.statement
    credit = attribution.attributions([(framework, each)] if framework else [])
    return [
        framework.title if framework else row.uses[0][1]["framework"],
        each.subject,
        attribution.band_label(each.years),
        each.strand,
        each.wording,
        "" if each.wording else plain_text(summary_of(row)),
        " ".join(map(plain_text, credit)),
    ]
