import os
import re
import subprocess
import sys
import time
from itertools import takewhile

import pytest

from courses import REPOSITORY, lessonpress, snapshot, text_of


def test_init_copies_the_bundled_course_and_overwrites_nothing(tmp_path):
    assert lessonpress("init", tmp_path / "c").status == 0
    copied = {name: each for name, each in snapshot(tmp_path / "c").items() if name[0] != "."}
    assert copied == snapshot(REPOSITORY / "content")
    (tmp_path / "c/course.yaml").write_text("mine")
    assert lessonpress("init", tmp_path / "c").status == 2
    assert (tmp_path / "c/course.yaml").read_text() == "mine"


def test_the_defaults_are_content_and_build_and_check_writes_nothing(course, monkeypatch):
    course.content("Hello").root.rename(course.root.parent / "content")
    monkeypatch.chdir(course.root.parent)
    before = snapshot(course.root.parent)
    assert lessonpress("check").status == 0
    assert snapshot(course.root.parent) == before
    assert lessonpress("build").status == 0
    assert (course.root.parent / "build/student/index.html").is_file()


def test_a_problem_has_its_path_line_column_and_hint(course):
    lines = course.lesson("title: T\nstages:\n  - title: S\n    aks: Why").check().err.splitlines()
    assert lines[:2] == [
        f"{course.root}/lessons/one/lesson.yaml:4:5: error: unknown key 'aks' in a stage",
        "  hint: Did you mean 'ask'?",
    ]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("", "required"),
        ("build nowhere", "there is no"),
        ("build COURSE --only worksheets.pdf", "Did you mean 'worksheet.pdf'?"),
        ("build COURSE --only worksheet-short.pdf --out OUT", "no lesson has a plan"),
        ("run COURSE onee plain --json", "Did you mean 'one'?"),
        ("run COURSE one plian --json", "Did you mean 'plain'?"),
    ],
)
def test_a_wrong_call_is_status_2(course, call, message):
    paths = {"COURSE": course.content("Hello").root, "OUT": course.out}
    outcome = lessonpress(*(paths.get(word, word) for word in call.split()))
    assert outcome.status == 2
    assert message in outcome.err


def test_run_answers_even_when_a_claim_is_false(course):
    course.content("Hello", claims=[{"says": "No", "check": "plain.inertia == 0"}])
    assert "centres: A: (2, 2.67); B: (8, 7)" in lessonpress("run", course.root, "one", "plain").out


def test_a_reader_that_has_gone_changes_no_status(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "lessonpress", "init", "--empty", tmp_path / "c"]
    with os.fdopen(writer) as closed:
        done = subprocess.run(command, stdout=closed, stderr=subprocess.PIPE, check=False)
    assert (done.returncode, done.stderr) == (0, b"")


def imported_by_build(course):
    command = [sys.executable, "-X", "importtime", "-m", "lessonpress", "build", course.root]
    done = subprocess.run(
        [*command, "--out", course.out], capture_output=True, text=True, check=True
    )
    return set(re.findall(r"\| +(\w+)$", done.stderr, re.MULTILINE))


def test_slow_libraries_are_imported_only_when_needed(course):
    def edit(word):
        return course.content(f"{word} {{{{ plain.inertia }}}}", {"stepper": "plain"})

    assert {"numpy", "matplotlib", "typst"} <= imported_by_build(edit("Before"))
    slow = {"numpy", "matplotlib", "latex2mathml", "mathml_to_omml", "PIL"}
    assert not slow & imported_by_build(edit("After"))
    assert "After 8.67" in course.text("worksheet.pdf")
    assert not {"yaml", "pydantic", "jinja2", "typst", "platformdirs"} & imported_by_build(course)


def test_watch_builds_each_save_once_and_outlives_an_error(course):
    """Its output is inside the course, and a warning makes every build write again."""
    course.content("Wombat", {"question": "Why?"})
    course.write("fonts/broken.ttf", "Not a font.").write("course.yaml", "title: Māori\n")
    command = [sys.executable, "-m", "lessonpress", "build", "--watch"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    sheet = course.root / "build/student/one/worksheet.pdf"
    log = course.write("watch.log", "").root / "watch.log"

    def next_build():
        return "".join(takewhile(lambda line: "Waiting for a save" not in line, watch.stdout))

    with subprocess.Popen(command, cwd=course.root, **pipes) as watch:
        try:
            assert "this is not a font file" in next_build()
            course.content("{{ maen(1) }}", {"question": "Why?"})
            assert "unknown function 'maen'" in next_build()
            assert "Wombat" in text_of(sheet)
            with log.open("a") as lines:
                lines.write("A line that must start no build.")
            time.sleep(0.2)
            course.content("Numbat", {"question": "Why?"})
            assert "Built 1 lesson" in next_build()
            assert "Numbat" in text_of(sheet)
        finally:
            watch.terminate()
        assert (watch.stdout.read(), watch.wait()) == ("", 130)
