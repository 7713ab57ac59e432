import random
import string

import pytest
from playwright.sync_api import expect

from browsing import serving
from learning_system import Lms
from playing import answer, check, press, question, run_code

SUM = {"question": "6 + 7?", "id": "sum", "kind": "number", "answer": "13", "marks": 1}
PRODUCT = {"question": "6 × 7?", "id": "product", "kind": "number", "answer": "42", "marks": 3}
CONTENT = [
    SUM | {"self_marking": True},
    PRODUCT | {"self_marking": True, "lines": 3},
    {"question": "Reflect", "id": "reflect", "kind": "journal"},
]
JOURNAL = "Kia ora 🌏 <b>bold</b>\nsecond line"


def essay(seed, length=6000):
    """Random letters, so that no compression could fit 6,000 of them in 4,096 characters."""
    return "".join(random.Random(seed).choices(string.ascii_letters, k=length))


def lesson_of(*content, **keys):
    return {"title": "Sums", "stages": [{"title": "Stage", "content": list(content)}], **keys}


@pytest.fixture
def lms(course, tmp_path):
    (tmp_path / "lms").mkdir()
    with serving(tmp_path / "lms") as address:
        yield upload(Lms(tmp_path / "lms", address), course, lesson_of(*CONTENT))


def upload(lms, course, lesson):
    lms.upload(course.lesson(lesson).built("--only", "scorm.zip").out / "student/one/scorm.zip")
    return lms


def journal(frame):
    return frame.get_by_label("Your journal")


def told(frame):
    return expect(frame.locator(".interactive.work"))


def bar(frame):
    return expect(frame.locator(".work-bar"))


def asks_before_closing(frame):
    return not frame.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))")


def export(computer, frame, path):
    press(frame, "Save or open your work")
    with computer.page.expect_download() as download:
        press(frame, "Export project file")
    download.value.save_as(path)
    press(frame, "Close")


def test_marks_progress_and_work_follow_a_student_through_a_new_edition(visit, lms, course):
    first, second = lms.computer(visit), lms.computer(visit)
    frame = first.launch("ana")
    assert (lms.core("ana")["lesson_status"], lms.core("ana")["score"]["raw"]) == ("incomplete", "")
    answer(question(frame, 1), "12", "Not yet")
    answer(question(frame, 2), "42", "Correct")
    first.wait()
    assert (lms.core("ana")["lesson_status"], lms.core("ana")["score"]["raw"]) == (
        "incomplete",
        "75",
    )
    assert first.stored() == "[{},{}]"
    journal(frame).fill(JOURNAL)
    first.wait(3600)
    first.leave()
    assert lms.core("ana")["lesson_status"] == "completed"
    assert lms.core("ana")["session_time"].startswith("01:00:")
    assert lms.responses("ana") == {
        "Q1": ("12", "wrong"),
        "Q2": ("42", "correct"),
        "Q3": (JOURNAL.replace("\n", " | "), "neutral"),
    }

    frame = second.launch("ana")
    expect(journal(frame)).to_have_value(JOURNAL)
    bar(frame).to_contain_text("3 of 3 answered · 1 right")
    answer(question(frame, 1), "13", "Correct")
    second.leave()  # At once, with no pause for a save.
    assert lms.core("ana")["score"]["raw"] == "100"

    stages = [{"title": "New", "content": [CONTENT[1]]}, {"title": "Last", "content": [CONTENT[0]]}]
    upload(lms, course, {"title": "Sums", "screens": True, "stages": stages})
    frame = first.launch("ana")
    press(frame, "Start")
    expect(question(frame, 1).get_by_label("Your answer")).to_have_value("42")
    press(frame, "Next screen")
    expect(question(frame, 2)).to_be_visible()
    first.leave()
    frame = second.launch("ana")
    expect(question(frame, 2).get_by_label("Your answer")).to_be_visible()
    press(frame, "Save or open your work")
    press(frame, "Show my report")
    for words in ("Lee, ana", "No longer in the lesson", "Kia ora"):
        expect(frame.locator(".report")).to_contain_text(words)


