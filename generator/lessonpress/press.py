"""One lesson's way through the stages: spec, compute, packs, writers.

This imports most of what Lessonpress depends on, so `pipeline` imports it only if there is work.
"""

import os
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from lessonpress.cache import Cache
from lessonpress.compute.results import Results
from lessonpress.packs.course_index import course_index
from lessonpress.packs.edition import Edition
from lessonpress.packs.pack import Pack, make_pack
from lessonpress.packs.prose import Prose
from lessonpress.problems import Problem, Report, refuse
from lessonpress.publish.manifest import LessonRecord
from lessonpress.sources import Sources
from lessonpress.spec.audience import for_students
from lessonpress.spec.glyphs import check_glyphs
from lessonpress.spec.load import LessonFiles, load_course, load_lesson, title_of
from lessonpress.writers.html import Page, index_page, lesson_page
from lessonpress.writers.pdf import TypesettingError, prepare_pdf

_THREADS = min(os.cpu_count() or 1, 4)
PAGES = "pages"
STUDENT_VIEW, CLASS_VIEW = "student.html", "class.html"


@dataclass
class Pressed:
    problems: set[Problem]
    record: LessonRecord | None = None
    files: dict[str, bytes] = field(default_factory=dict)


def press_lesson(root: Path, lesson_id: str, only: Collection[str] | None) -> Pressed:
    """`only` names the files to write: None for all of them, and nothing for a check."""
    sources, report = Sources(root), Report()
    cache = Cache(root / sources.lesson_files[lesson_id])
    pressed = Pressed(report.problems)
    with report.catching():
        pack = make_pack(_edition(sources, lesson_id, cache, report))
        if not report.failed and (only is None or only):
            sites = _write(pack, only, sources, cache, sources.lesson_files[lesson_id])
            for site, written in sites.items():
                pressed.files |= {f"{site}/{lesson_id}/{n}": c for n, c in written.files.items()}
            pressed.record = LessonRecord(
                read=sources.read_so_far,
                only=None if only is None else sorted(only),
                files=sorted(pressed.files),
                assets={site: sorted(written.assets) for site, written in sites.items()},
                listing=pack.listing if only is None or PAGES in only else None,
                warned=bool(report.problems),
            )
    cache.save(complete=only is None and not report.failed)
    return pressed


def press_indexes(sources: Sources, records: dict[str, LessonRecord]) -> dict[str, bytes]:
    listings = {name: record.listing for name, record in records.items() if record.listing}
    if not listings:
        return {}
    course = load_course(sources, Report())
    return {
        "student/index.html": index_page(course_index(for_students(course), listings, staff=False)),
        "staff/index.html": index_page(course_index(course, listings, staff=True)),
    }


def _edition(sources: Sources, lesson_id: str, cache: Cache, report: Report) -> Edition:
    course = load_course(sources, report)
    lesson = load_lesson(sources, lesson_id, course, report)
    files = LessonFiles(sources, lesson_id)
    results = Results(lesson, files, cache, report)
    check_glyphs([course, lesson, results.row_names()], sources, cache, report)
    known = [
        name for name in (*lesson.prerequisites, *lesson.leads_to) if name in sources.lesson_files
    ]
    titles = {str(name): title_of(sources, name) for name in known}
    return Edition(course, lesson, Prose(results, report), titles)


@dataclass
class _Folder:
    """A lesson's part of one site."""

    files: dict[str, bytes] = field(default_factory=dict)
    assets: set[str] = field(default_factory=set)

    def add(self, name: str, page: Page) -> None:
        self.files |= {name: page.html, **page.images}
        self.assets |= page.assets


def _write(
    pack: Pack, only: Collection[str] | None, sources: Sources, cache: Cache, lesson_file: str
) -> dict[str, _Folder]:
    student, staff = _Folder(), _Folder()
    handouts = [each for each in pack.handouts if only is None or each[0].file in only]
    sheets = [download for download, document in handouts if not document.staff]
    fonts = {sources.root / name: sources.read_so_far[name] for name in sources.font_files}
    with ThreadPoolExecutor(_THREADS) as threads:  # Typst lets go of the interpreter's lock.
        pdfs = {d: threads.submit(prepare_pdf(document, fonts, cache)) for d, document in handouts}
        if only is None or PAGES in only:
            student_page = lesson_page(pack.student_page, sheets, cache, {})
            student.add("index.html", student_page)
            staff.add(STUDENT_VIEW, student_page)
            links = {"student_view": STUDENT_VIEW}
            if pack.class_view:
                links["class_view"] = CLASS_VIEW
                staff.add(
                    CLASS_VIEW, lesson_page(pack.class_view, [], cache, {"back": "index.html"})
                )
            staff.add("index.html", lesson_page(pack.staff_page, [*pdfs], cache, links))
    for download, pdf in pdfs.items():
        try:
            staff.files[download.file] = pdf.result()
        except TypesettingError as error:
            fact = f"{download.file} cannot be set: {error}"
            hint = "Look for the text or symbol that it names, and simplify it."
            raise refuse(sources.place(lesson_file), fact, hint) from None
    student.files |= {download.file: staff.files[download.file] for download in sheets}
    return {"student": student, "staff": staff}
