import re
from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.tree import DecisionTreeClassifier

from courses import text_of
from lessonpress.algorithms.tree import ALGORITHM
from lessonpress.algorithms.tree.steps import impurity
from lessonpress.kernel.algorithm import execute
from lessonpress.kernel.axes import LETTER, LINE
from lessonpress.kernel.data import Column, data_of
from lessonpress.kernel.settings import SettingError
from lessonpress.kernel.values import settled

# Counted by hand: x over 2.5 and y over 3 each leave 1 mistake, and the others at least 2.
SIX = [[1, 1, "a"], [2, 4, "a"], [3, 2, "b"], [4, 1, "b"], [5, 4, "a"], [6, 2, "b"]]
ROWS = st.lists(
    st.tuples(st.integers(0, 6), st.integers(0, 6), st.sampled_from("abc")), min_size=1, max_size=30
)


def table(rows):
    *numbers, words = zip(*rows, strict=True)
    names = "xyz"[: len(numbers)]
    columns = [Column(name, values, name) for name, values in zip(names, numbers, strict=True)]
    return data_of([*columns, Column("kind", words, "kind")])


def grown(rows, test=None, mistake=None, **typed):
    slip = next((each for each in ALGORITHM.mistakes if each.name == mistake), None)
    typed |= {"test": table(test)} if test else {}
    return execute(ALGORITHM, table(rows), typed, {}, mistake=slip)


def facts(*arguments, **typed):
    return ALGORITHM.facts(grown(*arguments, **typed))


def noisy(dice, count):
    places = [[round(dice.uniform(0, 99), 2) for _ in range(3)] for _ in range(count)]
    return [
        [x, y, z, dice.choice("abc") if dice.random() < 0.2 else "abc"[(x > y) + (z > 60)]]
        for x, y, z in places
    ]


def test_with_gini_it_grows_scikit_learns_tree():
    compared = 0
    for seed in range(12):
        rows, new = noisy(Random(seed), 150), noisy(Random(-seed - 1), 50)
        ours = facts(rows, new, rule="gini", depth=3)
        splits = [ours["split"](n + 1) for n in range(ours["splits"])]
        if any(settled(each["ties"]) for each in splits):
            continue
        theirs = DecisionTreeClassifier(max_depth=3, random_state=0)
        theirs.fit([row[:3] for row in rows], [row[3] for row in rows])
        cuts = theirs.tree_.threshold[theirs.tree_.feature >= 0]
        own = sorted(each["cut"] for each in splits)
        assert own == pytest.approx(sorted(cuts), abs=1e-4)
        assert settled(ours["guesses"]) == list(theirs.predict([row[:3] for row in new]))
        for name, some in (("training", rows), ("test", new)):
            expected = theirs.score([row[:3] for row in some], [row[3] for row in some])
            assert settled(ours[name])["accuracy"] == pytest.approx(100 * expected)
        compared += 1
    assert compared >= 5


def test_a_tree_counted_by_hand():
    run = grown(SIX, [[0, 0, "a"], [9, 9, "b"], [9, 0, "b"]])
    found = ALGORITHM.facts(run)
    assert found["questions"] == ["x over 2.5?", "y over 3?"]
    assert [found["at_depth"](d)["training"]["right"] for d in range(4)] == [3, 5, 6, 6]
    assert ALGORITHM.tables["questions"](run, 1).rows[1:3] == [
        ["x over 2.5?", "0", "1", "1"],
        ["x over 3.5?", "1", "1", "2"],
    ]
    assert ALGORITHM.tables["rules"](run, 2).rows == [
        ["x up to 2.5", "2 a", "a"],
        ["x over 2.5; y up to 3", "3 b", "b"],
        ["x over 2.5; y over 3", "1 a", "a"],
    ]
    assert ALGORITHM.tables["depths"](run, 2).rows[1:] == [
        ["1", "2", "5", "3"],
        ["2", "3", "6", "2"],
    ]
    assert ALGORITHM.frame(run, 2).prediction.outcome == "Fewer"
    assert ALGORITHM.working(run, [1], [])[0].lines[2:] == [
        "Total mistakes: 0 + 1 = 1",
        "It ties. The most even split wins, then the first in the table.",
    ]
    assert ALGORITHM.working(run, [], [4])[0].lines == [
        "x over 2.5? It is 5, so yes.",
        "y over 3? It is 4, so yes.",
        "The leaf guesses a.",
    ]
    assert impurity(run.steps[1].tree[""].question) == Fraction(1, 4)  # 4/6 × (1 − 1/16 − 9/16)


