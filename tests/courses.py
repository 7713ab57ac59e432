"""Makes small courses, runs the command on them, and reads the results back."""

import html
import io
import json
import re
import textwrap
import zipfile
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

import pypdfium2
import pytest
import yaml

from lessonpress.cli import main

REPOSITORY = Path(__file__).parents[1]
SIX = [[1, 2], [2, 2], [3, 4], [7, 6], [8, 8], [9, 7]]
WITH_RUN = """
title: Six points
data:
  six: {columns: [x, y], rows: [[1, 2], [2, 2], [3, 4], [7, 6], [8, 8], [9, 7]]}
runs:
  plain: {algorithm: kmeans, data: six, centres: [[1, 2], [9, 7]]}
"""


def shared(name):
    path = REPOSITORY.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"../shared/{name} is absent")
    return path


def example_in_docs(page, language):
    text = (REPOSITORY / f"docs/{page}.md").read_text("utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1]


def example_course():
    return shared("example-course")


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def errors(self):
        """Each as its line and its text, hint included."""
        found = re.findall(r"(?m)^\S+?:(\d+):\d+: error: (.*(?:\n  .*)*)", self.err)
        return [(int(line), text) for line, text in found]


def lessonpress(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return Outcome(status, out.getvalue(), err.getvalue())


class Course:
    def __init__(self, folder):
        self.root, self.out = folder / "course", folder / "out"
        self.write("course.yaml", "title: Test course\n")

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self

    def lesson(self, lesson, name="one"):
        if isinstance(lesson, dict):
            lesson = yaml.safe_dump(lesson, sort_keys=False, allow_unicode=True)
        return self.write(f"lessons/{name}/lesson.yaml", textwrap.dedent(lesson).lstrip("\n"))

    def content(self, *items, **keys):
        """A lesson of one stage, with the run `plain`."""
        stages = [{"title": "Stage", "content": list(items)}]
        return self.lesson(yaml.safe_load(WITH_RUN) | {"stages": stages} | keys)

    def check(self):
        return lessonpress("check", self.root)

    def build(self, *options):
        return lessonpress("build", self.root, "--out", self.out, *options)

    def built(self, *options):
        outcome = self.build(*options)
        assert outcome.status == 0, outcome.err
        return self

    def text(self, name, site="student"):
        return text_of(self.out / site / "one" / name)

    def assert_marked_errors(self, lesson):
        """The errors are exactly those on lines that end `  # error: part of the message`."""
        lines = textwrap.dedent(lesson).lstrip("\n").split("\n")
        marks = [(n, line.partition("  # error: ")[2]) for n, line in enumerate(lines, 1)]
        expected = [(number, text) for number, text in marks if text]
        outcome = self.lesson(lesson).check()
        assert outcome.status == 1
        assert [n for n, _ in outcome.errors] == [n for n, _ in expected], outcome.err
        for (_, found), (_, wanted) in zip(outcome.errors, expected, strict=True):
            assert all(part in found for part in wanted.split(" ... ")), found


class Page(HTMLParser):
    """A page's tags, and the text that a reader sees."""

    def __init__(self, path):
        super().__init__()
        self.tags, self.pieces, self.hidden = [], [], False
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        self.hidden = tag in ("script", "style")
        self.pieces.append(" " if tag in ("td", "th", "br", "text") else "")

    def handle_endtag(self, tag):
        self.hidden = False

    def handle_data(self, data):
        self.pieces.append("" if self.hidden else data)


def activities_in(path):
    """The data of each block that saves work."""
    scripts = re.findall(r'<script type="application/json">(.*?)</script>', path.read_text("utf-8"))
    return [data for data in map(json.loads, scripts) if "edition" in data]


def pdf_pages(path):
    return _pages(path.read_bytes())


@cache
def _pages(pdf):
    texts = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))
    return [" ".join(text.replace("\ufffe", "- ").split()) for text in texts]


def office_text(path, parts=r"word/(document|footer)|ppt/"):
    """The text of a Word or PowerPoint file, a paragraph at a time."""
    with zipfile.ZipFile(path) as archive:
        names = [n for n in archive.namelist() if re.match(parts, n) and n.endswith(".xml")]
        xml = "".join(archive.read(name).decode() for name in names)
    pieces = re.findall(r"<[wam]:t(?: [^>]*)?>([^<]*)|</[wa]:p>|<[wa]:(?:br|tab)\b", xml)
    return " ".join(html.unescape("".join(piece or " " for piece in pieces)).split())


def text_of(path):
    if path.suffix in (".docx", ".pptx"):
        return office_text(path)
    if path.suffix == ".pdf":
        return " ".join(pdf_pages(path))
    return " ".join("".join(Page(path).pieces).split())


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def everything_in(folder):
    """Each file's name and bytes, with the text of each PDF and Office file."""
    packed = (path for path in folder.rglob("*") if path.suffix in (".pdf", ".docx", ".pptx"))
    texts = [text_of(path).encode() for path in packed]
    return b"\n".join([*texts, *(name.encode() + data for name, data in snapshot(folder).items())])


def follow_guide(course):
    """Writes each file that the guide to a course's own algorithm shows."""
    guide = (REPOSITORY / "docs/own-algorithms.md").read_text("utf-8")
    for name, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", guide, re.DOTALL):
        course.write(name, text)
    return course
