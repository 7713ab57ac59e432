"""What is made from all the lessons together: the front pages and the coverage map."""

import json
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any, cast

from lessonpress.cache import Cache
from lessonpress.curricula.known import known_frameworks
from lessonpress.document.blocks import Imprint
from lessonpress.packs.course.index import course_index
from lessonpress.packs.course.order import Order, check_units
from lessonpress.packs.coverage.order import Outlines, check_no_cycle, earlier_lessons
from lessonpress.packs.coverage.outline import Link
from lessonpress.packs.coverage.page import Coverage, coverage_document
from lessonpress.packs.coverage.rows import coverage_rows
from lessonpress.packs.coverage.tally import tally
from lessonpress.packs.front import imprint_of
from lessonpress.press.files import write_files
from lessonpress.press.opening import themed_course
from lessonpress.problems import Report
from lessonpress.publish.manifest import LessonRecord
from lessonpress.sources import Sources
from lessonpress.spec.audience import for_students
from lessonpress.spec.glyphs import check_glyphs
from lessonpress.theme import current
from lessonpress.writers.html import coverage_page, index_page
from lessonpress.writers.site_pages import site_pages
from lessonpress.writers.spreadsheet import csv_file

_PAGE, _PDF, _CSV = "coverage.html", "coverage.pdf", "coverage.csv"


def press_course(
    sources: Sources,
    order: Order,
    outlines: Mapping[str, Any],
    records: Mapping[str, LessonRecord],
    report: Report,
) -> dict[str, bytes]:
    """With no records it only checks. The map is always of every lesson, whatever was built."""
    files: dict[str, bytes] = {}
    with report.catching(), themed_course(sources, report) as course:
        cache = Cache(sources.root)
        check_units(course, sources.lesson_files, report)
        coverage = _checked(cast(Outlines, outlines), sources, cache, report)
        if report.failed:
            return {}
        imprint = imprint_of(for_students(course), sources, cache, report)
        listings = {name: record.listing for name, record in records.items() if record.listing}
        wanted = [_PAGE] * bool(listings or (not records and current().own))
        wanted += [name for name in (_PDF, _CSV) if _asked_of_all(name, records.values())]
        if not coverage.is_empty:
            make = partial(_coverage_files, coverage, wanted, listings, imprint, sources, cache)
            made = cache.get((_mapped(coverage, sources), wanted, sorted(listings), imprint), make)
            files |= {f"staff/{name}": content for name, content in made.items()}
        for site, shown in (
            (("student", for_students(course)), ("staff", course)) if listings else ()
        ):
            mapped = _PAGE if f"{site}/{_PAGE}" in files else ""
            page = index_page(course_index(shown, imprint, order, listings, mapped, site))
            own = {"index.html": page.html, **page.images}
            scripts = {name for each in records.values() for name in each.assets.get(site, ())}
            own |= site_pages(imprint, scripts, staff=site == "staff")
            files |= {f"{site}/{name}": content for name, content in own.items()}
        cache.save(complete=_PDF in wanted)
    return files


def _checked(outlines: Outlines, sources: Sources, cache: Cache, report: Report) -> Coverage:
    earlier = earlier_lessons(outlines, sources)
    check_no_cycle(earlier, report)
    needed = sources.curriculum_files or any(each["cited"] for each in outlines.values())
    counted = tally(outlines, known_frameworks(sources, report) if needed else {})
    check_glyphs(counted.imported_texts(), sources, cache, report)
    return Coverage(outlines, earlier, counted)


def _asked_of_all(name: str, records: Collection[LessonRecord]) -> bool:
    """Like a lesson's own files, it goes once `--only` has rebuilt any lesson without it."""
    return bool(records) and all(name in each.wanted for each in records)


def _mapped(coverage: Coverage, sources: Sources) -> str:
    """All that the map is made from, without the line numbers that most edits move."""
    lessons = {
        name: {**each, "after": _names(each["after"]), "before": _names(each["before"])}
        for name, each in coverage.outlines.items()
    }
    curricula = {name: sources.read_so_far.get(name) for name in sources.curriculum_files}
    return json.dumps([lessons, curricula], sort_keys=True)


def _names(links: Sequence[Link]) -> list[str]:
    return [each["lesson"] for each in links]


def _coverage_files(
    coverage: Coverage,
    wanted: Collection[str],
    linked: Collection[str],
    imprint: Imprint,
    sources: Sources,
    cache: Cache,
) -> dict[str, bytes]:
    files, document = {}, coverage_document(coverage, imprint, linked)
    if _PDF in wanted:
        place = sources.place(sources.course_file or "")
        files[_PDF] = write_files({_PDF: [document]}, cache, place)[_PDF].content
    if _CSV in wanted:
        files[_CSV] = csv_file(coverage_rows(coverage))
    if _PAGE in wanted:
        files[_PAGE] = coverage_page(document, dict(files))
    return files
