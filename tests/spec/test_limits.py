"""A colleague's lesson stays inside its course and its limits."""

import io
from importlib import import_module

import pytest
import yaml
from PIL import Image

from courses import REPOSITORY, Page, everything_in
from lessonpress.spec import images

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90">{}</svg>'
IN_THE_DOCS = {
    "A YAML file": "spec.yaml_reader: LONGEST_FILE MOST_VALUES DEEPEST",
    "One text": "spec.yaml_reader: LONGEST_TEXT",
    "A lesson ": "spec.size_checks: MOST_BLOCKS",
    "A CSV file": "spec.csv_reader: MOST_LINES WIDEST",
    "A workbook": "spec.xlsx_reader: _MOST_CELLS",
    "A cell": "spec.cells: LONGEST_CELL",
    "A data set": "spec.data_set: MOST_ROWS MOST_COLUMNS",
    "All of a lesson's `": "spec.size_checks: MOST_GENERATED",
    "A [large run]": "spec.large_run: MOST_POINTS MOST_VALUES MOST_ROUNDS",
    "A run": "kernel.algorithm: MOST_STEPS",
    "A printed table": "packs.tables: MOST_TABLE_ROWS",
    "A stepper": "kernel.playback: MOST_POINTS",
    "A lab": "compute.lab_scores: MOST_ROWS",
    "An expression": "kernel.syntax: LONGEST",
    "An expressio": "kernel.expressions: LARGEST_LIST",
    "An expression ": "compute.cost: MOST_IN_ONE",
    "All of a lesson's e": "compute.cost: MOST_IN_ALL",
    "Values,": "compute.scope: _DEEPEST",
    "A formula": "document.maths: LONGEST",
    "An image": "spec.images: MOST_PIXELS MOST_SECONDS",
    "The search": "compute.recipes: MOST_TRIES MOST_SECONDS",
}


def test_the_table_of_limits_is_true():
    rows = (REPOSITORY / "docs/limits.md").read_text("utf-8").splitlines()
    for start, constants in IN_THE_DOCS.items():
        [row] = (each for each in rows if each.startswith(f"| {start}"))
        module, names = constants.split(":")
        for name in names.split():
            assert f" {getattr(import_module(f'lessonpress.{module}'), name):,} " in row, name


def picture(size, mode="RGB"):
    file = io.BytesIO()
    Image.new(mode, size).save(file, "png", compress_level=1)
    return file.getvalue()


def lesson(content="Hello", **keys):
    whole = {"title": "T", "stages": [{"title": "S", "content": content}]} | keys
    return yaml.dump(whole, Dumper=yaml.CSafeDumper, sort_keys=False)


def cloud(count, width=1):
    return {
        "columns": [*"xyzabcdefghijklmnopq"[:width]],
        "clouds": [{"centre": [0] * width, "count": count}],
    }


def aliases(text, times):
    lots = (f"  - &v{n + 1} [{', '.join([f'*v{n}'] * 10)}]\n" for n in range(times))
    return f"title: &v0 {text}\nobjectives:\n{''.join(lots)}"


FROM_FILE = lesson(data={"d": {"file": "d.csv", "columns": ["x"]}})
DOUBLING = {"v0": "d.x"} | {f"v{n + 1}": f"[v{n}, v{n}]" for n in range(30)}
TOO_MUCH = {
    "2,000,000 characters": lambda: (aliases("word " * 5000, 3), ""),
    "200,000 values": lambda: (aliases("a", 9), ""),
    "30 levels": lambda: ("title: " + "[" * 40 + "]" * 40, ""),
    "50,000 characters": lambda: (lesson("word " * 10_001), ""),
    "2,000 blocks": lambda: (lesson(["a"] * 2001), ""),
    "20 items": lambda: (lesson(plans={f"p{n}": {"minutes": 5} for n in range(21)}), ""),
    "50 columns": lambda: (lesson("|a" * 51 + "|\n" + "|-" * 51 + "|"), ""),
    "5,000,000 generated": lambda: (lesson(data={n: cloud(100_000, 20) for n in "abc"}), ""),
    "3,000,000 operations": lambda: (
        lesson(data={"d": cloud(40_000)}, values={"v": "+".join(["d.x"] * 100)}),
        "",
    ),
    "20,000,000 operations": lambda: (
        lesson(
            data={"d": cloud(40_000)},
            values={f"v{n}": f"{n} < 99 or " + "+".join(["d.x"] * 70) for n in range(8)},
        ),
        "",
    ),
    "1,000,000 values": lambda: (lesson(data={"d": cloud(1000)}, values=DOUBLING), ""),
    "100,000 rows": lambda: (FROM_FILE, "x\n" + "1\n" * 100_001),
    "1,100,000 lines": lambda: (FROM_FILE, "\n" * 1_100_001),
    "2,000 cells": lambda: (FROM_FILE, "x" + ",a" * 2000),
    "2,000 characters": lambda: (FROM_FILE, "x\n" + "1" * 2001),
    "25 MB": lambda: (FROM_FILE, b" " * 25_000_001),
    "80,000,000 pixels": lambda: (lesson("![A](d.csv)"), picture((9000, 9000), "1")),
}


