"""One lesson, from its file to all that a build writes of it."""

from dataclasses import dataclass, field

from lessonpress.cache import Cache
from lessonpress.packs.course.order import Order
from lessonpress.packs.coverage.outline import Outline, outline_of
from lessonpress.packs.pack import make_pack
from lessonpress.press.folders import folders_of
from lessonpress.press.opening import staff_edition, themed_course
from lessonpress.press.order import signposts
from lessonpress.press.scorm import press_package
from lessonpress.problems import Problem, Report
from lessonpress.publish.manifest import LessonRecord
from lessonpress.publish.output import Content
from lessonpress.publish.wanted import PAGES, SCORM, USUAL, Wanted, only
from lessonpress.sources import Sources
from lessonpress.theme import current

_TO_TRY_A_THEME = only([PAGES, "worksheet.pdf", "run-sheet.pdf", "cards.pdf"])


@dataclass
class Pressed:
    problems: set[Problem]
    record: LessonRecord | None = None
    files: dict[str, Content] = field(default_factory=dict)
    outline: Outline | None = None
    """There even if the lesson has faults, so that a cycle is reported with them."""


def press_lesson(
    sources: Sources, lesson_id: str, wanted: Wanted, order: Order, device: str | None
) -> Pressed:
    """A check wants nothing."""
    report = Report()
    pressed, file = Pressed(report.problems), sources.lesson_files[lesson_id]
    with report.catching(), themed_course(sources, report) as course:
        cache = Cache(sources.root / file)
        with report.catching():
            staff = staff_edition(course, sources, lesson_id, cache, report, device, order.titles)
            staff.results.check_large_runs(report)
            pressed.outline = outline_of(staff)
            pack = make_pack(staff, signposts(order, lesson_id, pressed.outline))
            if not report.failed and not wanted and current().own:
                folders_of(pack, lesson_id, _TO_TRY_A_THEME, cache, sources.place(file))
            if not report.failed and wanted:
                staff.results.recording.save(report)
                asked = SCORM in wanted or (wanted == USUAL and course.scorm)
                package = press_package(pack, lesson_id, sources, cache) if asked else None
                sites = folders_of(pack, lesson_id, wanted, cache, sources.place(file), package)
                for site, folder in sites.items():
                    pressed.files |= {f"{site}/{lesson_id}/{n}": c for n, c in folder.files.items()}
                searched = {site: each.search for site, each in sites.items() if each.search}
                pressed.record = LessonRecord(
                    read=sources.read_so_far,
                    wanted=wanted,
                    files=sorted(pressed.files),
                    assets={site: sorted(folder.assets) for site, folder in sites.items()},
                    listing={**pack.listing, "passages": searched} if searched else None,
                    outline=dict(pressed.outline),
                    warned=bool(report.problems),
                    signposts=dict(pack.signposts),
                )
        cache.save(complete=wanted == USUAL and not report.failed)
    return pressed
