"""A lesson's versions, as two PDFs."""

from dataclasses import dataclass

from lessonpress.cache import Cache
from lessonpress.document.blocks import walk
from lessonpress.figures import scene_svg
from lessonpress.kernel.scene import Scene
from lessonpress.kernel.words import suggest
from lessonpress.packs.edition import Edition
from lessonpress.packs.plans import schedules
from lessonpress.packs.versions.sheets import Attempt, alike, as_documents, attempt, versions
from lessonpress.packs.versions.typed_values import check_typed_values
from lessonpress.press.files import write_files
from lessonpress.press.opening import staff_edition, themed_course
from lessonpress.problems import Place, ProblemError, Report, UsageError, refuse
from lessonpress.sources import Sources
from lessonpress.theme import Theme, current, using

Drawn = tuple[Attempt, list[tuple[Scene, str]]]


@dataclass(frozen=True)
class Set:
    files: dict[str, bytes]
    """The sheets, and then the key."""
    pages: list[int]
    alike: list[str]


@dataclass(frozen=True)
class Opened:
    """A lesson that can have versions."""

    theme: Theme
    staff: Edition
    student: Edition
    plan: int

    def drawn(self, number: int) -> Drawn:
        with using(self.theme):
            made = attempt(self.staff, self.student, self.plan, number)
            parts = walk(made.version.sheet.blocks if made.version else ())
            scenes = (each for each in parts if isinstance(each, Scene))
            return made, [(each, scene_svg(each, self.staff.results.cache)) for each in scenes]


def open_for_versions(sources: Sources, lesson_id: str, plan: str | None, report: Report) -> Opened:
    with themed_course(sources, report) as course:
        cache = Cache(sources.root / sources.lesson_files[lesson_id])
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
        check_typed_values(staff, plans[name])
        if report.failed:
            raise ProblemError
        return Opened(current(), staff, staff.for_students(), list(plans).index(name))


def press_versions(opened: Opened, lesson_id: str, ready: list[Drawn], lesson: Place) -> Set:
    staff, cache = opened.staff, opened.staff.results.cache
    with using(opened.theme):
        for scene, svg in (each for _, figures in ready for each in figures):
            cache.put(scene, svg)
        found = versions(staff, opened.plan, len(ready), [made for made, _ in ready])
        sheets, key = as_documents(staff, found)
        if len(found) > 1 and all(each.blocks == sheets[0].blocks for each in sheets):
            fact = "nothing on this worksheet shows the data that varies"
            hint = "Show it in a figure or a table, or choose another --plan."
            raise refuse(staff.results.varied[0].place, fact, hint)
        stem = f"{lesson_id}{schedules(staff)[opened.plan].suffix}-versions"
        written = write_files({f"{stem}.pdf": sheets, f"{stem}-key.pdf": [key]}, cache, lesson)
    pages = [each.extents[""].last for each in written.values()]
    return Set({name: each.content for name, each in written.items()}, pages, alike(found))