@settings(max_examples=40)
@given(ROWS)
def test_no_first_question_makes_fewer_mistakes(rows):
    def wrong(side):
        return len(side) - max(map([row[2] for row in side].count, "abc"))

    fewest = min(
        wrong([r for r in rows if r[column] > cut]) + wrong([r for r in rows if r[column] <= cut])
        for column, cut in product((0, 1), range(7))
    )
    assert facts(rows, depth=1)["training"]["wrong"] == fewest


def test_ties_go_as_the_docs_say():
    xor = facts([[0, 0, "a"], [0, 1, "b"], [1, 0, "b"], [1, 1, "a"]])
    assert xor["questions"] == ["x over 0.5?", "y over 0.5?", "y over 0.5?"]
    assert facts([[n, "abcd"[n]] for n in range(4)])["questions"][0] == "x over 1.5?"
    assert facts([[1, "b"], [1, "a"]], [[1, "a"]])["new"](1)["guess"] == "a"
    # In floats, (0.1 + 0.7) / 2 is less than 0.4.
    on_the_cut = facts([[0.1, "low"], [0.7, "high"]], [[0.4, "low"], [0.1 + 0.3, "low"]])
    assert on_the_cut["questions"] == ["x over 0.4?"]
    assert settled(on_the_cut["guesses"]) == ["low", "low"]


@pytest.mark.parametrize(
    ("mistake", "expected"),
    [
        (None, ("x over 2.5?", "a", 1)),
        ("one_side", ("y over 3?", "a", 1)),
        ("halving", ("x over 3.5?", "a", 1)),
        ("swapped", ("x over 2.5?", "b", 1)),
        ("training_score", ("x over 2.5?", "a", 5)),
    ],
)
def test_each_mistake_changes_only_its_own_kind_of_answer(mistake, expected):
    found = facts(SIX, [[0, 0, "a"]], mistake, depth=1)
    right = settled(found["test"])["right"]
    assert (found["split"](1)["question"], found["new"](1)["guess"], right) == expected


@settings(max_examples=40)
@given(ROWS, st.integers(0, 8))
def test_the_drawing_fits_a_phone_and_the_map_agrees_with_the_tree(rows, depth):
    run = grown(rows, rows, depth=depth)
    last = len(run.steps) - 1
    frame = ALGORITHM.frame(run, last)
    tree = frame.beside
    spaces = [(*box.corner, *box.opposite) for box in tree.boxes]
    for note in tree.notes:
        (x, y), lines = note.at, note.text.split("\n")
        width, up = LETTER * max(map(len, lines)), LINE * len(lines) / 2 - 1
        left = x - width * (note.anchor == "end")
        spaces.append((left, y - up, left + width, y + up))
    assert tree.x.length <= 250
    assert tree.y.length <= 500
    for (a, b, c, d), (e, f, g, h) in combinations(spaces, 2):
        assert c <= e or g <= a or d <= f or h <= b
    guesses = settled(ALGORITHM.facts(run)["guesses"])
    for (x, y, _), guess in zip(rows, guesses if last else (), strict=False):
        corners = ((each.group, *each.loops[0][::2]) for each in frame.scene.regions)
        groups = [g for g, low, high in corners if low[0] < x <= high[0] and low[1] < y <= high[1]]
        assert [run.settings["classes"][group] for group in groups] == [guess]


def test_a_huge_tree_is_summed_up_and_a_third_column_has_no_regions():
    run = grown(noisy(Random(1), 250), depth=8, rule="gini")
    frame = ALGORITHM.frame(run, len(run.steps) - 1)
    folded = [re.fullmatch(r"(\d+) more leaves", box.label) for box in frame.beside.boxes]
    drawn = len(frame.beside.dots[0].at) + sum(int(each[1]) for each in folded if each)
    assert any(folded)
    assert drawn == ALGORITHM.facts(run)["leaves"]
    assert frame.scene.regions is None


def test_it_refuses_what_it_cannot_do():
    with pytest.raises(SettingError, match="no new rows"):
        grown(SIX, show="new")
    with pytest.raises(SettingError, match="up to 100,000 numbers"):
        grown([[1, 2, 3, "a"]] * 33_334)


def test_the_game_shows_key_matches_a_count_by_hand(bundled_site):
    key = text_of(bundled_site / "staff/twenty-questions/answers.pdf")
    for answer in (
        "11 cm? 0 3 3",
        "15 cm? 3 1 4",
        "3 g? 0 1 1",
        "5 g? 3 0 3",
        "1 13 3 Fly Fly 2 16 7 Fly Flop 3 15 1 Flop Fly",
        "Twiggy 2 18 90% Gnarly 6 14 70%",
    ):
        assert answer in key
