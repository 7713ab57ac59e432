"""One lesson's way through the stages: spec, compute, packs, writers.

This imports most of what Lessonpress depends on, so `pipeline` imports it only if there is work.
"""

from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from lessonpress.cache import Cache
from lessonpress.compute.results import Results
from lessonpress.document.blocks import Download
from lessonpress.packs.course_index import course_index
from lessonpress.packs.edition import Edition
from lessonpress.packs.pack import Pack, make_pack
from lessonpress.packs.prose import Prose
from lessonpress.problems import Problem, Report, refuse
from lessonpress.publish.manifest import LessonRecord
from lessonpress.sources import Sources
from lessonpress.spec.glyphs import check_glyphs
from lessonpress.spec.load import LessonFiles, load_course, load_lesson, title_of
from lessonpress.spec.part import for_students

PAGES = "pages"
STUDENT_VIEW = "student.html"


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
            _write(pack, lesson_id, only, sources, cache, pressed)
    cache.save(complete=only is None and not report.failed)
    return pressed


def press_indexes(sources: Sources, records: dict[str, LessonRecord]) -> dict[str, bytes]:
    from lessonpress.writers.html import index_page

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
    known = [name for name in lesson.prerequisites if name in sources.lesson_files]
    titles = {str(name): title_of(sources, name) for name in known}
    return Edition(course, lesson, Prose(results, files, cache, report), titles)


def _write(
    pack: Pack,
    lesson_id: str,
    only: Collection[str] | None,
    sources: Sources,
    cache: Cache,
    pressed: Pressed,
) -> None:
    from lessonpress.writers.html import lesson_page
    from lessonpress.writers.pdf import TypesettingError, prepare_pdf

    def put(name: str, content: bytes, *sites: str) -> None:
        pressed.files |= {f"{site}/{lesson_id}/{name}": content for site in sites}

    handouts = [each for each in pack.handouts if only is None or each[0].file in only]
    fonts = {sources.root / name: sources.read_so_far[name] for name in sources.font_files}
    algorithms: dict[str, list[str]] = {}
    with ThreadPoolExecutor() as threads:  # Typst lets go of the interpreter's lock.
        pdfs = [threads.submit(prepare_pdf(document, fonts, cache)) for _, document in handouts]
        if only is None or PAGES in only:
            everything: list[Download] = [download for download, _ in handouts]
            sheets = [download for download, document in handouts if not document.staff]
            student = lesson_page(pack.student_page, sheets, cache)
            staff = lesson_page(pack.staff_page, everything, cache, twin=STUDENT_VIEW)
            put("index.html", student.html, "student")
            put(STUDENT_VIEW, student.html, "staff")
            put("index.html", staff.html, "staff")
            for site, page in (("student", student), ("staff", student), ("staff", staff)):
                algorithms[site] = sorted({*algorithms.get(site, ()), *page.algorithms})
                for name, image in page.images.items():
                    put(name, image, site)
    for (download, document), pdf in zip(handouts, pdfs, strict=True):
        try:
            put(download.file, pdf.result(), "staff", *([] if document.staff else ["student"]))
        except TypesettingError as error:
            place = sources.place(sources.lesson_files[lesson_id])
            hint = "Look for the text or symbol that it names, and simplify it."
            raise refuse(place, f"{download.file} cannot be set: {error}", hint) from None
    pressed.record = LessonRecord(
        read=sources.read_so_far,
        only=None if only is None else sorted(only),
        files=sorted(pressed.files),
        algorithms=algorithms,
        listing=pack.listing if algorithms else None,
        warned=bool(pressed.problems),
    )
