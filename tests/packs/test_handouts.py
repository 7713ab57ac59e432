"""The run sheet, cards, marking sheet, other sheets, slides and zip, read back from their files."""

import re
import zipfile

import pdfplumber
import pytest
import zxingcpp
from docx import Document
from pptx import Presentation

from courses import everything_in, office_text, pdf_pages, text_of
from printing import assert_inside_margins, smallest_type

PLANNED = """
title: Fruit
plans:
  long:
    minutes: 20
    periods: [{a: 20}, {b: 5, c: 15}]
  short: {minutes: 30, stages: {c: 18, a: 12}, no_devices: Use a real cherry.}
teacher: {materials: A bowl, one_projector: Vote.}
stages:
  - {title: A, ask: Why red, listen_for: Ripeness, content: [{question: Apple}]}
  - {title: B, notes: Peel it first, content: [{question: Banana, paper: false}]}
  - {title: C, content: [{question: Cherry}]}
"""
LEVELLED = """
title: Means
plans:
  one: {minutes: 10, stages: {a: 5, b: 5}}
  two: {minutes: 10, stages: {a: 10}, all_sheets: true}
  three: {minutes: 10, stages: {b: 10}}
stages:
  - title: A
    content:
      - {text: Scaffold, sheets: support}
      - {question: Everyone, hint: Nudge, answer: Alpha, marks: 1}
      - question: Stem
        parts: [{question: Stretch, answer: Omega, marks: 2, sheets: extension}]
  - {title: B, content: [{question: Last}]}
"""


def slides_of(path):
    """The title, the text and the notes of each."""
    for slide in Presentation(path).slides:
        notes = slide.notes_slide.notes_text_frame.text if slide.has_notes_slide else ""
        shown = " ".join(slide.element.xpath(".//a:t/text()"))
        yield slide.shapes.title.text, " ".join(shown.split()), notes


def test_the_run_sheet_has_a_page_for_each_period_of_each_plan(course):
    course.lesson(PLANNED).built("--only", "run-sheet.pdf")
    first, second, short = pdf_pages(course.out / "staff/one/run-sheet.pdf")
    assert re.search("Period 1.*A bowl.*0–20 min A Question 1 Why red Ripeness.*Vote", first)
    assert "Every question can be answered on the worksheet" in first
    assert re.search("Period 2.*0–5 min B Question 2 Peel it first 5–20 min C Question 3", second)
    assert "leave out question 2, which needs a screen" in second
    assert re.search("worksheet-short.pdf.*0–18 min C.*18–30 min A.*Use a real cherry", short)


def test_a_crowded_run_sheet_shrinks_to_one_page_and_a_huge_one_loses_nothing(course):
    for count, pages in ((22, 1), (60, 3)):
        prompts = {"minutes": 1, "ask": "Why is that so? " * 5, "listen_for": "A good reason. " * 5}
        stages = [{"title": f"Part{n}x", **prompts} for n in range(count)]
        course.lesson({"title": "Busy", "stages": stages}).built("--only", "run-sheet.pdf")
        sheet = course.out / "staff/one/run-sheet.pdf"
        assert len(pdf_pages(sheet)) == pages
        assert len(re.findall(r"Part\d+x", text_of(sheet))) == count
        assert_inside_margins(sheet)


def test_every_bundled_period_has_one_page(bundled_site):
    assert len(pdf_pages(bundled_site / "staff/reef-clusters/run-sheet.pdf")) == 1 + 1 + 1 + 2 + 3


def test_a_task_that_leans_on_a_dropped_stage_is_reported_at_its_line(course):
    lesson = """
    title: T
    data: {d: {columns: [x], rows: [1, 2, 9]}}
    runs: {r: {algorithm: kmeans, data: d, k: 2}}
    plans:
      all: {minutes: 2, stages: {a: 1, b: 1}}
      late: {minutes: 1, stages: {b: 1}}
    stages:
      - title: A
        content: [{stepper: r, title: Three dots}, {question: First}]
      - title: B
        content:
          - {question: Second, needs: a}
          - question: Look back at Q1.
          - question: Open "Three dots".
          - {question: How tight, answer: "{{ r.inertia }}"}
          - question: Compare questions 2 and 3.
          - question: Parts
            parts: [{question: One, sheets: extension}, {question: Use (a) now}]
    """
    found = re.findall(r":(\d+):\d+: (\w+): question (.*)", course.lesson(lesson).check().err)
    dropped = ", which plan 'late' leaves out"
    assert found == [
        ("12", "error", f"2 depends on stage 'a'{dropped}"),
        ("13", "warning", f"3 depends on question 1{dropped}"),
        ("14", "warning", f"4 depends on the stepper 'Three dots'{dropped}"),
        ("15", "warning", f"5 depends on the data 'd'{dropped}"),
        ("18", "warning", "7(b) depends on question 7(a), which the core sheet leaves out"),
    ]
    backwards = lesson.replace("{minutes: 1, stages: {b: 1}}", "{minutes: 2, stages: {b: 1, a: 1}}")
    ((line, text),) = course.lesson(backwards).check().errors
    assert (line, "which plan 'late' puts later" in text) == (12, True)


