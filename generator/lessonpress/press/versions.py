"""A lesson's versions, as two PDFs."""

from dataclasses import dataclass
from itertools import islice

from lessonpress.cache import Cache
from lessonpress.document.blocks import walk
from lessonpress.figures import drawing_ahead
from lessonpress.kernel.scene import Scene
from lessonpress.kernel.words import suggest
from lessonpress.packs.edition import Edition
from lessonpress.packs.plans import schedules
from lessonpress.packs.versions.sheets import Version, alike, as_documents, versions
from lessonpress.press.files import write_files
from lessonpress.press.opening import staff_edition, themed_course
from lessonpress.problems import ProblemError, Report, UsageError, refuse
from lessonpress.sources import Sources


@dataclass(frozen=True)
class Set:
    files: dict[str, bytes]
    """The sheets, and then the key."""
    pages: list[int]
    alike: list[str]


def press_versions(
    sources: Sources, lesson_id: str, plan: str | None, count: int, report: Report
) -> Set:
    file = sources.lesson_files[lesson_id]
    with themed_course(sources, report) as course:
        cache = Cache(sources.root / file)
        staff = staff_edition(course, sources, lesson_id, cache, report)
        if report.failed:
            raise ProblemError
        plans = {each.name: each for each in schedules(staff)}
        name = next(iter(plans)) if plan is None else plan
        if name not in plans:
            raise UsageError(f"unknown plan '{name}'. {suggest(name, plans)}")
        if not staff.results.varied:
            hint = "Give a data set a 'recipe', as docs/versions.md shows."
            raise refuse(staff.lesson.place("data"), "this lesson has no data to vary", hint)
        found = _first(count, staff, list(plans).index(name))
        sheets, key = as_documents(staff, found)
        if count > 1 and all(each.blocks == sheets[0].blocks for each in sheets):
            fact = "nothing on this worksheet shows the data that varies"
            hint = "Show it in a figure or a table, or choose another --plan."
            raise refuse(staff.results.varied[0].place, fact, hint)
        stem = f"{lesson_id}{plans[name].suffix}-versions"
        files = {f"{stem}.pdf": sheets, f"{stem}-key.pdf": [key]}
        written = write_files(files, cache, sources.place(file))
    pages = [each.extents[""].last for each in written.values()]
    return Set({name: each.content for name, each in written.items()}, pages, alike(found))


def _first(count: int, staff: Edition, plan: int) -> list[Version]:
    """Each one's figures are drawn while the search for the next goes on."""
    found = []
    with drawing_ahead(staff.results.cache) as draw:
        for version in islice(versions(staff, plan), count):
            found.append(version)
            for each in walk(version.sheet.blocks):
                if isinstance(each, Scene):
                    draw(each)
    return found
