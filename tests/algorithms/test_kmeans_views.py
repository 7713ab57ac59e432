import re
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from courses import SIX
from lessonpress.algorithms.kmeans import ALGORITHM
from lessonpress.kernel.algorithm import execute
from lessonpress.kernel.data import Data


def run(rows=SIX, words=None, **settings):
    settings = {"centres": [[1, 2], [9, 7]]} | settings
    return execute(ALGORITHM, Data(["x", "y"], ["x", "y"], rows), settings, words or {})


def test_working_is_written_as_a_student_would():
    _, assign, update, *_ = ALGORITHM.working(run(weights=[9, 1]), [], [])
    assert assign.table.rows[2] == [
        "3: (3, 4)",
        "9 × (3 − 1)² + (4 − 2)² = 36 + 4 = 40",
        "9 × (3 − 9)² + (4 − 7)² = 324 + 9 = 333",
        "A",
    ]
    assert update.lines[0].split("\n")[1:] == [
        "x: (1 + 2 + 3) ÷ 3 = 2",
        "y: (2 + 2 + 4) ÷ 3 ≈ 2.67",
    ]


def calculate(text):
    python = text.translate(str.maketrans({"×": "*", "÷": "/", "−": "-", "²": "**2"}))
    return eval(re.sub(r"[\d.]+", r'F("\g<0>")', python), {"F": Fraction})


point = st.lists(st.integers(-40, 90).map(lambda n: n / 2), min_size=2, max_size=2)


@given(st.lists(point, min_size=2, max_size=12), st.lists(point, min_size=2, max_size=3))
def test_every_line_of_working_is_true(rows, centres):
    made = run(rows, centres=centres, weights=[2.5, 1])
    passages = ALGORITHM.working(made, range(1, len(made.steps)), [])
    cells = [cell for p in passages if p.table for row in p.table.rows for cell in row[1:-1]]
    lines = "\n".join([*cells, *(each for passage in passages for each in passage.lines)])
    sums = [re.sub(r"^(.*: |Inertia = )", "", each) for each in lines.split("\n")]
    sums = [each for each in sums if re.search("[=≈]", each) and "Inertia" not in each]
    assert sums
    for text in sums:
        first, *rest = re.split(" ([=≈]) ", text)
        for sign, side in zip(rest[::2], rest[1::2], strict=True):
            gap = abs(calculate(first) - calculate(side))
            assert gap == 0 if sign == "=" else 0 < gap <= Fraction(1, 200), text


def test_tables():
    made = run()
    assert ALGORITHM.tables["distances"](made, 2).rows[3] == ["4", "(7, 6)", "52", "5", "B"]
    assert ALGORITHM.tables["cases"](made, 3).rows[2] == ["3", "3", "4", "A", "2.78"]
    assert ALGORITHM.tables["centres"](made, 3).rows[1] == ["B", "4, 5, 6", "(8, 7)", "4"]
    trace = ALGORITHM.tables["trace"](made, 3)
    assert trace.rows == [
        ["1", "A: 1, 2, 3\nB: 4, 5, 6", "16", "A: (2, 2.67)\nB: (8, 7)", "8.67"],
        ["2", "A: 1, 2, 3\nB: 4, 5, 6", "8.67", "No change, so stop", "–"],
    ]
    assert trace.blanked().rows[1] == ["2", "A: \nB: ", "", "A: \nB: ", ""]


def test_a_start_picture_gives_nothing_away():
    picture = ALGORITHM.picture(run(), 0)
    assert not re.search(r"2\.6|\(8, 7\)|Group", repr(picture))
    assert picture.scene.description.endswith("Centre A is at (1, 2). Centre B is at (9, 7).")


def test_sentences_name_ties_and_empty_groups_in_the_lessons_words():
    made = run(centres=[[1, 2], [5, 6], [50, 50]], words={"centre": "flag", "point": "dot"})
    assert "There is a tie for dot 3: the earlier letter wins." in ALGORITHM.frame(made, 1).sentence
    assert "C has no dots, so it stays at (50, 50)." in ALGORITHM.frame(made, 2).sentence
    frames = [ALGORITHM.frame(made, index) for index in range(len(made.steps))]
    said = [(f.sentence, f.table, f.scene.description, f.prediction) for f in frames]
    assert not re.search("centre|point", repr(said), re.IGNORECASE)
