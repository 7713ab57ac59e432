"""What heads a document: the course's imprint, and the lesson's title and facts."""

from urllib.parse import quote

from lessonpress.cache import Cache
from lessonpress.document.blocks import Blocks, Document, Image, Imprint
from lessonpress.packs.edition import Edition
from lessonpress.packs.overview import year_label
from lessonpress.packs.pictures import image_from, qr_code
from lessonpress.problems import Report
from lessonpress.sources import Sources
from lessonpress.spec.course import Course
from lessonpress.theme import say


def imprint_of(course: Course, sources: Sources, cache: Cache, report: Report) -> Imprint:
    school, logo = course.school, None
    name, footer = (str(getattr(school, each, None) or "") for each in ("name", "footer"))
    if school and school.logo:
        with report.catching():
            content = sources.read(school.logo.replace("\\", "/"), school.logo.place)
            alt = say("page.logo", school=name or course.title)
            logo = image_from(content, school.logo, alt, cache, longest=480)
    credit, language = str(course.credit or ""), str(course.language or "en")
    return Imprint(str(course.title), credit, language, course.paper, name, footer, logo)


def document(edition: Edition, kind: str, blocks: Blocks, *facts: str) -> Document:
    shown = [fact for fact in (year_label(edition.lesson), *facts) if fact]
    title = str(edition.lesson.title)
    return Document(edition.imprint, title, say(f"kind.{kind}"), blocks, edition.staff, shown)


def code_for_page(edition: Edition) -> Image | None:
    if not edition.course.address:
        return None
    site = edition.course.address.removesuffix("index.html").rstrip("/")
    address = f"{site}/{quote(edition.results.files.lesson_id)}/index.html"
    return qr_code(address, say("sheet.qr", address=address), edition.results.cache)