def test_cards_repeat_inside_cut_lines_and_their_answers_are_in_the_key_alone(course):
    cases = [{"question": f"Case of the {name}", "answer": f"{name}ish"} for name in ("cat", "dog")]
    ticket = [{"question": "Last word?", "lines": 3, "answer": "Zebra"}]
    course.content("Text", cards={"cases": cases, "exit_ticket": ticket}).built()
    path = course.out / "staff/one/cards.pdf"
    on_cases, on_tickets = pdf_pages(path)
    assert on_cases.count("Case of the cat") == on_cases.count("Case of the dog") == 6
    assert on_tickets.count("Last word?") == on_tickets.count("Name") == 8
    assert not re.search("ish|Zebra", on_cases + on_tickets)
    assert re.search("catish.*dogish.*Zebra", course.text("answers.pdf", "staff"))
    with pdfplumber.open(path) as pdf:
        for page, lines in zip(pdf.pages, (3 + 7, 3 + 5), strict=True):
            strokes = (*page.lines, *page.rects, *page.curves)
            assert sum(bool(each["dash"] and each["dash"][0]) for each in strokes) == lines


def test_without_a_ticket_of_its_own_a_lesson_asks_about_its_objectives(everything_site):
    (page,) = pdf_pages(everything_site / "staff/blocks/cards.pdf")
    assert page.count("Read a plot") == page.count("Tick what you can do") > 1


def test_the_marking_sheet_is_one_page_with_every_descriptor(bundled_site):
    (page,) = pdf_pages(bundled_site / "staff/reef-clusters/marking-sheet.pdf")
    assert re.search("Name.*Tracing the algorithm.*Interpreting the result.*Next step", page)
    assert len(re.findall("(Beginning|Developing|Secure|Extending):", page)) == 8
    assert not list(bundled_site.glob("student/*/marking-sheet.pdf"))


@pytest.mark.parametrize("name", ["worksheet.pdf", "worksheet-large.pdf"])
def test_the_qr_code_scans_to_the_lessons_page(everything_site, bundled_site, name):
    def codes(path):
        with pdfplumber.open(path) as pdf:
            photocopy = pdf.pages[0].to_image(resolution=150).original.convert("L")
        return [each.text for each in zxingcpp.read_barcodes(photocopy)]

    address = "https://example.org/year%209/blocks/index.html"
    assert codes(everything_site / "student/blocks" / name) == [address]
    assert codes(bundled_site / "student/reef-clusters" / name) == []


def test_large_print_is_all_18_points_with_the_same_words(bundled_site, everything_site):
    paths = [p for site in (bundled_site, everything_site) for p in site.glob("student/*/*large*")]
    assert len(paths) > 15
    for path in paths:
        assert smallest_type(path) > 17.95, path
        usual = path.with_name(path.name.replace("-large", ""))
        words = [set(re.findall(r"[a-z]{5,}", text_of(each))) for each in (usual, path)]
        assert not words[0] - words[1], path
    assert smallest_type(usual) < 10


def test_wide_things_stay_on_a_large_print_page(course):
    table = "|Whakawhanaungatanga" * 8 + "|\n" + "|---" * 8 + "|\n" + "|7" * 8 + "|"
    terms = "+".join(f"{n}.5" for n in range(10, 30))
    code = "```\nresult = frame.groupby('neighbourhood').temperature.mean().sort_values()\n```"
    maths = [f"$$\\frac{{{terms}}}{{20}}$$", f"$\\sqrt{{{terms}}} + x_1^{{y^2}}$"]
    course.content(table, code, *maths, {"question": "Essay", "lines": 24})
    path = course.built("--only", "worksheet-large.pdf").out / "student/one/worksheet-large.pdf"
    assert smallest_type(path) > 17.95
    assert text_of(path).count("Whakawhanaungatanga 7") == 8
    assert text_of(path).count("29.5") == 2
    with pdfplumber.open(path) as pdf:
        assert max(each["x1"] for page in pdf.pages for each in page.chars) < 595 - 48


def test_support_and_extension_sheets_name_no_level_and_stay_off_the_student_site(course):
    course.lesson(LEVELLED).built()
    words = ("Scaffold", "Nudge", "Everyone", "Stem", "Stretch", "●", "■")
    for name, expected in {
        "worksheet.pdf": "Everyone",
        "worksheet.docx": "Everyone",
        "worksheet-circle.pdf": "Scaffold Nudge Everyone ●",
        "worksheet-square.pdf": "Everyone Stem Stretch ■",
        "worksheet-two-square.pdf": "Everyone Stem Stretch ■",
    }.items():
        text, content = course.text(name, "staff"), (course.out / "staff/one" / name).read_bytes()
        assert [word for word in words if word in text] == expected.split()
        assert not re.search("(?i)support|extension|core|Alpha|Omega|· \\d marks?", text)
        assert name.endswith("docx") or not re.search(b"(?i)support|extension sheet", content)
    assert "Omega" in course.text("answers-square.pdf", "staff")
    assert "Omega" not in course.text("answers.pdf", "staff")
    assert not re.search(b"Scaffold|Stretch", everything_in(course.out / "student/one"))
    large = {path.name for path in course.out.glob("student/one/*large*")}
    assert large == {"worksheet-large.pdf", "worksheet-two-large.pdf"}
    assert "Only on the support sheet: Scaffold" in course.text("index.html", "staff")


