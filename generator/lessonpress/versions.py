"""The flow of `lessonpress versions`. Each core searches for versions of its own."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from lessonpress.problems import Report
from lessonpress.sharing import team_for
from lessonpress.sources import Sources

if TYPE_CHECKING:
    from lessonpress.press.versions import Drawn, Opened, Set


def make_versions(
    sources: Sources, lesson_id: str, plan: str | None, count: int, report: Report
) -> "Set":
    lesson = _Lesson(sources, lesson_id, plan, report)
    with team_for(count, ["press.versions", "figures.drawing"]) as team:
        results = team.share(lesson.drawn, count, "Versions")
        from lessonpress.press.versions import press_versions

        opened, ready = lesson.opened, results()
    return press_versions(opened, lesson_id, ready, sources.place(sources.lesson_files[lesson_id]))


@dataclass(frozen=True)
class _Lesson:
    """Each process opens it for itself."""

    sources: Sources
    lesson_id: str
    plan: str | None
    report: Report

    @cached_property
    def opened(self) -> "Opened":
        from lessonpress.press.versions import open_for_versions

        return open_for_versions(self.sources, self.lesson_id, self.plan, self.report)

    def drawn(self, number: int) -> "Drawn":
        return self.opened.drawn(number)
