import re

from courses import Page, pdf_pages, text_of

PLANNED = """
title: Plans
plans:
  full: {minutes: 30, stages: {a: 10, b: 10, c: 10}}
  slow: {minutes: 20, periods: [{a: 20}, {b: 5, c: 15}]}
  short: {minutes: 20, stages: {a: 10, c: 10}}
stages:
  - {title: A, ask: Why, content: [{question: Apple?, answer: Red, marks: 1}]}
  - {title: B, content: [{question: Banana?, answer: Yellow, marks: 2}]}
  - {title: C, content: [{question: Cherry?, parts: [{question: Stone?, answer: One, marks: 4}]}]}
"""


def stamp(course, name):
    (found,) = {
        re.search(r"Version (\S+)", page)[1] for page in pdf_pages(course.out / "staff/one" / name)
    }
    return found


def test_a_plan_with_other_questions_gets_its_own_sheet_with_the_same_numbers(course):
    course.lesson(PLANNED).built()
    assert {path.name for path in course.out.glob("student/one/*.pdf")} == {
        "worksheet.pdf",
        "worksheet-large.pdf",
        "worksheet-short.pdf",
    }
    sheet, key = course.text("worksheet-short.pdf"), course.text("answers-short.pdf", "staff")
    for text in (sheet, key):
        assert re.findall(r"(\d)\. ?(\w+)\?", text) == [("1", "Apple"), ("3", "Cherry")]
        assert "5 marks" in text
        assert "This sheet has questions 1, 3." in text
    assert re.search(r"\(a\) ?Stone\? \[4 marks\] Answer One", key)
    assert re.search("Name.*Class.*Date", sheet)
    assert "Period 2 When Stage Minutes Questions 0–5 B 5 2 5–20 C 15 3" in course.text(
        "teacher-guide.pdf", "staff"
    )


def test_the_stamp_follows_the_sheet_and_key_but_not_the_notes(course):
    first = stamp(course.lesson(PLANNED).built(), "worksheet.pdf")
    assert first == stamp(course, "answers.pdf") == stamp(course, "teacher-guide.pdf")
    assert stamp(course.lesson(PLANNED.replace("Why", "How")).built(), "worksheet.pdf") == first
    assert stamp(course.lesson(PLANNED.replace("Red", "Green")).built(), "worksheet.pdf") != first


def test_a_stepper_is_a_blank_trace_table_on_the_sheet_and_a_worked_one_in_the_key(course):
    course.content({"stepper": "plain"}).built()
    sheet, key = course.text("worksheet.pdf"), course.text("answers.pdf", "staff")
    assert "Points and centres at the start" in sheet
    assert "1 A: B: A: B: 2 A: B: A: B:" in sheet
    assert "2.67" not in sheet
    assert "1 A: 1, 2, 3 B: 4, 5, 6 16 A: (2, 2.67) B: (8, 7) 8.67" in key
    assert "(2 + 2 + 4) ÷ 3 ≈ 2.67" in key


def test_the_examples_key_has_working_for_its_computed_answer(example_site):
    key = text_of(example_site / "staff/reef-sites/answers.pdf")
    assert "Answer (1.5, 4)" in key
    assert "9 × (1 − 2)² + (1 − 2)² = 9 + 1 = 10" in key


def test_a_lesson_gets_only_the_files_that_it_has_content_for(everything_site):
    files = sorted(path.name for path in everything_site.glob("student/talk/*.*"))
    assert [name.partition("-")[0] for name in files] == ["index.html", "search"]
    pdfs = {path.name for path in everything_site.glob("staff/talk/*.pdf")}
    assert pdfs == {"teacher-guide.pdf", "run-sheet.pdf"}


def test_plans_of_the_same_length_are_told_apart_and_all_linked(course):
    other = "  other: {minutes: 30, stages: {a: 15, b: 15}}\nstages:\n"
    course.lesson(PLANNED.replace("stages:\n", other).replace("  slow:", "  # slow:")).built()
    page = (course.out / "staff/one/index.html").read_text("utf-8")
    assert set(re.findall(r'href="(\S+\.pdf)', page)) == {
        path.name for path in course.out.glob("staff/one/*.pdf")
    }
    assert "30 minutes (full)" in course.text("worksheet.pdf")
    assert "30 minutes (other)" in course.text("worksheet-other.pdf")


def test_a_route_links_only_to_stages_that_are_on_the_page(course):
    plans = {
        "long": {"minutes": 10, "stages": {"a": 5, "b": 5}},
        "short": {"minutes": 5, "stages": {"c": 5}},
    }
    stages = [
        {"title": "A", "content": ["For everyone"]},
        {"title": "B", "content": [{"text": "A stretch", "sheets": "extension"}]},
        {"title": "C", "content": ["For everyone again"]},
    ]
    course.lesson({"title": "T", "plans": plans, "stages": stages}).built("--only", "pages")
    tags = [attributes for _, attributes in Page(course.out / "student/one/index.html").tags]
    links = {each["href"] for each in tags if each.get("href", "").startswith("#stage-")}
    assert links == {"#stage-a", "#stage-c"}
    assert links <= {f"#{each.get('id')}" for each in tags}
