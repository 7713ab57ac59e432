"""A lesson's folder in each of the two sites."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import partial

from lessonpress.cache import Cache
from lessonpress.packs.course.order import Order
from lessonpress.packs.coverage.outline import Outline, outline_of
from lessonpress.packs.pack import Pack, make_pack
from lessonpress.press.files import write_files
from lessonpress.press.opening import staff_edition, themed_course
from lessonpress.press.order import signposts
from lessonpress.press.scorm import press_package
from lessonpress.problems import Place, Problem, Report
from lessonpress.publish.manifest import SCORM, USUAL, LessonRecord
from lessonpress.sources import Sources
from lessonpress.theme import current
from lessonpress.writers.html import INDEX_SCRIPT, Page, lesson_page
from lessonpress.writers.office import zipped
from lessonpress.writers.print_list import print_lists
from lessonpress.writers.search_file import search_file

PAGES = "pages"
_TO_TRY_A_THEME = (PAGES, "worksheet.pdf", "run-sheet.pdf", "cards.pdf")
STUDENT_VIEW, CLASS_VIEW = "student.html", "class.html"


@dataclass
class Pressed:
    problems: set[Problem]
    record: LessonRecord | None = None
    files: dict[str, bytes] = field(default_factory=dict)
    outline: Outline | None = None
    """There even if the lesson has faults, so that a cycle is reported with them."""


def press_lesson(
    sources: Sources, lesson_id: str, only: Collection[str] | None, order: Order, device: str | None
) -> Pressed:
    """`only` names the files to write: None for all of them, and nothing for a check."""
    report = Report()
    pressed, file = Pressed(report.problems), sources.lesson_files[lesson_id]
    with report.catching(), themed_course(sources, report) as course:
        cache = Cache(sources.root / file)
        with report.catching():
            staff = staff_edition(course, sources, lesson_id, cache, report, device, order.titles)
            staff.results.check_large_runs(report)
            pressed.outline = outline_of(staff)
            pack = make_pack(staff, signposts(order, lesson_id, pressed.outline))
            if not report.failed and only is not None and not only and current().own:
                _write(pack, lesson_id, _TO_TRY_A_THEME, cache, sources.place(file))
            if not report.failed and (only is None or only):
                staff.results.recording.save(report)
                named = None if only is None or USUAL in only else only
                asked = SCORM in (only or ()) or (named is None and course.scorm)
                package = press_package(pack, lesson_id, sources, cache) if asked else None
                sites = _write(pack, lesson_id, named, cache, sources.place(file), package)
                for site, folder in sites.items():
                    pressed.files |= {f"{site}/{lesson_id}/{n}": c for n, c in folder.files.items()}
                searched = {site: each.search for site, each in sites.items() if each.search}
                pressed.record = LessonRecord(
                    read=sources.read_so_far,
                    only=None if only is None else sorted(only),
                    files=sorted(pressed.files),
                    assets={site: sorted(folder.assets) for site, folder in sites.items()},
                    listing={**pack.listing, "passages": searched} if searched else None,
                    outline=dict(pressed.outline),
                    warned=bool(report.problems),
                    signposts=dict(pack.signposts),
                )
        cache.save(complete=only is None and not report.failed)
    return pressed


@dataclass
class _Folder:
    """A lesson's part of one site."""

    files: dict[str, bytes] = field(default_factory=dict)
    assets: set[str] = field(default_factory=set)
    search: str = ""
    """The file that the front page searches."""

    def add(self, name: str, page: Page) -> None:
        self.files |= {name: page.html, **page.images}
        self.assets |= page.assets

    def add_search(self, name: str, content: bytes) -> None:
        self.search, self.files[name] = name, content
        self.assets.add(INDEX_SCRIPT)


def _write(
    pack: Pack,
    lesson_id: str,
    only: Collection[str] | None,
    cache: Cache,
    lesson: Place,
    package: bytes | None = None,
) -> dict[str, _Folder]:
    pages = {name: each for name, each in pack.files.items() if name.endswith(".html")}
    wanted = [name for name in pack.files if name not in pages and (only is None or name in only)]
    written = write_files({name: [pack.files[name]] for name in wanted}, cache, lesson)
    public = [each for each in pack.for_students if each.file in written]
    student = _Folder({each.file: written[each.file].content for each in public})
    staff = _Folder({name: each.content for name, each in written.items()})
    archive = f"{lesson_id}.zip" if only is None else None
    if archive:
        staff.files[archive] = zipped({f"{lesson_id}/{n}": c for n, c in staff.files.items()})
    if package:
        student.files[SCORM] = staff.files[SCORM] = package
    if only is None or PAGES in only:
        page_with = partial(
            lesson_page, cache=cache, files=dict(staff.files), signposts=pack.signposts
        )
        student.add_search(*search_file(pack.passages["student"]))
        staff.add_search(*search_file(pack.passages["staff"]))
        student.add("index.html", page_with(pack.student_page, downloads=public))
        staff.add(STUDENT_VIEW, page_with(pack.student_page, downloads=public, in_staff_site=True))
        for name, page in pages.items():
            staff.add(name, lesson_page(page, cache, {"back": "index.html"}))
        links = {"student_view": STUDENT_VIEW}
        if package:
            links["scorm"] = SCORM
        if pack.class_view:
            links["class_view"] = CLASS_VIEW
            staff.add(CLASS_VIEW, lesson_page(pack.class_view, cache, {"back": "index.html"}))
        lists = print_lists(pack.routes, written)
        staff.add(
            "index.html", page_with(pack.staff_page, links=links, plans=lists, archive=archive)
        )
    return {"student": student, "staff": staff}
