"""The commands. Exit status: 0 on success, 1 for problems in the course, 2 for a wrong call."""

import argparse
import io
import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from lessonpress import pipeline
from lessonpress.kernel.words import suggest
from lessonpress.problems import Report, UsageError
from lessonpress.resources import bundled_course
from lessonpress.sources import Sources

_ONLY = ("pages", "worksheet.pdf", "answers.pdf", "teacher-guide.pdf")


def main(arguments: Sequence[str] | None = None) -> int:
    call, report = _parser().parse_args(arguments), Report()
    try:
        with report.catching():
            closing = call.command(call, report)
    except (UsageError, OSError) as error:
        print(f"lessonpress: error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    for problem in sorted(report.problems):
        print(problem, file=sys.stderr)
    if report.failed:
        errors = sum(problem.severity == "error" for problem in report.problems)
        print(f"{_count(errors, 'error')}. Nothing was written.", file=sys.stderr)
        return 1
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A Windows pipe lacks most characters.
    print(closing)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("lessonpress", description="Runs a lesson, then prints it.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    build = commands.add_parser("build", help="write the student and staff sites")
    check = commands.add_parser("check", help="validate and run the lessons; write no site")
    for each in (build, check):
        each.add_argument(
            "course", nargs="?", default="content", type=Path, help="default: content"
        )
    build.add_argument("--out", default="build", type=Path, metavar="DIR", help="default: build")
    build.add_argument("--only", type=_only, metavar="NAME,...", help=f"of {', '.join(_ONLY)}")
    build.set_defaults(command=_build)
    check.set_defaults(command=_check)

    run = commands.add_parser("run", help="print one run's result")
    run.add_argument("course", type=Path)
    run.add_argument("lesson", help="the name of the lesson's folder")
    run.add_argument("run")
    run.add_argument("--json", action="store_true", help="print JSON, with every digit")
    run.set_defaults(command=_run)

    init = commands.add_parser("init", help="copy the bundled course, to start from")
    init.add_argument("folder", type=Path, metavar="DIR")
    init.set_defaults(command=_init)
    return parser


def _build(call: argparse.Namespace, report: Report) -> str:
    sources = _course(call.course, report)
    built = pipeline.build(sources, call.out, call.only, report)
    lines = [f"Built {len(built)} of {_count(len(sources.lesson_files), 'lesson')}."]
    for site, advice in (
        ("student", "safe to publish"),
        ("staff", "has the answers: keep it private"),
    ):
        if (call.out / site).is_dir():
            lines.append(f"  {call.out / site}: {advice}")
    return "\n".join(lines if built else ["Everything is up to date.", *lines[1:]])


def _check(call: argparse.Namespace, report: Report) -> str:
    sources = _course(call.course, report)
    pipeline.check(sources, report)
    return f"Checked {_count(len(sources.lesson_files), 'lesson')}: no errors."


def _run(call: argparse.Namespace, report: Report) -> str:
    from lessonpress.compute.one_run import one_run

    sources = _course(call.course, report)
    if call.lesson not in sources.lesson_files:
        raise UsageError(
            f"unknown lesson '{call.lesson}'. {suggest(call.lesson, sources.lesson_files)}"
        )
    return one_run(sources, call.lesson, call.run, as_json=call.json)


def _init(call: argparse.Namespace, report: Report) -> str:
    folder: Path = call.folder
    clashes = [each.name for each in bundled_course().iterdir() if (folder / each.name).exists()]
    if folder.is_file() or clashes or any(folder.glob("[!.]*")):
        raise UsageError(f"{folder} is not empty, and init overwrites nothing. Name a new folder.")
    shutil.copytree(bundled_course(), folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    return f"Copied the bundled course to {folder}. Next: lessonpress build {folder}"


def _course(folder: Path, report: Report) -> Sources:
    sources = Sources(folder)
    if not sources.course_file:
        hint = "Name a course's folder, or make one with: lessonpress init DIR"
        raise UsageError(f"there is no {folder / 'course.yaml'}. {hint}")
    sources.check_layout(report)
    return sources


def _only(typed: str) -> frozenset[str]:
    names = frozenset(name.strip() for name in typed.split(","))
    for name in names - set(_ONLY):
        if not re.fullmatch(r"(worksheet|answers)-[\w-]+\.pdf", name):
            raise argparse.ArgumentTypeError(f"unknown file '{name}'. {suggest(name, _ONLY)}")
    return names


def _count(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
