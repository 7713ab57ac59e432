"""The command line. Exit status: 0 on success, 1 for problems in the course, 2 for a wrong call."""

import argparse
import atexit
import gc
import io
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from lessonpress import commands
from lessonpress.kernel.words import suggest
from lessonpress.problems import Report, UsageError
from lessonpress.publish.swap import WRITTEN
from lessonpress.publish.wanted import USUAL, Wanted, only
from lessonpress.sharing import collect_seldom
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


def main(arguments: Sequence[str] | None = None) -> int:
    collect_seldom()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A Windows pipe lacks most characters.
    atexit.register(gc.freeze)  # Or Python would look through them all once more as it ends.
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"  # Looking for them reads every package.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Its idle threads would spin on our cores.
    call = _parser().parse_args(arguments)
    try:
        return _at_each_save(call) if getattr(call, "watch", False) else _once(call)
    except KeyboardInterrupt:
        return 130


def _at_each_save(call: argparse.Namespace) -> int:
    """Only a call that is wrong from the start ends it. A later fault may be mended."""
    from lessonpress.preview.saves import saves

    if not Sources(call.course).course_file:
        return _once(call)
    for turn, _ in enumerate(saves(call.course, [call.out / name for name in WRITTEN])):
        if _once(call) == 2 and not turn:
            break
        _say("Waiting for a save. Press Ctrl+C to stop.", sys.stdout)
    return 2


def _once(call: argparse.Namespace) -> int:
    report = Report()
    try:
        with report.catching():
            closing = call.command(call, report)
    except (UsageError, OSError) as error:
        print(f"lessonpress: error: {error}", file=sys.stderr)
        return 2
    if call.command is commands.check and call.json:
        _say(report.as_json(), sys.stdout)
        return int(report.failed)
    for problem in sorted(report.problems):
        _say(problem, sys.stderr)
    if report.failed:
        errors = sum(problem.severity == "error" for problem in report.problems)
        _say(f"{commands.plural(errors, 'error')}. {report.outcome}", sys.stderr)
        return 1
    _say(closing, sys.stdout)
    return 0


def _say(text: object, stream: TextIO) -> None:
    try:
        print(text, file=stream, flush=True)
    except BrokenPipeError:  # Its reader, such as head, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("lessonpress", description="Runs a lesson, then prints it.")
    named = parser.add_subparsers(required=True, metavar="COMMAND")

    build = named.add_parser("build", help="write the student and staff sites")
    check = named.add_parser("check", help="validate and run the lessons; write no site")
    serve = named.add_parser("serve", help="preview on this computer, drafts included")
    new = named.add_parser("new", help="start a short lesson, with comments")
    new.add_argument("id", metavar="ID", help="the name of its folder, such as paper-planes")
    schema = named.add_parser("schema", help="renew the files that give editors completion")
    here = "." if Sources(Path()).course_file else "content"
    for each in (build, check, serve, new, schema):
        about = "default: this folder if it is a course, or else content"
        each.add_argument("course", nargs="?", default=here, type=Path, help=about)
    new.set_defaults(command=commands.new)
    schema.set_defaults(command=commands.schema)
    check.add_argument("--json", action="store_true", help="print the problems as JSON")
    build.add_argument("--out", default="build", type=Path, metavar="DIR", help="default: build")
    build.add_argument(
        "--only", type=_only, default=USUAL, metavar="NAME,...", help=f"of {', '.join(_ONLY)}"
    )
    build.add_argument("--watch", action="store_true", help="build again at each save")
    build.set_defaults(command=commands.build)
    check.set_defaults(command=commands.check)
    serve.add_argument("--port", default=8000, type=_port, metavar="N", help="default: 8000")
    serve.set_defaults(command=commands.serve)

    run = named.add_parser("run", help="print one run's result")
    run.add_argument("course", type=Path)
    run.add_argument("lesson", help="the name of the lesson's folder")
    run.add_argument("run")
    run.add_argument("--json", action="store_true", help="print JSON, with every digit")
    run.set_defaults(command=commands.run)
    for each in (build, check, run):
        each.add_argument(
            "--device",
            choices=("cpu", "cuda", "mps"),
            help="compute large runs with torch, on this",
        )

    versions = named.add_parser("versions", help="write different worksheets, and their key")
    versions.add_argument("course", type=Path)
    versions.add_argument("lesson", help="the name of the lesson's folder")
    versions.add_argument("--count", default=2, type=_how_many, metavar="N", help="default: 2")
    versions.add_argument("--plan", help="default: the lesson's first")
    versions.add_argument(
        "--out", default="versions", type=Path, metavar="DIR", help="default: versions"
    )
    versions.set_defaults(command=commands.versions)

    theme = named.add_parser("theme", help="copy one file of the theme into a course, to edit")
    theme.add_argument("course", type=Path)
    theme.add_argument("file", help="such as words.toml or templates/base.html")
    theme.set_defaults(command=commands.theme)

    curriculum = named.add_parser("curriculum", help="work with a course's curricula")
    actions = curriculum.add_subparsers(required=True, metavar="ACTION")
    bring = actions.add_parser("import", help="bring in official wording, or another curriculum")
    bring.add_argument("course", type=Path)
    bring.add_argument("file", type=Path, help="ACARA's workbook, CASE JSON, or a CSV or xlsx")
    for option, about in commands.IMPORT_OPTIONS.items():
        bring.add_argument(f"--{option}", default="", metavar="TEXT", help=about)
    bring.add_argument("--replace", action="store_true", help="discard earlier imports and edits")
    bring.set_defaults(command=commands.curriculum_import)

    init = named.add_parser("init", help="copy the bundled course, to start from")
    init.add_argument("folder", type=Path, metavar="DIR")
    init.add_argument("--empty", action="store_true", help="start a course with no lessons")
    init.set_defaults(command=commands.init)
    return parser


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
