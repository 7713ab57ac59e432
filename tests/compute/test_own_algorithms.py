import pytest

from courses import follow_guide, text_of

FILE = "algorithms/binary_search.py"


def test_the_guide_gives_a_sheet_to_trace_and_its_key(course):
    outcome = follow_guide(course).build()
    assert (outcome.status, outcome.err) == (0, "")
    trace = "Step Low High Middle Value 1 1 10 5 16 2 6 10 8 56 3 6 7 6 23"
    assert trace in text_of(course.out / "staff/halving/answers.pdf")
    assert "Middle Value 1 2 3 " in text_of(course.out / "student/halving/worksheet.pdf")
    assert [path.name for path in (course.root / "algorithms").iterdir()] == ["binary_search.py"]

    code = (course.root / FILE).read_text()
    course.write(FILE, code.replace("(low + high) // 2", "(low + high + 1) // 2"))
    course.built("--only", "answers.pdf")
    assert "Value 1 1 10 6 23 " in text_of(course.out / "staff/halving/answers.pdf")


@pytest.mark.parametrize(
    ("right", "slip", "fact", "at"),
    [
        ("values[middle - 1]\n        yield", "valuse[0]\n        yield", "NameError", "valuse"),
        ("    while low <= high:", "    while low <= high", "not Python", "while low"),
        ("low = middle + 1", "low = middle", "not ended after 2500 steps", "== target}"),
        ("    while low <=", "    while low: pass\n    while low <=", "still going", "low: pass"),
        ('return Frame(f"Look', 'Frame(f"Look', "frame must return a Frame", "def frame"),
        ("\n\n\ndef steps", "\nimport pandas\ndef steps", "cannot import 'pandas'", "pandas"),
    ],
)
def test_a_slip_is_reported_at_its_line_with_the_lesson_and_the_run(course, right, slip, fact, at):
    code = (follow_guide(course).root / FILE).read_text().replace(right, slip)
    outcome = course.write(FILE, code).check()
    line = code[: code.index(at)].count("\n") + 1
    assert outcome.status == 1
    assert f"binary_search.py:{line}:1: error: " in outcome.err
    assert fact in outcome.err
    if "import" not in fact:
        assert "halving" in outcome.err
        assert "'search'" in outcome.err or "'absent'" in outcome.err


def test_a_slip_in_a_mistake_is_not_swallowed(course):
    code = (
        (follow_guide(course).root / FILE)
        .read_text()
        .replace("import Algorithm,", "import Mistake, Algorithm,")
    )
    slip = "mistakes=[Mistake(name='m', did='d', feedback='f', steps=lambda d, s: s['tagret'])],"
    outcome = course.write(FILE, code.replace("frame=frame,", f"frame=frame, {slip}")).check()
    assert "the algorithm stops with KeyError: 'tagret'" in outcome.err
