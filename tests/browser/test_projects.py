import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import serving
from courses import pdf_pages
from playing import answer, assert_accessible, export, open_project, press, question, work_dialog

CONTENT = [
    {"question": "Guess", "id": "guess", "kind": "prediction", "options": ["Up", "Down"]},
    {
        "question": "Inertia?",
        "id": "inertia",
        "kind": "number",
        "answer": "{{ plain.inertia }}",
        "self_marking": True,
    },
    {"question": "Reflect", "id": "reflect", "kind": "journal"},
    {"stepper": "plain", "id": "six", "cases": True, "controls": ["weights.x"]},
]
JOURNAL = "Kia ora 🌏 <b>bold</b>\nsecond line"


@pytest.fixture
def address(course):
    return course.content(*CONTENT).built("--only", "pages").out / "student/one/index.html"


def do_some_work(page):
    page.get_by_label("Down").check()
    answer(question(page, 2), "26/3", "Correct")
    page.get_by_label("Your journal").fill(JOURNAL)
    press(page, "Run to the end")
    press(page, "Keep this case")
    page.get_by_label("Note: Case 1").fill("The usual")


def assert_has_the_work(page):
    expect(page.get_by_label("Down")).to_be_checked()
    expect(question(page, 2).locator(".feedback")).to_contain_text("Correct")
    expect(page.get_by_label("Your journal")).to_have_value(JOURNAL)
    expect(page.get_by_label("Note: Case 1")).to_have_value("The usual")


def assert_is_fresh(page):
    expect(page.locator("#progress")).to_have_text("0 of 3 answered")
    expect(page.get_by_label("Your journal")).to_have_value("")


def another_tab(page):
    tab = page.context.new_page()
    tab.on("dialog", lambda dialog: dialog.accept())
    tab.goto(page.url)
    return tab


def test_work_survives_a_reload_and_stays_on_the_device_only_by_choice(visit, address):
    with serving(address.parents[1]) as root:
        page = visit(f"{root}/one/index.html")
        do_some_work(page)
        page.reload()
        assert_has_the_work(page)
        assert page.evaluate("localStorage.length") == 0
        assert_is_fresh(another_tab(page))

        work_dialog(page).get_by_label("Keep my work on this device").check()
        assert_accessible(page)
        second = another_tab(page)
        assert_has_the_work(second)
        second.get_by_label("Up").check()
        expect(page.get_by_label("Up")).to_be_checked()

        press(work_dialog(page), "Clear my work")
        for tab in (page, second, another_tab(page)):
            assert_is_fresh(tab)
            assert tab.evaluate("localStorage.length + sessionStorage.length") == 0


def test_closing_the_tab_asks_first_only_while_work_would_be_lost(visit, address, tmp_path):
    page = visit(address)
    asks = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert not page.evaluate(asks)
    do_some_work(page)
    assert page.evaluate(asks)
    export(page, tmp_path / "mine.json")
    assert not page.evaluate(asks)


def test_a_file_opens_elsewhere_and_prints_as_a_report(visit, address, tmp_path):
    page = visit(address)
    do_some_work(page)
    page.get_by_label("Weight, x").fill("4")
    expect(page.locator(".readout")).to_have_text("Inertia: 20.67")  # 4 × (2 + 2) + 8/3 + 2
    press(page, "Keep this case")
    press(page, "Restart")
    press(page, "Predict")
    page.get_by_role("radio", name="B", exact=True).check()
    press(page, "Reveal")
    project = export(page, tmp_path / "mine.json", "Māia")
    assert (project["format"], project["version"]) == ("lessonpress-project", 1)

    other = visit(address, 390)
    open_project(other, tmp_path / "mine.json", "Opened mine.json")
    assert_has_the_work(other)
    press(other, "Use: Case 2")
    expect(other.get_by_label("Weight, x")).to_have_value("4")
    assert_accessible(other)
    press(work_dialog(other), "Show my report")
    assert_accessible(other)
    other.pdf(path=tmp_path / "report.pdf")
    report = " ".join(pdf_pages(tmp_path / "report.pdf"))
    for words in (
        "Māia",
        "Guess Down",
        "26/3 Correct",
        "<b>bold</b>",
        "Weight, x 1 4",
        "Inertia 8.67 20.67",
        "You predicted: B",
    ):
        assert words in report
    assert "Worksheet" not in report
    press(other.locator(".report"), "Back")
    assert_has_the_work(other)


