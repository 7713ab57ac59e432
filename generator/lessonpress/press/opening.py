"""Reads a course, puts its theme in force, and runs one of its lessons."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from lessonpress.cache import Cache
from lessonpress.compute.results import Results
from lessonpress.curricula.citations import citations
from lessonpress.packs.activities.deal import deals
from lessonpress.packs.edition import Edition
from lessonpress.packs.front import imprint_of
from lessonpress.packs.prose import Prose
from lessonpress.problems import Report
from lessonpress.sources import Sources
from lessonpress.spec.audience import for_students
from lessonpress.spec.course import Course
from lessonpress.spec.course_theme import load_theme
from lessonpress.spec.glyphs import check_glyphs
from lessonpress.spec.load import LessonFiles, load_course, load_lesson
from lessonpress.theme import interface_words, using


@contextmanager
def themed_course(sources: Sources, report: Report) -> Iterator[Course]:
    course = load_course(sources, report)
    with using(load_theme(sources, course, report)):
        yield course


def staff_edition(
    course: Course,
    sources: Sources,
    lesson_id: str,
    cache: Cache,
    report: Report,
    device: str | None = None,
    titles: Mapping[str, str] | None = None,
) -> Edition:
    """Without the other lessons' `titles`, it links to none."""
    imprint = imprint_of(for_students(course), sources, cache, report)
    lesson = load_lesson(sources, lesson_id, course, report)
    results = Results(lesson, LessonFiles(sources, lesson_id), cache, report, device)
    cited = citations(lesson, sources, report)
    printed = [course, lesson, results.file_words(), interface_words()]
    check_glyphs([printed, [each.imported_texts() for each in cited]], sources, cache, report)
    staff = Edition(course, imprint, lesson, Prose(results, report), titles or {}, cited)
    return replace(staff, deals=deals(staff, staff.tasks()))
