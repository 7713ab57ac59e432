"""The whole flow. Only lessons whose files have changed go through the press."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from lessonpress.problems import Report, UsageError
from lessonpress.publish.assets import site_assets
from lessonpress.publish.manifest import LessonRecord, Manifest, read_manifest
from lessonpress.publish.outdated import context_of, current_lessons, jobs_for
from lessonpress.publish.output import SITES, Content, Files, OvertakenError, recover, replace_sites
from lessonpress.publish.wanted import NOTHING, USUAL, Wanted
from lessonpress.sharing import Team, team_for
from lessonpress.sources import Sources

if TYPE_CHECKING:
    from lessonpress.packs.course.order import Order
    from lessonpress.press.lesson import Pressed


def build(
    sources: Sources, out: Path, wanted: Wanted, report: Report, device: str | None = None
) -> list[str]:
    """Returns the lessons that it built anew. If the report has failed, `out` is as it was."""
    recover(out)
    old = read_manifest(out)
    context = context_of(sources, device)
    if old.context != context:  # An edit to prose need not wait for torch to load.
        check_device(device)
    current = current_lessons(sources, old, context)
    jobs = jobs_for(sources, current, wanted, old, out)
    if old.context == context and not jobs and old.intact(out, list(old.files)):
        return []

    with team_for(len(jobs), _modules_for(wanted, cold=not old.lessons)) as team:
        from lessonpress.press.order import course_order, still_in_place

        order = course_order(sources, current)
        placed = still_in_place(order, current)
        jobs |= {name: wanted for name in current if name not in placed}
        current = placed
        pressed = _press(team, sources, jobs, order, report, device)
    records = current | {name: each.record for name, each in pressed.items() if each.record}
    shared = _press_course(sources, order, pressed, records, report)
    if report.failed:
        return []
    files = _site_files(shared, records, pressed, sources)
    _check_named(wanted, files)
    try:
        replace_sites(out, files, old, Manifest(context, records), report)
    except OvertakenError:
        return build(sources, out, wanted, report, device)
    return list(jobs)


def check(sources: Sources, report: Report, device: str | None = None) -> None:
    check_device(device)
    jobs = dict.fromkeys(sources.built_lessons, NOTHING)
    with team_for(len(jobs), _modules_for(NOTHING, cold=False)) as team:
        from lessonpress.press.order import course_order

        order = course_order(sources, {})
        pressed = _press(team, sources, jobs, order, report, device)
    _press_course(sources, order, pressed, {}, report)


def check_device(device: str | None) -> None:
    """One that is absent is an error at once, whether or not any lesson has a large run."""
    if device:
        from lessonpress.compute.large.back_end import back_end

        back_end(device)


def _modules_for(wanted: Wanted, *, cold: bool) -> list[str]:
    """Those that every process is all but sure to need."""
    office = ["writers.docx", "writers.pptx"] if wanted == USUAL else []
    return ["press.lesson", *office, *(["figures.drawing"] if cold else [])]


def _press(
    team: Team,
    sources: Sources,
    jobs: Mapping[str, Wanted],
    order: "Order",
    report: Report,
    device: str | None,
) -> dict[str, "Pressed"]:
    from lessonpress.cache import forget_old_lessons

    forget_old_lessons()
    work = partial(_press_one, sources, list(jobs.items()), order, device)
    pressed = team.share(work, len(jobs), "Lessons")()
    report.problems.update(*(each.problems for each in pressed))
    return dict(zip(jobs, pressed, strict=True))


def _press_one(
    course: Sources,
    jobs: Sequence[tuple[str, Wanted]],
    order: "Order",
    device: str | None,
    turn: int,
) -> "Pressed":
    from lessonpress.press.lesson import press_lesson
    from lessonpress.writers.typesetter import forget_working

    if turn:
        forget_working()
    pressed = press_lesson(course.afresh(), *jobs[turn], order, device)
    # A file that was saved again after the order was settled must count as changed.
    read = pressed.record.read if pressed.record else {}
    read |= {name: was for name, was in course.read_so_far.items() if name in read}
    return pressed


def _press_course(
    sources: Sources,
    order: "Order",
    pressed: Mapping[str, "Pressed"],
    records: Mapping[str, LessonRecord],
    report: Report,
) -> dict[str, bytes]:
    from lessonpress.press.course import press_course

    outlines: dict[str, object] = {name: record.outline for name, record in records.items()}
    outlines |= {name: each.outline for name, each in pressed.items() if each.outline}
    return press_course(sources, order, outlines, records, report)


def _site_files(
    shared: Mapping[str, bytes],
    records: dict[str, LessonRecord],
    pressed: Mapping[str, "Pressed"],
    sources: Sources,
) -> Files:
    files: dict[str, Content | None] = dict(shared)
    for site in SITES if any(record.listing for record in records.values()) else ():
        scripts = {name for record in records.values() for name in record.assets.get(site, ())}
        files |= {
            f"{site}/{name}": source for name, source in site_assets(scripts, sources).items()
        }
    for lesson_id, record in records.items():
        files |= pressed[lesson_id].files if lesson_id in pressed else dict.fromkeys(record.files)
    return files


def _check_named(wanted: Wanted, files: Mapping[str, object]) -> None:
    made = {name.rpartition("/")[2] for name in files}
    for name in wanted.names:
        if re.fullmatch(r"(worksheet|answers|slides)-.*", name) and name not in made:
            raise UsageError(f"no lesson has a plan or a sheet with its own {name}")