@pytest.mark.parametrize("limit", TOO_MUCH)
def test_past_a_limit_the_error_names_it(course, limit):
    text, file = TOO_MUCH[limit]()
    errors = course.lesson(text).write("lessons/one/d.csv", file).check().errors
    assert f"limit of {limit}" in errors[0][1]


def test_an_svg_that_is_slow_to_draw_is_stopped(course, monkeypatch):
    monkeypatch.setattr(images, "MOST_SECONDS", 0.3)
    tens = "".join(f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 10 + "</g>" for n in range(5))
    course.write("lessons/one/a.svg", SVG.format(f'<rect id="a0" width="90" height="90"/>{tens}'))
    [(_, message)] = course.lesson(lesson("![A](a.svg)")).check().errors
    assert "seconds to draw" in message


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("../../../private.png", "outside the course"),
        ("..\\..\\..\\private.png", "outside the course"),
        ("HERE/private.png", "outside the course"),
        ("link.png", "outside the course"),
        ("folder/private.png", "outside the course"),
        ("loop.png", "cannot be read"),
        ("holds.svg", "self-contained SVG"),
        ("entity.svg", "self-contained SVG"),
    ],
)
def test_no_file_outside_the_course_is_read(course, tmp_path, name, message):
    (tmp_path / "private.png").write_bytes(picture((9, 9)))
    (tmp_path / "private.txt").write_text("Private")
    course.write("lessons/one/holds.svg", SVG.format(f'<image href="{tmp_path}/private.png"/>'))
    entity = f'<!DOCTYPE svg [<!ENTITY x SYSTEM "{tmp_path}/private.txt">]>'
    course.write("lessons/one/entity.svg", entity + SVG.format("<text>&x;</text>"))
    for link, target in (("link.png", "private.png"), ("folder", ""), ("loop.png", None)):
        (course.root / "lessons/one" / link).symlink_to(
            link if target is None else tmp_path / target
        )
    name = name.replace("HERE", str(tmp_path))
    [(_, error)] = course.lesson(lesson([{"image": name, "alt": "A"}])).check().errors
    assert message in error
    if name.endswith(".png"):
        data = {"d": {"file": name, "columns": ["x"]}}
        assert message in course.lesson(lesson(data=data)).check().errors[0][1]


def test_a_file_that_becomes_a_link_to_its_copy_outside_is_noticed(course, tmp_path):
    course.lesson(FROM_FILE).write("lessons/one/d.csv", "x\n1\n").built("--only", "pages")
    (course.root / "lessons/one/d.csv").rename(tmp_path / "d.csv")
    (course.root / "lessons/one/d.csv").symlink_to(tmp_path / "d.csv")
    assert "outside the course" in course.build("--only", "pages").err


@pytest.mark.parametrize(
    "text",
    [
        "title: !!python/object/apply:os.mkdir [MADE]\nstages: [{title: S}]",
        lesson("{{ __import__('os').mkdir('MADE') }}"),
        lesson("{{ d.row.__self__ }}", data={"d": cloud(2)}),
        lesson("{{ (lambda: 1)() }}"),
        lesson(data={"d": cloud(2)}, runs={"r": {"algorithm": "../lessons/one/mine", "data": "d"}}),
        lesson([{"lab": "Q", "code": "../lessons/one", "function": "f"}]),
        lesson("$\\input{mine.py}$"),
    ],
    ids=range(7),
)
def test_no_code_is_run(course, tmp_path, text):
    for name in ("mine", "starter", "solution"):
        course.write(f"lessons/one/{name}.py", f"import os; os.mkdir({str(tmp_path / 'made')!r})")
    assert course.lesson(text.replace("MADE", str(tmp_path / "made"))).check().errors
    assert not (tmp_path / "made").exists()


def test_no_script_reaches_a_page(course):
    scripted = '<script>alert(77)</script><rect width="5" height="5" onload="alert(77)"/>'
    course.write("lessons/one/a.svg", SVG.format(scripted))
    course.write("lessons/one/a.png", picture((9, 9)) + b"<script>alert(77)</script>")
    links = "[a](javascript:alert(1)) [b](data:text/html,x)"
    quoted = '[c](https://example.org/"onfocus="alert(1))'
    course.lesson(lesson(["![A](a.svg)", "![B](a.png)", links, quoted])).built("--only", "pages")
    assert b"alert(77)" not in everything_in(course.out)
    tags = Page(course.out / "student/one/index.html").tags
    assert sum(tag == "img" for tag, _ in tags) == 2
    for tag, attributes in tags:
        assert not any(name.startswith("on") for name in attributes)
        assert tag != "a" or not attributes["href"].startswith(("javascript:", "data:"))
