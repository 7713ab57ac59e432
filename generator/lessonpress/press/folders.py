"""A lesson's folder in each of the two sites."""

from dataclasses import dataclass, field
from functools import partial

from lessonpress.cache import Cache
from lessonpress.document.downloads import Written
from lessonpress.document.relinking import relinked
from lessonpress.packs.pack import Pack
from lessonpress.press.files import write_files
from lessonpress.problems import Place
from lessonpress.publish.output import Content
from lessonpress.publish.wanted import PAGES, SCORM, Wanted
from lessonpress.writers.html import INDEX_SCRIPT, Page, lesson_page
from lessonpress.writers.office import zipped
from lessonpress.writers.print_list import print_lists
from lessonpress.writers.search_file import search_file

STUDENT_VIEW, CLASS_VIEW = "student.html", "class.html"


@dataclass
class Folder:
    """A lesson's part of one site."""

    files: dict[str, Content] = field(default_factory=dict)
    assets: set[str] = field(default_factory=set)
    search: str = ""
    """The file that the front page searches."""

    def add(self, name: str, page: Page) -> None:
        self.files |= {name: page.html, **page.images}
        self.assets |= page.assets

    def add_search(self, name: str, content: bytes) -> None:
        self.search, self.files[name] = name, content
        self.assets.add(INDEX_SCRIPT)


def folders_of(
    pack: Pack,
    lesson_id: str,
    wanted: Wanted,
    cache: Cache,
    lesson: Place,
    package: bytes | None = None,
) -> dict[str, Folder]:
    pages = {name: each for name, each in pack.files.items() if name.endswith(".html")}
    files = {
        name: [each] for name, each in pack.files.items() if name in wanted and name not in pages
    }
    written = (
        dict.fromkeys(files, Written(b""))
        if wanted.stand_ins
        else write_files(files, cache, lesson)
    )
    public = [each for each in pack.for_students if each.file in written]
    student = Folder({each.file: written[each.file].content for each in public})
    downloads = {name: each.content for name, each in written.items()}
    staff = Folder({**downloads})
    archive = f"{lesson_id}.zip" if wanted.usual else None
    if archive:
        # It is zipped again when it is written, or a large course would be in memory twice.
        zipping = partial(zipped, {f"{lesson_id}/{name}": c for name, c in downloads.items()})
        staff.files[archive], downloads[archive] = zipping, zipping()
    if package:
        student.files[SCORM] = staff.files[SCORM] = downloads[SCORM] = package
    if PAGES in wanted:
        page_with = partial(lesson_page, cache=cache, files=downloads, signposts=pack.signposts)
        student.add_search(*search_file(pack.passages["student"]))
        staff.add_search(*search_file(pack.passages["staff"]))
        student.add("index.html", page_with(pack.student_page, downloads=public))
        # It may be on the projector, so it leads to other lessons' student views, not their keys.
        view = relinked(pack.student_page, lambda to: to.removesuffix("index.html") + STUDENT_VIEW)
        staff.add(STUDENT_VIEW, page_with(view, downloads=public, in_staff_site=True))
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
