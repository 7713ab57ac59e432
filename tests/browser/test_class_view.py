import csv
import json

import pytest
from playwright.sync_api import expect

from courses import Course
from playing import answer, assert_accessible, check, export, press, question, run_code, write_code

CONTENT = [
    {
        "question": "Centre A?",
        "kind": "point",
        "answer": "{{ plain.centres.A }}",
        "marks": 2,
        "self_marking": True,
    },
    {"question": "Size of B?", "kind": "number", "answer": "{{ plain.sizes.B }}", "marks": 1},
    {"question": "Guess", "kind": "prediction", "options": ["Up", "Down"], "answer": "Down"},
    {"question": "Reflect", "kind": "journal"},
]
FORMULA = '=HYPERLINK("x","<img src=x>")\nmore, "quoted"'


def class_view(visit, course, files, width=1280):
    page = visit(course.out / "staff/one/class.html", width)
    assert_accessible(page)
    page.get_by_label("Drop project files here").set_input_files(files)
    return page


def assert_marks(page, *rows):
    expect(page.locator(".marks-table tbody tr")).to_have_text(list(rows), use_inner_text=True)


def forge(path, change):
    project = json.loads(path.read_text("utf-8"))
    for entry in project["work"]:
        entry |= change(entry)
    path.write_text(json.dumps(project))


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    return Course(tmp_path_factory.mktemp("class")).content(*CONTENT).built("--only", "pages")


@pytest.fixture(scope="module")
def files(browser, taught, tmp_path_factory):
    tmp_path = tmp_path_factory.mktemp("projects")
    for file, name, tries, size, journal in (
        ("ana", "Ana", ["(6, 8)", "(2, 8/3)"], "3", "It settled."),
        ("bo", "@Bo", ["6, 8"], "8/3", FORMULA),
        ("cy", "", [], "three", "-1"),
    ):
        page = browser.new_page()
        page.goto((taught.out / "student/one/index.html").as_uri())
        for typed in tries:
            answer(question(page, 1), typed, "")
        export(page, tmp_path / f"{file}-early.json", name)
        question(page, 2).get_by_label("Your answer").fill(size)
        page.get_by_label("Up").check()
        page.get_by_label("Your journal").fill(journal)
        export(page, tmp_path / f"{file}.json")
        page.close()
    forge(tmp_path / "bo.json", lambda _: {"result": {"right": True, "words": "Correct."}})
    (tmp_path / "essay.json").write_text("An essay")
    return [tmp_path / f"{name}.json" for name in ("ana", "ana-early", "bo", "cy", "essay")]


def test_answers_are_marked_again_and_mistakes_and_journals_are_gathered(visit, taught, files):
    page = class_view(visit, taught, files, 390)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    assert_marks(page, "@Bo 0 0 0", "Ana 3 2 1", "cy.json 0 – ?")
    expect(page.get_by_role("alert")).to_contain_text("ana-early.json was left out")
    expect(page.get_by_role("alert")).to_contain_text("essay.json is not a project file")
    commonest = page.get_by_role("group", name="Commonest mistakes").locator("tbody tr").first
    expect(commonest).to_have_text(
        "1 Added the values, but did not divide by the number of points 2 @Bo, Ana",
        use_inner_text=True,
    )
    expect(page.get_by_text(FORMULA)).to_be_visible()
    assert page.locator("main img").count() == 0
    page.get_by_text("Question 3. Guess").click()
    expect(page.locator("dd", has_text="Up")).to_have_count(3)
    assert_accessible(page)
    page.get_by_label("Mark their first try").check()
    assert_marks(page, "@Bo 0 0 0", "Ana 1 0 1", "cy.json 0 – ?")
    press(page, "@Bo")
    expect(page.locator(".report")).to_contain_text("Not right")
    expect(page.locator(".report")).not_to_contain_text("Correct")
    assert_accessible(page)
    assert requests == []
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_dropped_files_export_as_csv_in_which_text_stays_text(visit, taught, files):
    page = class_view(visit, taught, [])
    page.evaluate(
        """texts => {
            const dataTransfer = new DataTransfer();
            texts.forEach((text, n) => dataTransfer.items.add(new File([text], `${n}.json`)));
            const drop = new DragEvent("drop", { dataTransfer, bubbles: true });
            document.querySelector(".drop").dispatchEvent(drop);
        }""",
        [file.read_text("utf-8") for file in files],
    )
    with page.expect_download() as download:
        press(page, "Export CSV")
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = {row["Student"]: row for row in csv.DictReader(file)}
    assert [rows["Ana"][column] for column in ("Total", "Question 1 /2", "Question 3 answer")] == [
        "3",
        "2",
        "Up",
    ]
    assert rows["'@Bo"]["Question 4 answer"] == "'" + FORMULA
    assert rows["'@Bo"]["Question 2 answer"] == "'8/3"
    assert rows["3.json"]["Question 4 answer"] == "'-1"
    assert "Question 3 /1" not in rows["Ana"]


