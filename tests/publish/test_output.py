import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from courses import snapshot


def ask(course, answer="Red", text="Apple?"):
    return course.content({"question": text, "answer": answer})


def test_a_failed_build_leaves_the_last_output_as_it_was(course):
    before = snapshot(ask(course).built().out)
    course.content("New", claims=[{"says": "Wrong", "check": "plain.inertia == 1"}])
    assert course.build().status == 1
    assert snapshot(course.out) == before


def test_a_failed_first_build_writes_nothing(course):
    assert course.lesson("title: No stages").build().status == 1
    assert not course.out.exists()


def test_an_incremental_build_equals_a_clean_one(course, monkeypatch, tmp_path):
    data = {"six": {"file": "../../d.csv", "columns": ["x", "y"]}}
    course.write("d.csv", "x,y\n1,1\n9,9\n").lesson("{title: Two, stages: [{title: S}]}", "two")
    course.content({"figure": "plain"}, "{{ plain.centres.A }}", data=data, prerequisites=["two"])
    edits = [
        lambda: course.write("d.csv", "x,y\n1,3\n9,9\n"),
        lambda: course.lesson("{title: Renamed, stages: [{title: S}]}", "two"),
        lambda: course.write("course.yaml", "title: Other\npaper: letter\n"),
    ]
    course.built()
    for number, edit in enumerate(edits):
        before = snapshot(course.out / "student/one")
        incremental = snapshot(edit().built().out)
        assert snapshot(course.out / "student/one") != before
        shutil.rmtree(course.out)
        with monkeypatch.context() as patch:
            patch.setenv("LESSONPRESS_CACHE", str(tmp_path / f"cold{number}"))
            assert snapshot(course.built().out) == incremental


def test_a_damaged_cache_or_a_deleted_file_is_made_good(course, monkeypatch, tmp_path):
    monkeypatch.setenv("LESSONPRESS_CACHE", str(tmp_path / "cache"))
    before = snapshot(ask(course).built().out)
    (cached,) = (tmp_path / "cache").glob("*.lesson")
    cached.write_bytes(cached.read_bytes().replace(b"%PDF", b"%BAD"))
    (course.out / "student/one/worksheet.pdf").unlink()
    assert snapshot(course.built().out) == before


def test_a_removed_lesson_leaves_nothing_behind(course):
    ask(course).lesson("{title: Gone, stages: [{title: S}]}", "two").built()
    shutil.rmtree(course.root / "lessons/two")
    assert not [name for name in snapshot(course.built().out) if "two" in name]
    assert b"Gone" not in (course.out / "student/index.html").read_bytes()


def test_only_keeps_current_files_and_never_an_outdated_key(course):
    ask(course).built("--only", "worksheet.pdf")
    assert {path.name for path in course.out.glob("s*/**/*.*")} == {"worksheet.pdf"}
    course.built().built("--only", "worksheet.pdf")
    assert "Red" in course.text("answers.pdf", "staff")
    ask(course, "Yellow", "Banana?").built("--only", "worksheet.pdf,pages")
    assert "Banana" in course.text("worksheet.pdf")
    assert not (course.out / "staff/one/answers.pdf").exists()
    assert b"answers.pdf" not in (course.out / "staff/one/index.html").read_bytes()


def test_other_peoples_files_are_kept(course):
    ask(course).built()
    (course.out / "staff/.htaccess").write_text("mine")
    (course.out / "student/one/worksheet.pdf").write_text("annotated")
    outcome = ask(course, "Green").build()
    assert (course.out / "staff/.htaccess").read_text() == "mine"
    (kept,) = course.out.glob("set-aside/**/worksheet.pdf")
    assert kept.read_text() == "annotated"
    assert str(kept) in outcome.err
    assert "Apple" in course.text("worksheet.pdf")


def test_a_file_that_lessonpress_did_not_write_is_never_overwritten(course):
    (course.out / "student").mkdir(parents=True)
    (course.out / "student/index.html").write_text("mine")
    assert ask(course).build().status == 2
    assert snapshot(course.out / "student") == {"index.html": b"mine"}


@pytest.mark.parametrize("renames", range(5))
def test_a_build_killed_during_the_swap_is_recovered(course, renames):
    ask(course).built()
    ask(course, "Yellow", "Banana?")
    script = f"""
import os, pathlib, sys
from lessonpress.cli import main
rename, left = pathlib.Path.rename, {renames}
def dying(*paths):
    global left
    left -= 1
    return rename(*paths) if left >= 0 else os._exit(9)
pathlib.Path.rename = dying
main(sys.argv[1:])
"""
    command = [sys.executable, "-c", script, "build", course.root, "--out", course.out]
    assert subprocess.run(command).returncode == 9
    assert course.lesson("title: Broken").build().status == 1
    question = "Banana" if renames else "Apple"
    assert question in course.text("worksheet.pdf")
    assert question in course.text("answers.pdf", "staff")


def test_a_full_disk_leaves_the_old_site(course, monkeypatch):
    before = snapshot(ask(course).built().out)
    write = Path.write_bytes

    def full(path, content):
        if path.name == "answers.pdf":
            raise OSError(28, os.strerror(28))
        return write(path, content)

    ask(course, "Green")
    monkeypatch.setattr(Path, "write_bytes", full)
    assert course.build().status == 2
    assert snapshot(course.out) == before


def test_two_builds_at_once_leave_one_whole_site(course):
    command = [sys.executable, "-m", "lessonpress", "build", ask(course).root, "--out", course.out]
    builds = [subprocess.Popen(command) for _ in range(2)]
    assert [build.wait() for build in builds] == [0, 0]
    assert course.build().out.startswith("Everything is up to date")