def test_what_does_not_fit_is_kept_for_its_owner_and_never_dropped(visit, lms, tmp_path):
    shared, home = lms.computer(visit), lms.computer(visit)
    frame = shared.launch("ana")
    question(frame, 2).get_by_label("Working").fill(essay(1))
    answer(question(frame, 2), "42", "Correct")
    journal(frame).fill(essay(2))
    answer(question(frame, 1), "5", "Not yet")
    shared.wait()
    told(frame).to_contain_text("no room for your answers to: Question 2, Question 3.")
    bar(frame).to_contain_text("Export your project")
    assert asks_before_closing(frame)
    export(shared, frame, tmp_path / "ana.json")
    assert not asks_before_closing(frame)
    shared.leave()
    pieces = [text for name, (text, _) in lms.responses("ana").items() if name.startswith("Q3")]
    assert "".join(pieces) == essay(2)

    frame = shared.launch("bo")
    bar(frame).to_contain_text("0 of 3 answered")
    journal(frame).fill(essay(3))
    shared.leave()
    for student, text in (("ana", essay(2)), ("bo", essay(3))):
        expect(journal(shared.launch(student))).to_have_value(text)
        shared.leave()

    frame = home.launch("ana")
    told(frame).to_contain_text("too long to save here: Question 2, Question 3.")
    expect(question(frame, 1).get_by_label("Your answer")).to_have_value("5")
    bar(frame).to_contain_text("3 of 3 answered")
    journal(frame).fill("Shorter")
    home.wait()
    assert lms.core("ana")["score"]["raw"] == "75"
    press(frame, "Save or open your work")
    frame.locator("input[type=file]").set_input_files(tmp_path / "ana.json")
    expect(question(frame, 2).get_by_label("Working")).to_have_value(essay(1))
    expect(journal(frame)).to_have_value("Shorter")
    home.leave()

    frame = shared.launch("ana")
    expect(journal(frame)).to_have_value("Shorter")
    told(frame).to_contain_text("no room for your earlier tries: Question 3.")
    press(frame, "Save or open your work")
    press(frame, "Show my report")
    expect(frame.locator(".report")).to_contain_text(essay(2))


def test_work_outlasts_an_lms_that_is_down_a_crash_and_damaged_data(visit, lms):
    computer = lms.computer(visit)
    lms.up = False
    frame = computer.launch("ana")
    journal(frame).fill("While it was down")
    computer.wait(30)
    bar(frame).to_contain_text("Not saved")
    computer.leave()
    expect(journal(computer.launch("bo"))).to_have_value("")
    computer.leave()
    frame = computer.launch("ana")
    lms.up = True
    computer.wait(30)
    bar(frame).to_contain_text("1 of 3 answered")
    assert lms.responses("ana")["Q3"][0] == "While it was down"
    assert computer.stored() == "[{},{}]"

    computer.page.evaluate("API.LMSCommit = () => 'true'")
    journal(frame).evaluate(
        """field => {
            field.value = "Just typed";
            field.dispatchEvent(new Event("input", { bubbles: true }));
        }"""
    )
    computer.crash()
    expect(journal(computer.launch("ana"))).to_have_value("Just typed")
    computer.leave()

    frame = computer.launch("ana", lesson_mode="review", credit="no-credit")
    told(frame).to_contain_text("open for review")
    computer.leave()

    damaged = lms.records["ana"]["suspend_data"] = lms.records["ana"]["suspend_data"][:41]
    frame = computer.launch("ana")
    told(frame).to_contain_text("cannot be opened here")
    answer(question(frame, 1), "13", "Correct")
    computer.leave()
    assert lms.records["ana"]["suspend_data"] == damaged
    del lms.records["ana"]
    computer.launch("ana")
    assert lms.core("ana")["score"]["raw"] == "25"


def test_with_no_lms_the_page_says_so_and_stores_nothing(visit, lms):
    page = visit(f"{lms.address}/{lms.href}")
    told(page).to_contain_text("cannot reach your school's learning system")
    journal(page).fill("Mine")
    bar(page).to_contain_text("Not saved")
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_in_its_own_window_a_lesson_with_nothing_to_answer_is_complete(visit, lms, course):
    upload(lms, course, lesson_of("Talk about [it](https://example.org/)."))
    computer = lms.computer(visit)
    window = computer.launch("ana", own_window=True)
    assert computer.page.evaluate("API.cmi.core.lesson_status") == "completed"
    window.evaluate("addEventListener('click', (event) => event.preventDefault())")
    window.get_by_role("link", name="it", exact=True).click()
    expect(window.get_by_role("link", name="it", exact=True)).to_have_attribute("target", "_blank")


def test_python_runs_in_the_package_and_a_lab_and_a_challenge_are_marked(visit, lms, course):
    solution = "def f(x):\n    return 2 * x\n"
    course.write("labs/twice/starter.py", "def f(x):\n    return None\n")
    course.write("labs/twice/solution.py", solution)
    lab = {"lab": "Double", "code": "twice", "function": "f", "marks": 4}
    lab["cases"] = [{"given": str(x), "returns": str(2 * x)} for x in (0, 2, 3, 4)]
    pick = {"challenge": "Pick", "kind": "pick", "run": "plain", "marks": 1}
    data = {"two": {"columns": ["x", "y"], "rows": [[1, 1], [8, 8]]}}
    runs = {"plain": {"algorithm": "kmeans", "data": "two", "centres": [[1, 1], [8, 8]]}}
    computer = upload(lms, course, lesson_of(lab, pick, data=data, runs=runs)).computer(visit)
    frame = computer.launch("ana")
    run_code(question(frame, 1), "def f(x):\n    return x * x\n", "2 of 4")
    frame.locator("summary", has_text="list").click()
    for box in question(frame, 2).get_by_role("checkbox").all():
        box.check()
    check(question(frame, 2), "Correct")
    computer.leave()
    assert lms.core("ana")["score"]["raw"] == "60"
    expect(question(computer.launch("ana"), 1)).to_contain_text("return x * x")