def test_a_wrong_answer_to_a_question_that_has_changed_is_left_to_the_teacher(visit, course, files):
    course.content(
        *CONTENT,
        runs={"plain": {"algorithm": "kmeans", "data": "six", "centres": [[9, 7], [1, 2]]}},
    )
    course.built("--only", "pages")
    assert_marks(class_view(visit, course, files[:1]), "Ana 1 ? 1")


def test_code_and_goals_are_run_again_and_one_students_code_cannot_touch_anothers(
    visit, course, tmp_path
):
    course.write("labs/pi/starter.py", "def f():\n    return 0\n")
    course.write("labs/pi/solution.py", "import math\nf = lambda: math.pi\n")
    course.write("labs/pi/mistakes/rough.py", "f = lambda: 3\n")
    lab = {"lab": "Pi", "code": "pi", "function": "f", "marks": 5, "seconds": 1}
    lab |= {"cases": [{"given": "", "returns": "3.1415927"}], "mistakes": {"rough": "Too rough"}}
    goals = [{"says": "Near", "check": f"yours.round(1).moves.A < {most}"} for most in (1, 0.1)]
    place = {
        "challenge": "Place",
        "kind": "place",
        "run": "plain",
        "goals": goals,
        "solution": [[2, 2.7], [8, 7]],
    }
    pick = {"challenge": "Pick", "kind": "pick", "run": "plain"}
    course.content(lab, place, pick).built("--only", "pages")

    page = visit(course.out / "student/one/index.html")
    run_code(question(page, 1), "f = lambda: 3.0", "Too rough")
    # Its result depends on its seed, so it passes again only with that seed.
    imports = "import math, random\nimport numpy as np\n"
    draws = "random.random(), np.random.default_rng().random()"
    run_code(question(page, 1), f"{imports}print({draws})\nf = lambda: math.pi", "Target met")
    luck = question(page, 1).locator(".printed-output pre").inner_text().strip().replace(" ", ", ")
    question(page, 2).get_by_text("Type the positions").click()
    question(page, 2).get_by_label("A, x").fill("2")
    question(page, 3).get_by_text("Pick from a list").click()
    for name in ("Point 1", "Point 4"):
        question(page, 3).get_by_label(name).check()
    check(question(page, 3), "Correct")
    project = export(page, tmp_path / "mine.json", "Z")

    same_luck = f"({draws}) == ({luck})"
    programs = {
        "A": "import math\nmath.pi = 3\nf = lambda: 0",
        "B": "while True: pass",
        "C": "import math\nmath.pi = 4\nf = lambda: 1",
        "D": f"{imports}f = lambda: math.pi * ({same_luck})",
    }
    for name, code in programs.items():
        path = tmp_path / f"{name}.json"
        path.write_text(json.dumps(project | {"name": name}))
        forge(
            path, lambda e, code=code: {"best": e["best"] | {"code": code}} if "best" in e else {}
        )
    # A's timed run is Z's very program, so its result is Z's too.
    forge(
        tmp_path / "A.json", lambda e: {"timed": project["work"][0]["best"]} if "best" in e else {}
    )
    page = class_view(visit, course, sorted(tmp_path.glob("*.json")))
    expect(page.get_by_role("button", name="Export CSV")).to_be_disabled()
    assert_accessible(page)
    assert_marks(page, "A 0 0 1 1", "B 0 0 1 1", "C 0 0 1 1", "D 5 5 1 1", "Z 5 5 1 1")
    expect(page.get_by_role("group", name="Commonest mistakes")).to_contain_text("Too rough")


def test_a_students_programs_share_a_python_but_what_one_changes_costs_nobody_a_mark(
    visit, course, tmp_path
):
    right = "import math\nf = lambda: math.pi\n"
    course.write("labs/pi/starter.py", "f = lambda: 0\n")
    course.write("labs/pi/solution.py", right)
    lab = {"code": "pi", "function": "f", "seconds": 1}
    lab |= {"cases": [{"given": "", "returns": "3.1415927"}]}
    course.content({"lab": "One"} | lab, {"lab": "Two"} | lab, runs={}).built("--only", "pages")
    page = visit(course.out / "student/one/index.html")
    for number in (1, 2):
        write_code(question(page, number), right)
    project = export(page, tmp_path / "blank")

    def save(name, *runs):
        work = [
            entry | {"best": {"code": code, "seed": 1, "score": score}}
            for entry, (code, score) in zip(project["work"], runs, strict=True)
        ]
        (tmp_path / f"{name}.json").write_text(json.dumps(project | {"name": name, "work": work}))
        return tmp_path / f"{name}.json"

    spoiler = "import math\nmath.pi = 3\nf = lambda: 0  # "
    page = class_view(visit, course, [])
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    picker = page.get_by_label("Drop project files here")
    # A's file agrees with the spoilt result, so that stands, but for A alone.
    picker.set_input_files(save("A", (f"{spoiler}A", 0), (right, 0)))
    assert_marks(page, "A 0 0 0")
    assert len(workers) == 1
    looping = save("C", ("while True: pass", 0), (f"{right}# C", 1))
    picker.set_input_files([save("B", (f"{spoiler}B", 0), (right, 1)), looping])
    assert_marks(page, "A 1 0 1", "B 1 0 1", "C 1 0 1")
