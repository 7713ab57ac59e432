"""The whole flow. Only lessons whose files have changed go through the press."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from lessonpress.problems import Report, UsageError
from lessonpress.publish.assets import site_assets
from lessonpress.publish.manifest import SCORM, USUAL, LessonRecord, Manifest, read_manifest
from lessonpress.publish.output import SITES, OvertakenError, recover, replace_sites
from lessonpress.resources import libraries_digest, product_digest
from lessonpress.sharing import Team, team_for
from lessonpress.sources import Sources, digest

if TYPE_CHECKING:
    from lessonpress.packs.course.order import Order
    from lessonpress.press.site import Pressed

Only = frozenset[str] | None
_PRESS = "lessonpress.press.site"


def build(
    sources: Sources, out: Path, only: Only, report: Report, device: str | None = None
) -> list[str]:
    """Returns the lessons that it built anew. If the report has failed, `out` is as it was."""
    recover(out)
    old = read_manifest(out)
    extras = (sources.font_files, sources.lab_files, sources.theme_files, sources.algorithm_files)
    names = (sources.course_file, sources.lesson_files, sources.held_back, extras)
    curricula = {name: sources.digest_of(name) for name in sources.curriculum_files}
    context = digest(
        repr((product_digest(), libraries_digest(), names, curricula, device)).encode()
    )
    if old.context != context:  # An edit to prose need not wait for torch to load.
        check_device(device)
    current = {
        lesson_id: record
        for lesson_id, record in old.lessons.items()
        if old.context == context and sources.unchanged(record.read)
    }
    jobs = _jobs(sources, current, only, old, out)
    if old.context == context and not jobs and old.intact(out, list(old.files)):
        return []

    with team_for(len(jobs), _PRESS) as team:
        from lessonpress.press.order import course_order, still_in_place

        order = course_order(sources, current)
        placed = still_in_place(order, current)
        jobs |= {name: only for name in current if name not in placed}
        current = placed
        pressed = _press(team, sources, jobs, order, report, device)
    records = current | {name: each.record for name, each in pressed.items() if each.record}
    shared = _press_course(sources, order, pressed, records, report)
    if report.failed:
        return []
    files = _site_files(shared, records, pressed, sources)
    _check_only(only, files)
    try:
        replace_sites(out, files, old, Manifest(context, records), report)
    except OvertakenError:
        return build(sources, out, only, report, device)
    return list(jobs)


def check(sources: Sources, report: Report, device: str | None = None) -> None:
    check_device(device)
    jobs = dict.fromkeys(sources.built_lessons, frozenset[str]())
    with team_for(len(jobs), _PRESS) as team:
        from lessonpress.press.order import course_order

        order = course_order(sources, {})
        pressed = _press(team, sources, jobs, order, report, device)
    _press_course(sources, order, pressed, {}, report)


def check_device(device: str | None) -> None:
    """One that is absent is an error at once, whether or not any lesson has a large run."""
    if device:
        from lessonpress.compute.large.back_end import back_end

        back_end(device)


def _jobs(
    sources: Sources, current: Mapping[str, LessonRecord], only: Only, old: Manifest, out: Path
) -> dict[str, Only]:
    jobs: dict[str, Only] = {}
    for lesson_id in sources.built_lessons:
        record = current.get(lesson_id)
        wanted = _together(only, record)
        if (
            not record
            or record.warned
            or wanted != _only(record)
            or not old.intact(out, record.files)
        ):
            jobs[lesson_id] = wanted
    return jobs


def _press(
    team: Team,
    sources: Sources,
    jobs: Mapping[str, Only],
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
    course: Sources, jobs: Sequence[tuple[str, Only]], order: "Order", device: str | None, turn: int
) -> "Pressed":
    from lessonpress.press.site import press_lesson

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
) -> dict[str, bytes | Path | None]:
    files: dict[str, bytes | Path | None] = dict(shared)
    for site in SITES if any(record.listing for record in records.values()) else ():
        scripts = {name for record in records.values() for name in record.assets.get(site, ())}
        files |= {
            f"{site}/{name}": source for name, source in site_assets(scripts, sources).items()
        }
    for lesson_id, record in records.items():
        files |= pressed[lesson_id].files if lesson_id in pressed else dict.fromkeys(record.files)
    return files


def _only(record: LessonRecord) -> Only:
    return None if record.only is None else frozenset(record.only)


def _together(only: Only, record: LessonRecord | None) -> Only:
    """`--only` keeps a lesson's other files while they are current, and never once they are not."""
    if only is None or record is None:
        return only
    both = only.union(record.only or ())
    if not record.has_usual:
        return both
    return frozenset({USUAL, SCORM}) if SCORM in both else None


def _check_only(only: Only, files: Mapping[str, object]) -> None:
    made = {name.rpartition("/")[2] for name in files}
    for name in only or ():
        if re.fullmatch(r"(worksheet|answers|slides)-.*", name) and name not in made:
            raise UsageError(f"no lesson has a plan or a sheet with its own {name}")
