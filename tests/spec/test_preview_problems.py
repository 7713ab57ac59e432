from courses import text_of
from lessonpress import pipeline
from lessonpress.preview.building import Preview
from lessonpress.problems import Report
from lessonpress.publish.wanted import PAGES_FIRST
from lessonpress.sources import Sources

SOUND = "title: T\nstages: [{title: S, content: %s}]\n"


def test_a_faulty_lesson_holds_up_no_other_and_the_one_being_edited_keeps_its_page(course):
    preview = Preview(course.lesson(SOUND % "First").lesson("title: [", "two").root, course.out)
    saved = [course.root / "lessons/one/lesson.yaml"]
    preview.refresh([])
    assert "mended: two" in preview.banner
    assert "First" in text_of(course.out / "student/one/index.html")

    course.lesson(SOUND % "Second" + "<b>: x")
    preview.refresh(saved)
    assert "unknown key &#39;&lt;b&gt;&#39;" in preview.banner
    assert "First" in text_of(course.out / "student/one/index.html")

    course.lesson(SOUND % "Third")
    preview.refresh(saved)
    assert "Third" in text_of(course.out / "student/one/index.html")
    preview.close()


def test_pages_for_every_kind_of_download_are_made_before_the_downloads(course):
    course.content({"question": "Why?"}, cards={"cases": [{"question": "Which?"}]})
    pipeline.build(Sources(course.root), course.out, PAGES_FIRST, report := Report())
    assert not report.problems
    assert "Case cards" in course.text("index.html", "staff")
    assert (course.out / "staff/one/cards.pdf").read_bytes() == b""
