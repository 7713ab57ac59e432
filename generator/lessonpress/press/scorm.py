"""A lesson's package for an LMS: the students' page, its worksheets, and all that they load."""

from lessonpress.cache import Cache
from lessonpress.packs.pack import Pack
from lessonpress.press.files import write_files
from lessonpress.publish.assets import site_assets
from lessonpress.sources import Sources
from lessonpress.writers.html import lesson_page
from lessonpress.writers.scorm import FOLDER, package, standing_alone


def press_package(pack: Pack, lesson_id: str, sources: Sources, cache: Cache) -> bytes:
    """It is the same whichever other files were asked for."""
    sheets = {each.file: [pack.files[each.file]] for each in pack.for_students}
    written = write_files(sheets, cache, sources.place(sources.lesson_files[lesson_id]))
    document = standing_alone(pack.student_page)
    page = lesson_page(document, cache, downloads=pack.for_students, in_lms=True)
    own = {"index.html": page.html, **page.images}
    own |= {name: each.content for name, each in written.items()}
    files = {f"{FOLDER}/{name}": content for name, content in own.items()}
    files |= {name: make() for name, make in site_assets(page.assets, sources).items()}
    return package(lesson_id, document.title, files)
