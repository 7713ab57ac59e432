"""The commands. Exit status: 0 on success, 1 for problems in the course, 2 for a wrong call."""

import argparse
import atexit
import gc
import io
import os
import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from lessonpress import pipeline
from lessonpress.kernel.words import suggest
from lessonpress.problems import Report, UsageError
from lessonpress.publish.wanted import USUAL, Wanted, only
from lessonpress.resources import theme_folder
from lessonpress.sources import Sources

_MOST_VERSIONS = 200
_ONLY = (
    "pages",
    "worksheet.pdf",
    "worksheet.docx",
    "worksheet-large.pdf",
    "answers.pdf",
    "teacher-guide.pdf",
    "run-sheet.pdf",
    "cards.pdf",
    "marking-sheet.pdf",
    "moderation-samples.pdf",
    "moderation-commentary.pdf",
    "slides.pptx",
    "coverage.pdf",
    "coverage.csv",
    "scorm.zip",
)
_IMPORT_OPTIONS = {
    "name": "what lessons call the curriculum, under 'framework'",
    "title": "what pages call it",
    "attribution": "who wrote it, or holds its copyright",
    "licence": "the terms on which it is quoted",
    "link": "the web page that it comes from",
}


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(100_000)  # A build makes many small objects, and next to no cycles.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A Windows pipe lacks most characters.
    atexit.register(gc.freeze)  # Or Python would look through them all once more as it ends.
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"  # Looking for them reads every package.
    call, report = _parser().parse_args(arguments), Report()
    try:
        with report.catching():
            closing = call.command(call, report)
    except (UsageError, OSError) as error:
        print(f"lessonpress: error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    if call.command is _check and call.json:
        print(report.as_json())
        return int(report.failed)
    for problem in sorted(report.problems):
        print(problem, file=sys.stderr)
    if report.failed:
        errors = sum(problem.severity == "error" for problem in report.problems)
        print(f"{_count(errors, 'error')}. {report.outcome}", file=sys.stderr)
        return 1
    print(closing)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("lessonpress", description="Runs a lesson, then prints it.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    build = commands.add_parser("build", help="write the student and staff sites")
    check = commands.add_parser("check", help="validate and run the lessons; write no site")
    serve = commands.add_parser("serve", help="preview on this computer, drafts included")
    new = commands.add_parser("new", help="start a short lesson, with comments")
    new.add_argument("id", metavar="ID", help="the name of its folder, such as paper-planes")
    schema = commands.add_parser("schema", help="renew the files that give editors completion")
    here = "." if Sources(Path()).course_file else "content"
    for each in (build, check, serve, new, schema):
        about = "default: this folder if it is a course, or else content"
        each.add_argument("course", nargs="?", default=here, type=Path, help=about)
    new.set_defaults(command=_new)
    schema.set_defaults(command=_schema)
    check.add_argument("--json", action="store_true", help="print the problems as JSON")
    build.add_argument("--out", default="build", type=Path, metavar="DIR", help="default: build")
    build.add_argument(
        "--only", type=_only, default=USUAL, metavar="NAME,...", help=f"of {', '.join(_ONLY)}"
    )
    build.set_defaults(command=_build)
    check.set_defaults(command=_check)
    serve.add_argument("--port", default=8000, type=_port, metavar="N", help="default: 8000")
    serve.set_defaults(command=_serve)

    run = commands.add_parser("run", help="print one run's result")
    run.add_argument("course", type=Path)
    run.add_argument("lesson", help="the name of the lesson's folder")
    run.add_argument("run")
    run.add_argument("--json", action="store_true", help="print JSON, with every digit")
    run.set_defaults(command=_run)
    for each in (build, check, run):
        each.add_argument(
            "--device",
            choices=("cpu", "cuda", "mps"),
            help="compute large runs with torch, on this",
        )

    versions = commands.add_parser("versions", help="write different worksheets, and their key")
    versions.add_argument("course", type=Path)
    versions.add_argument("lesson", help="the name of the lesson's folder")
    versions.add_argument("--count", default=2, type=_how_many, metavar="N", help="default: 2")
    versions.add_argument("--plan", help="default: the lesson's first")
    versions.add_argument(
        "--out", default="versions", type=Path, metavar="DIR", help="default: versions"
    )
    versions.set_defaults(command=_versions)

    theme = commands.add_parser("theme", help="copy one file of the theme into a course, to edit")
    theme.add_argument("course", type=Path)
    theme.add_argument("file", help="such as words.toml or templates/base.html")
    theme.set_defaults(command=_theme)

    curriculum = commands.add_parser("curriculum", help="work with a course's curricula")
    actions = curriculum.add_subparsers(required=True, metavar="ACTION")
    bring = actions.add_parser("import", help="bring in official wording, or another curriculum")
    bring.add_argument("course", type=Path)
    bring.add_argument("file", type=Path, help="ACARA's workbook, CASE JSON, or a CSV or xlsx")
    for option, about in _IMPORT_OPTIONS.items():
        bring.add_argument(f"--{option}", default="", metavar="TEXT", help=about)
    bring.add_argument("--replace", action="store_true", help="discard earlier imports and edits")
    bring.set_defaults(command=_import)

    init = commands.add_parser("init", help="copy the bundled course, to start from")
    init.add_argument("folder", type=Path, metavar="DIR")
    init.add_argument("--empty", action="store_true", help="start a course with no lessons")
    init.set_defaults(command=_init)
    return parser


def _build(call: argparse.Namespace, report: Report) -> str:
    sources = _course(call.course, report, _sources(call.course).drafts)
    built = pipeline.build(sources, call.out, call.only, report, call.device)
    kept = len(sources.built_lessons) - len(built)
    lines = [f"Built {_count(len(built), 'lesson')}" + (f"; {kept} up to date." if kept else ".")]
    if sources.held_back:
        lines.append(f"Left out as drafts: {', '.join(sources.held_back)}.")
    for site, advice in (
        ("student", "safe to publish"),
        ("staff", "has the answers: keep it behind a login"),
    ):
        if (call.out / site).is_dir():
            lines.append(f"  {call.out / site}: {advice}")
    return "\n".join(lines if built else ["Everything is up to date.", *lines[1:]])


def _check(call: argparse.Namespace, report: Report) -> str:
    sources = _course(call.course, report)
    pipeline.check(sources, report, call.device)
    if sources.drafts_behind(report):
        report.outcome = "All are in drafts, which do not stop a build."
    return f"Checked {_count(len(sources.lesson_files), 'lesson')}: no errors."


def _serve(call: argparse.Namespace, report: Report) -> str:
    from lessonpress.preview.server import serve

    serve(_sources(call.course).root, call.port)
    return "Stopped."


def _run(call: argparse.Namespace, report: Report) -> str:
    from lessonpress.compute.one_run import one_run

    sources = _with_lesson(call, report)
    pipeline.check_device(call.device)
    return one_run(sources, call.lesson, call.run, call.device, as_json=call.json)


def _versions(call: argparse.Namespace, report: Report) -> str:
    from lessonpress.publish.loose import check_private, write_together
    from lessonpress.versions import make_versions

    check_private(call.out)
    made = make_versions(_with_lesson(call, report), call.lesson, call.plan, call.count, report)
    aside = write_together(call.out, made.files)
    listed = zip(made.files, made.pages, strict=True)
    sheets, key = (f"  {call.out / name}: {_count(pages, 'page')}" for name, pages in listed)
    lines = [f"Made {_count(call.count, 'version')}.", f"{sheets}. Print one copy, double-sided."]
    lines.append(f"{key}. It has the answers: keep it private.")
    if made.alike:
        lines.append(f"These have the same answer in every version: {', '.join(made.alike)}.")
    return "\n".join(lines + ([f"The earlier set is now in {aside}."] if aside else []))


def _theme(call: argparse.Namespace, report: Report) -> str:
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


def _import(call: argparse.Namespace, report: Report) -> str:
    from lessonpress.curricula.importing.command import Request, import_curriculum

    options = {option: getattr(call, option) for option in (*_IMPORT_OPTIONS, "replace")}
    return import_curriculum(_sources(call.course), Request(call.file, **options), report)


def _init(call: argparse.Namespace, report: Report) -> str:
    from lessonpress.authoring.starting import start_course

    return start_course(call.folder, empty=call.empty)


def _new(call: argparse.Namespace, report: Report) -> str:
    from lessonpress.authoring.starting import start_lesson

    return start_lesson(_sources(call.course).root, call.id)


def _schema(call: argparse.Namespace, report: Report) -> str:
    from lessonpress.authoring.starting import renew_schemas

    return renew_schemas(_sources(call.course).root)


def _sources(folder: Path, held_back: Sequence[str] = ()) -> Sources:
    sources = Sources(folder, held_back)
    if not sources.course_file:
        hint = "Name a course's folder, or make one with: lessonpress init DIR"
        raise UsageError(f"there is no {folder / 'course.yaml'}. {hint}")
    return sources


def _course(folder: Path, report: Report, held_back: Sequence[str] = ()) -> Sources:
    sources = _sources(folder, held_back)
    sources.check_layout(report)
    return sources


def _with_lesson(call: argparse.Namespace, report: Report) -> Sources:
    sources = _course(call.course, report)
    if call.lesson not in sources.lesson_files:
        known = suggest(call.lesson, sources.lesson_files)
        raise UsageError(f"unknown lesson '{call.lesson}'. {known}")
    return sources


def _how_many(typed: str) -> int:
    if not typed.isdecimal() or not 1 <= int(typed) <= _MOST_VERSIONS:
        raise argparse.ArgumentTypeError(f"give a whole number from 1 to {_MOST_VERSIONS}")
    return int(typed)


def _port(typed: str) -> int:
    if not typed.isdecimal() or int(typed) > 65535:
        raise argparse.ArgumentTypeError("give a whole number up to 65535, or 0 for any free port")
    return int(typed)


def _only(typed: str) -> Wanted:
    names = frozenset(name.strip() for name in typed.split(","))
    for name in names - set(_ONLY):
        if not re.fullmatch(r"(worksheet|answers|slides)-[\w-]+\.(pdf|docx|pptx)", name):
            raise argparse.ArgumentTypeError(f"unknown file '{name}'. {suggest(name, _ONLY)}")
    return only(names)


def _count(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
