import pytest
import yaml
from sklearn.metrics import accuracy_score, r2_score

from courses import activities_in, everything_in
from lessonpress.compute.lab_scores import Trial

FILES = {
    "starter.py": "def f(values):\n    return 0\n",
    "solution.py": "def f(values):\n    return sum(values) / len(values)  # zqsolved\n",
    "mistakes/total.py": "def f(values):\n    return sum(values)  # zqslip\n",
}
LAB = {
    "lab": "Average them",
    "code": "mean",
    "function": "f",
    "seconds": 1,
    "cases": [{"given": "[2, 4, 9]", "returns": "5"}, {"given": "[1, 2]", "returns": "1.5"}],
    "mistakes": {"total": "Divide"},
}


def lab_course(course, files=(), **keys):
    for name, code in (FILES | dict(files)).items():
        course.write(f"labs/mean/{name}", code)
    return course.content(LAB | keys)


@pytest.mark.parametrize(
    ("file", "code", "expected"),
    [
        ("solution.py", "def f(values):\n    return 5\n", ":1:1: error: the solution scores 1"),
        (
            "solution.py",
            "def f(values):\n    while True:\n        pass\n",
            ":2:1: error: this does not run",
        ),
        ("solution.py", "\ndef f(values)\n", ":2:1: error: this does not run: SyntaxError"),
        (
            "solution.py",
            "import os\n\nos._exit(3)\n",
            ":3:1: error: this does not run: Python itself",
        ),
        ("starter.py", FILES["solution.py"], ":1:1: error: this should fail"),
        ("starter.py", FILES["mistakes/total.py"], ":1:1: error: this gets the feedback for total"),
        (
            "starter.py",
            "def g():\n    pass\n",
            ":1:1: error: this does not run: There is no function",
        ),
        ("mistakes/total.py", FILES["solution.py"], ":1:1: error: this should fail"),
        (
            "mistakes/total.py",  # Right with some seeds, and wrong with others.
            "import random\nlucky = random.random() > 0.5\n"
            "f = lambda v: sum(v) / len(v) if lucky else 9\n",
            "pin its start",
        ),
    ],
)
def test_the_build_runs_every_file_and_names_the_one_at_fault(course, file, code, expected):
    outcome = lab_course(course, {file: code}).check()
    assert outcome.status == 1
    assert expected in outcome.err.partition(f"labs/mean/{file}")[2]


def test_two_mistakes_that_look_alike_need_a_diagnosis(course):
    twin = {"mistakes/loop.py": "def f(values):\n    return sum(v for v in values)\n"}
    lab_course(course, twin, mistakes={"total": "A", "loop": "B"})
    assert "the feedback for total and loop, not its own" in course.check().err
    course.write("labs/mean/diagnose.py", "def diagnose(a):\n    return a.result\n")
    assert "diagnose.py:2:1: error: this fails: AttributeError" in course.check().err
    diagnose = "diagnose = lambda a: a.results[0] > 5 and ['total', 'loop']['for' in a.code]"
    course.write("labs/mean/diagnose.py", diagnose).built()


def test_a_missing_file_and_a_case_that_is_code_are_refused_at_their_lines(course):
    lab_course(course, mistakes={"totl": "Divide"})
    assert "Did you mean 'total.py'?" in course.check().err
    lab_course(course, cases=[{"given": "open('x', 'w')", "returns": "1"}])
    ((line, text),) = course.check().errors
    assert "not a plain value" in text
    assert "open(" in (course.root / "lessons/one/lesson.yaml").read_text().split("\n")[line - 1]


def test_code_reaches_students_only_as_the_lab_allows_and_an_edit_is_noticed(course):
    lab_course(course, show_solution=False).built()
    assert not any(
        each in everything_in(course.out / "student/one") for each in (b"zqsolved", b"zqslip")
    )
    assert "zqsolved" in course.text("answers.pdf", "staff")
    assert "return 0" in course.text("worksheet.pdf")
    course.write("labs/mean/solution.py", "def f(values):\n    return 1\n")
    assert course.build().status == 1


def test_windows_line_ends_and_a_byte_order_mark_make_no_difference(course):
    saved = {name: code.replace("\n", "\r\n").encode("utf-8-sig") for name, code in FILES.items()}
    lab_course(course, saved).built("--only", "pages")
    assert activities_in(course.out / "student/one/index.html")[0]["starter"] == FILES["starter.py"]


def test_held_out_labels_are_apart_from_what_the_function_is_given(course):
    data = yaml.safe_load("""
      train: {columns: [x, y], rows: [[1, 2], [2, 4], [3, 6]]}
      test: {columns: [x, y], rows: [[4.5, 9], [5.5, 11]]}
    """)
    files = {
        "starter.py": "f = lambda X, y, T: [4] * 2",
        "solution.py": "f = lambda X, y, T: [2 * t[0] for t in T]",
    }
    lab = {"lab": "Fit", "code": "mean", "function": "f", "train": "train", "held_out": "test"}
    lab_course(course, files).content(lab | {"label": "y"}, data=data, runs={}).built()
    (activity,) = activities_in(course.out / "student/one/index.html")
    assert activity["job"]["given"] == [[[[1], [2], [3]], [2, 4, 6], [[4.5], [5.5]]]]
    assert activity["baseline"] == pytest.approx(r2_score([9, 11], [4, 4]))


def test_scores_agree_with_scikit_learn():
    labels, guesses = [1.0, 0.0, 2.0, 2.0, 5.0], [1.0, 1.0, 2.0, 3.5, 5.0]
    for measure, reference in (("r2", r2_score), ("accuracy", accuracy_score)):
        given = guesses if measure == "r2" else [round(each) for each in guesses]
        assert Trial(measure, [], labels, 1).score([given]) == pytest.approx(
            reference(labels, given)
        )
