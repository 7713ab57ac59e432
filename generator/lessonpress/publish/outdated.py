"""Which lessons in an output folder are still current, and what the others need."""

from collections.abc import Mapping
from pathlib import Path

from lessonpress.publish.manifest import LessonRecord, Manifest
from lessonpress.publish.wanted import Wanted
from lessonpress.resources import libraries_digest, product_digest
from lessonpress.sources import Sources, digest


def context_of(sources: Sources, device: str | None) -> str:
    """What every lesson depends on: Lessonpress, the course's curricula and its files' names."""
    extras = (sources.font_files, sources.lab_files, sources.theme_files, sources.algorithm_files)
    names = (sources.course_file, sources.lesson_files, sources.held_back, extras)
    curricula = {name: sources.digest_of(name) for name in sources.curriculum_files}
    return digest(repr((product_digest(), libraries_digest(), names, curricula, device)).encode())


def current_lessons(sources: Sources, old: Manifest, context: str) -> dict[str, LessonRecord]:
    records = old.lessons.items() if old.context == context else ()
    return {name: record for name, record in records if sources.unchanged(record.read)}


def jobs_for(
    sources: Sources, current: Mapping[str, LessonRecord], wanted: Wanted, old: Manifest, out: Path
) -> dict[str, Wanted]:
    """A lesson that had a warning is pressed again, so that the warning is not forgotten."""
    jobs = {}
    for name in sources.built_lessons:
        record = current.get(name)
        needed = wanted.beside(record.wanted) if record else wanted
        whole = record and record.wanted == needed and old.intact(out, record.files)
        if not (record and whole) or record.warned:
            jobs[name] = wanted if wanted.stand_ins else needed
    return jobs
