"""A single run's result. It is given even if a claim is false, to help in mending the claim."""

import json

from lessonpress.cache import Cache
from lessonpress.compute.results import Results
from lessonpress.kernel.values import printed
from lessonpress.kernel.words import suggest
from lessonpress.problems import ProblemError, Report, UsageError
from lessonpress.sources import Sources
from lessonpress.spec.course_theme import load_theme
from lessonpress.spec.load import LessonFiles, load_course, load_lesson
from lessonpress.spec.located import text_at
from lessonpress.spec.names import typed_names
from lessonpress.theme import using


def one_run(
    sources: Sources, lesson_id: str, name: str, device: str | None, *, as_json: bool
) -> str:
    report = Report()
    with report.catching():
        course = load_course(sources, report)
        lesson = load_lesson(sources, lesson_id, course, report)
        runs = typed_names(lesson, "runs")
        if name not in (known := runs + typed_names(lesson, "large_runs")) and not report.failed:
            raise UsageError(f"unknown run '{name}'. {suggest(name, known)}")
        if not report.failed:
            with using(load_theme(sources, course, Report())):  # So that it shares a build's cache.
                cache = Cache(sources.root / sources.lesson_files[lesson_id])
                results = Results(lesson, LessonFiles(sources, lesson_id), cache, report, device)
                find = results.planned if name in runs else results.large
                result = find(text_at(name, lesson.place())).result()
            if name not in runs:
                cache.save(complete=False)
            lines = (f"{fact}: {printed(value)}" for fact, value in result.items())
            return json.dumps(result) if as_json else "\n".join(lines)
    raise ProblemError(*report.problems)
