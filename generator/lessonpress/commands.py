"""What each command does. Each returns what to print if nothing is wrong."""

import argparse
import shutil
from pathlib import Path

from lessonpress import pipeline
from lessonpress.kernel.words import suggest
from lessonpress.problems import Report, UsageError
from lessonpress.publish.wanted import SCORM
from lessonpress.resources import theme_folder
from lessonpress.sources import Sources

IMPORT_OPTIONS = {
    "name": "what lessons call the curriculum, under 'framework'",
    "title": "what pages call it",
    "attribution": "who wrote it, or holds its copyright",
    "licence": "the terms on which it is quoted",
    "link": "the web page that it comes from",
}


def build(call: argparse.Namespace, report: Report) -> str:
    sources = _sources(call.course)
    sources.held_back = sources.drafts
    sources.check_layout(report)
    built = pipeline.build(sources, call.out, call.only, report, call.device)
    kept = len(sources.built_lessons) - len(built)
    lines = [f"Built {plural(len(built), 'lesson')}" + (f"; {kept} up to date." if kept else ".")]
    if sources.held_back:
        lines.append(f"Left out as drafts: {', '.join(sources.held_back)}.")
    for site, advice in (
        ("student", "safe to publish"),
        ("staff", "has the answers: keep it behind a login"),
    ):
        if (call.out / site).is_dir():
            lines.append(f"  {call.out / site}: {advice}")
    if SCORM in call.only:
        lines.append(f"Each lesson's LMS package is {call.out / 'student' / 'LESSON' / SCORM}.")
    return "\n".join(lines if built else ["Everything is up to date.", *lines[1:]])


def check(call: argparse.Namespace, report: Report) -> str:
    sources = _course(call.course, report)
    pipeline.check(sources, report, call.device)
    if sources.drafts_behind(report):
        report.outcome = "All are in drafts, which do not stop a build."
    return f"Checked {plural(len(sources.lesson_files), 'lesson')}: no errors."


def serve(call: argparse.Namespace, report: Report) -> str:
    from lessonpress.preview import server

    server.serve(_sources(call.course).root, call.port)
    return "Stopped."


def run(call: argparse.Namespace, report: Report) -> str:
    from lessonpress.compute.one_run import one_run

    sources = _with_lesson(call, report)
    pipeline.check_device(call.device)
    return one_run(sources, call.lesson, call.run, call.device, as_json=call.json)


def versions(call: argparse.Namespace, report: Report) -> str:
    from lessonpress.publish.loose import check_private, write_together
    from lessonpress.versions import make_versions

    check_private(call.out)
    made = make_versions(_with_lesson(call, report), call.lesson, call.plan, call.count, report)
    aside = write_together(call.out, made.files)
    listed = zip(made.files, made.pages, strict=True)
    sheets, key = (f"  {call.out / name}: {plural(pages, 'page')}" for name, pages in listed)
    lines = [f"Made {plural(call.count, 'version')}.", f"{sheets}. Print one copy, double-sided."]
    lines.append(f"{key}. It has the answers: keep it private.")
    if made.alike:
        lines.append(f"These have the same answer in every version: {', '.join(made.alike)}.")
    return "\n".join(lines + ([f"The earlier set is now in {aside}."] if aside else []))


def theme(call: argparse.Namespace, report: Report) -> str:
    from lessonpress.theme import replaceable_files

    name = call.file.replace("\\", "/")
    if name not in replaceable_files():
        raise UsageError(f"the theme has no '{name}'. {suggest(name, replaceable_files())}")
    copy = _course(call.course, Report()).root / "theme" / name
    if copy.exists():
        raise UsageError(f"{copy} is there already, and is never overwritten")
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(theme_folder() / name, copy)
    return f"Copied it to {copy}. Builds now use that file."


def curriculum_import(call: argparse.Namespace, report: Report) -> str:
    from lessonpress.curricula.importing.command import Request, import_curriculum

    options = {option: getattr(call, option) for option in (*IMPORT_OPTIONS, "replace")}
    return import_curriculum(_sources(call.course), Request(call.file, **options), report)


def init(call: argparse.Namespace, report: Report) -> str:
    from lessonpress.authoring.starting import start_course

    return start_course(call.folder, empty=call.empty)


def new(call: argparse.Namespace, report: Report) -> str:
    from lessonpress.authoring.starting import start_lesson

    return start_lesson(_sources(call.course).root, call.id)


def schema(call: argparse.Namespace, report: Report) -> str:
    from lessonpress.authoring.starting import renew_schemas

    return renew_schemas(_sources(call.course).root)


def _sources(folder: Path) -> Sources:
    sources = Sources(folder)
    if not sources.course_file:
        hint = "Name a course's folder, or make one with: lessonpress init DIR"
        raise UsageError(f"there is no {folder / 'course.yaml'}. {hint}")
    return sources


def _course(folder: Path, report: Report) -> Sources:
    sources = _sources(folder)
    sources.check_layout(report)
    return sources


def _with_lesson(call: argparse.Namespace, report: Report) -> Sources:
    sources = _course(call.course, report)
    if call.lesson not in sources.lesson_files:
        known = suggest(call.lesson, sources.lesson_files)
        raise UsageError(f"unknown lesson '{call.lesson}'. {known}")
    return sources


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
