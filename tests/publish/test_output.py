import shutil
import subprocess
import sys

from courses import everything_in, snapshot
from lessonpress.writers import templates

SOME = ("--only", "pages,worksheet.pdf,answers.pdf")


def ask(course, answer="Red", text="Apple?", **more):
    question = {"question": text, "answer": answer, **more}
    return course.lesson({"title": "One", "stages": [{"title": "S", "content": [question]}]})


def test_a_failed_build_leaves_the_last_output_as_it_was(course):
    before = snapshot(ask(course).built(*SOME).out)
    assert ask(course, "{{ missing }}").build(*SOME).status == 1
    assert snapshot(course.out) == before


def test_a_failed_first_build_writes_nothing(course):
    assert course.lesson("title: No stages").build().status == 1
    assert not course.out.exists()


def test_a_damaged_cache_or_a_damaged_or_deleted_file_is_made_good(course, monkeypatch, tmp_path):
    monkeypatch.setenv("LESSONPRESS_CACHE", str(tmp_path / "cache"))
    templates._environment.cache_clear()
    before = snapshot(ask(course).built(*SOME).out)
    for cached in (tmp_path / "cache").glob("*.*"):
        cached.write_bytes(cached.read_bytes().replace(b"%PDF", b"%BAD").replace(b"<h1", b"<h7"))
    templates._environment.cache_clear()
    (course.out / "student/one/worksheet.pdf").unlink()
    assert snapshot(course.built(*SOME).out) == before

    key = course.out / "staff/one/answers.pdf"
    key.write_bytes(bytes(key.stat().st_size))
    assert "set-aside" in course.build(*SOME).err
    assert key.read_bytes() == before["staff/one/answers.pdf"]


def test_a_removed_lesson_leaves_nothing_behind_even_if_the_manifest_has_gone(course):
    for records in ("kept", "gone"):
        ask(course).lesson("{title: Zanzibar, stages: [{title: S}]}", "two").built(*SOME)
        shutil.rmtree(course.root / "lessons/two")
        if records == "gone":
            shutil.rmtree(course.out / ".lessonpress")
        course.built(*SOME)
        for site in (course.out / "student", course.out / "staff"):
            assert not (site / "two").exists()
            assert b"zanzibar" not in everything_in(site).lower()


def test_an_answer_that_stops_marking_itself_leaves_the_student_site(course):
    ask(course, "918273", kind="number", self_marking=True).built("--only", "pages,scorm.zip")
    assert b"918273" in everything_in(course.out / "student")
    ask(course, "918273", kind="number").built("--only", "worksheet.pdf")
    assert set(snapshot(course.out / "student")) == {"one/worksheet.pdf"}
    assert b"918273" not in everything_in(course.built("--only", "pages").out / "student")


def test_only_keeps_current_files_and_never_an_outdated_key(course):
    ask(course).built("--only", "worksheet.pdf")
    assert {path.name for path in course.out.glob("s*/**/*.*")} == {"worksheet.pdf"}
    course.built().built("--only", "worksheet.pdf")
    assert "Red" in course.text("answers.pdf", "staff")
    ask(course, "Yellow", "Banana?").built("--only", "worksheet.pdf,pages")
    assert "Banana" in course.text("worksheet.pdf")
    assert not (course.out / "staff/one/answers.pdf").exists()
    assert b"answers.pdf" not in (course.out / "staff/one/index.html").read_bytes()


def test_a_file_that_lessonpress_did_not_write_is_never_overwritten(course):
    (course.out / "student").mkdir(parents=True)
    (course.out / "student/index.html").write_text("mine")
    for _ in range(2):
        assert ask(course).build(*SOME).status == 2
        assert snapshot(course.out / "student") == {"index.html": b"mine"}


def test_two_builds_at_once_leave_one_whole_site(course):
    command = [sys.executable, "-m", "lessonpress", "build", ask(course).root, "--out", course.out]
    builds = [subprocess.Popen([*command, *SOME]) for _ in range(2)]
    assert [build.wait() for build in builds] == [0, 0]
    assert course.build(*SOME).out.startswith("Everything is up to date")
