import pytest

from courses import everything_in

SOUND = "title: Zanzibar\nstages: [{title: S, content: Hello}]\n"


def test_a_lesson_that_becomes_a_draft_leaves_both_sites(course):
    course.lesson("title: One\nleads_to: [next]\nstages: [{title: S}]\n").lesson(SOUND, "next")
    assert b"Zanzibar" in everything_in(course.built("--only", "pages").out / "student")
    outcome = course.lesson(f"draft: true\n{SOUND}", "next").build("--only", "pages")
    assert "Left out as drafts: next." in outcome.out
    for site in ("student", "staff"):
        assert b"Zanzibar" not in everything_in(course.out / site)
        assert not (course.out / site / "next").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_broken_draft_stops_check_but_not_the_build(course, encoding):
    course.lesson(SOUND).write("lessons/next/lesson.yaml", "draft: Yes\ntitle: [".encode(encoding))
    outcome = course.build("--only", "pages")
    assert (outcome.status, outcome.err) == (0, "")
    checked = course.check()
    assert checked.status == 1
    assert "next/lesson.yaml:" in checked.err
    assert "All are in drafts" in checked.err
    assert "All are in drafts" not in course.lesson("title: [").check().err


def test_draft_false_is_published(course):
    assert "Hello" in course.lesson(f"draft: false\n{SOUND}").built("--only", "pages").text(
        "index.html"
    )


@pytest.mark.parametrize(
    "lesson", ["{draft: true, title: Zanzibar, stages: [{title: S}]}", f"draft:\n  true\n{SOUND}"]
)
def test_a_draft_is_never_published_however_it_is_typed(course, lesson):
    course.lesson("title: One\nstages: [{title: S}]\n").lesson(lesson, "next").build(
        "--only", "pages"
    )
    assert not (course.out / "student/next").exists()