def test_a_bad_file_gets_its_reason_and_changes_nothing(visit, address, tmp_path):
    page = visit(address)
    do_some_work(page)
    project = export(page, tmp_path / "good.json")
    good, stored = json.dumps(project), page.evaluate("JSON.stringify(sessionStorage)")
    elsewhere = {"id": "one", "title": "Algebra", "course": "Maths"}
    for text, words in (
        (good[:-40], "damaged"),
        ("", "damaged"),
        ("null", "damaged"),
        ("%PDF-1.7", "not a project file"),
        (json.dumps(project | {"work": [{"id": "guess", "answer": 7}]}), "damaged"),
        (json.dumps(project | {"version": 2}), "newer version"),
        (good.replace('"id": "one"', '"id": "two"'), "another lesson"),
        (json.dumps(project | {"lesson": elsewhere}), "another lesson: “Algebra”"),
        (good + " " * 20_000_000, "too large"),
    ):
        (tmp_path / "bad.json").write_text(text)
        open_project(page, tmp_path / "bad.json", words)
        assert page.evaluate("JSON.stringify(sessionStorage)") == stored
    assert_has_the_work(page)
    (tmp_path / "notepad.json").write_text(good, "utf-8-sig")
    open_project(page, tmp_path / "notepad.json", "Opened")


def test_a_file_from_an_earlier_edition_opens_whole_and_says_what_changed(
    visit, course, address, tmp_path
):
    page = visit(address)
    do_some_work(page)
    export(page, tmp_path / "old.json")
    guess, inertia, _, stepper = CONTENT
    course.content(
        {"question": "New"},
        guess | {"options": ["Rise", "Fall"]},
        inertia,
        stepper,
        title="Renamed",
    )
    course.built("--only", "pages")

    page = visit(address)
    open_project(page, tmp_path / "old.json", "Look again at: Question 2.")
    expect(page.locator(".work .notice").last).to_contain_text("no longer in the lesson: “Reflect”")
    expect(question(page, 2)).to_contain_text("You answered: Down")
    expect(question(page, 3).locator(".feedback")).to_contain_text("Correct")
    assert_accessible(page)
    page.get_by_label("Fall").check()
    work = {entry["id"]: entry for entry in export(page, tmp_path / "new.json")["work"]}
    assert work["reflect"]["answer"] == [["", JOURNAL]]
    assert work["guess"]["earlier"][0]["answer"] == [["", "Down"]]
    press(work_dialog(page), "Show my report")
    expect(page.locator(".report")).to_contain_text("second line")


def test_a_file_of_format_1_opens_whole(visit, address, tmp_path):
    stored = Path(__file__).with_name("project-format-1.json")
    page = visit(address)
    open_project(page, stored, "Opened")
    assert_has_the_work(page)
    assert "changed" not in page.locator(".work").inner_text()
    again = export(page, tmp_path / "again.json")
    assert again["work"] == json.loads(stored.read_text("utf-8"))["work"]


def test_opening_a_file_leaves_another_students_kept_work_on_the_device(visit, address, tmp_path):
    theirs = visit(address)
    theirs.get_by_label("Your journal").fill("Visitor")
    export(theirs, tmp_path / "visitor.json")
    page = visit(address)
    do_some_work(page)
    work_dialog(page).get_by_label("Keep my work on this device").check()
    open_project(page, tmp_path / "visitor.json", "Opened")
    page.get_by_label("Up").check()
    press(work_dialog(page), "Clear my work")
    assert_has_the_work(another_tab(page))


def test_where_storage_is_refused_the_page_says_so_and_export_still_works(visit, address, tmp_path):
    page = visit(address)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    do_some_work(page)
    expect(page.locator("#progress")).to_contain_text("not keeping your answers")
    assert len(export(page, tmp_path / "mine.json")["work"]) == 4