def test_a_plan_cannot_take_another_sheets_name_and_a_card_has_no_sheets(course):
    course.assert_marked_errors("""
        title: T
        plans:
          large: {minutes: 5, stages: {a: 5}}  # error: would share a file name
        cards: {cases: [{question: Q, sheets: support}]}  # error: has no sheets of its own
        stages:
          - title: A
            content:
              - {question: Q, needs: b}  # error: unknown stage 'b'
              - {question: R, sheets: harder}  # error: harder
    """)


def test_an_outcome_waits_for_the_work_that_tests_it_and_an_empty_stage_has_no_slide(course):
    guess = {"kind": "prediction", "answer": "It falls"}
    guesses = [guess | {"question": "Later", "revealed_after": "c"}, guess | {"question": "Soon"}]
    stages = [
        {"title": "A", "content": guesses},
        {"title": "B", "content": [{"question": "Try it"}]},
        {"title": "C", "content": [{"question": "Try again"}]},
        {"title": "Pack up", "notes": "Collect the sheets"},
    ]
    course.content(stages=stages).built("--only", "slides.pptx")
    assert [title for title, *_ in slides_of(course.out / "staff/one/slides.pptx")][3:] == [
        "Question 3",
        "Back to question 2",
        "Question 4",
        "Back to question 1",
    ]


def test_slides_have_each_step_each_answer_next_and_the_prompts_only_in_the_notes(course):
    stage = {"title": "Trace", "ask": "Why so?", "listen_for": "The mean"}
    stage["content"] = [
        {"question": "Guess", "kind": "prediction", "answer": "It falls"},
        {"stepper": "plain", "title": "Six"},
        {"question": "Where is A?", "answer": "{{ plain.centres.A }}", "working": "One mark"},
    ]
    course.content(stages=[stage]).built("--only", "slides.pptx")
    titles, shown, notes = zip(*slides_of(course.out / "staff/one/slides.pptx"), strict=True)
    assert titles[1:] == (
        "Question 1",
        "Six. Start",
        "Six. Round 1: assign",
        "Six. Round 1: update",
        "Six. Round 2: assign",
        "Six: the trace table",
        "Question 2",
        "Answer to question 2",
        "Back to question 1",
    )
    assert ["(2, 2.67)" in each for each in shown[7:9]] == [False, True]
    assert [index for index, each in enumerate(shown) if "It falls" in each] == [9]
    assert all("Why so?" in each and "The mean" in each for each in notes[1:])
    assert "One mark" in notes[8]
    assert not re.search("Why so|One mark", "".join(shown))


def test_sheet_key_slides_and_word_file_hold_the_same_numbers(bundled_site):
    folder = bundled_site / "staff/reef-clusters"
    names = ("worksheet.pdf", "worksheet.docx", "answers.pdf", "slides.pptx")
    sheet, word, key, slides = (text_of(folder / name) for name in names)
    points = [re.findall(r"\(\d[\d.]*, [\d.]+\)", each) for each in (sheet, word, key, slides)]
    assert points[0] == points[1] != []
    assert set(points[0]) <= set(points[2]) & set(points[3])
    stamps = [set(re.findall(r"Version (\w{3}-\w{3})", e)) for e in (sheet, word, key, slides)]
    assert len(stamps[0]) == 1
    assert stamps == [stamps[0]] * 4
    # The six sites' first centre, and the survey's inertias, worked out by hand.
    for answer in ("(2, 2.67)", "71.2", "151.2"):
        assert [answer in each for each in (sheet, word, key, slides)] == [False, False, True, True]
    rows = [cell.text for row in Document(folder / names[1]).tables[0].rows for cell in row.cells]
    assert "inertia" in rows
    assert "71.2" in office_text(folder / "slides.pptx", "ppt/slides/")


def test_the_zip_holds_the_lessons_files_and_is_for_staff_alone(bundled_site):
    folder = bundled_site / "staff/reef-clusters"
    files = [path for path in folder.iterdir() if path.suffix in (".pdf", ".docx", ".pptx")]
    with zipfile.ZipFile(folder / "reef-clusters.zip") as archive:
        held = {name: archive.read(name) for name in archive.namelist()}
    assert held == {f"reef-clusters/{path.name}": path.read_bytes() for path in files}
    assert not list(bundled_site.glob("student/**/*.zip"))
