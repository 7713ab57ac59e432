import math
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import pairwise_distances

from lessonpress.algorithms.distances import ALGORITHM
from lessonpress.kernel.algorithm import execute
from lessonpress.kernel.data import Data

ISLAND = {"Nuts": [13, 3], "Berries": [2, 10], "Figs": [1, 2], "Melons": [6, 1], "Plums": [14, 8]}
PLACES = st.lists(st.integers(-12, 12), min_size=2, max_size=2)


def run_of(places, start, mistake=None, **settings):
    names = list(places) if isinstance(places, dict) else ()
    rows = [[*map(float, row)] for row in (places.values() if names else places)]
    data = Data(["x", "y"], ["x", "y"], rows, names)
    wrong = next((each for each in ALGORITHM.mistakes if each.name == mistake), None)
    return execute(ALGORITHM, data, {"start": start, **settings}, {}, mistake=wrong)


def facts(*arguments, **settings):
    return ALGORITHM.facts(run_of(*arguments, **settings))


@given(st.lists(PLACES, min_size=1, max_size=5), PLACES)
def test_distances_and_drawn_routes_agree_with_scikit_learn(places, start):
    run = run_of(places, start)
    scene = run.picture(len(run.steps) - 1).scene
    metrics = {"grid": "manhattan", "straight": "euclidean"}
    for (rule, metric), drawn in zip(metrics.items(), scene.lines, strict=True):
        theirs = pairwise_distances([start], places, metric=metric)[0]
        nearest = [row for row, each in enumerate(theirs) if each < theirs.min() + 1e-6]
        assert run.steps[-1].distances[rule] == pytest.approx(theirs)
        assert run.steps[-1].nearest[rule] == nearest
        assert sum(math.dist(*ends) for ends in drawn.ends) == pytest.approx(theirs[nearest].sum())
    assert all(a[0] == b[0] or a[1] == b[1] for a, b in scene.lines[0].ends)
    assert scene.x.along(scene.x.low + 1) == pytest.approx(scene.y.along(scene.y.low + 1))


def test_decimals_tie_as_they_do_on_paper():
    run = run_of({"P": [1000.1, 0], "Q": [1000.3, 0]}, [1000.2, 0], rule="grid")
    assert ALGORITHM.facts(run)["grid"]["nearest"] == "P and Q"
    assert ALGORITHM.frame(run, 3).prediction.outcome == "A tie"
    assert "0.1 + 0 = 0.1" in ALGORITHM.frame(run, 3).sentence


@pytest.mark.parametrize(
    ("method", "line"),
    [("calculate", "√(7² + 4²) = √65 ≈ 8.06."), ("measure", "it measures about 8.1.")],
)
def test_the_working_has_a_square_root_only_if_it_calculates(method, line):
    (passage,) = ALGORITHM.working(run_of(ISLAND, [6, 7], method=method), (), [0])
    assert passage.text == "From the start, it is 7 right and 4 down."
    assert passage.lines == ["Grid distance: 7 + 4 = 11.", f"Straight-line distance: {line}"]


@pytest.mark.parametrize(
    ("mistake", "lengths"),
    [
        (None, (7, 5)),
        ("counting_corners", (8, 5)),
        ("short_diagonals", (7, 4)),
        ("other_rule", (5, 7)),
    ],
)
def test_each_mistake_gives_what_a_student_would_write(mistake, lengths):
    found = facts(ISLAND, [6, 7], mistake)
    assert (found["grid"]["to"]["Berries"], found["straight"]["to"]["Berries"]) == lengths


def test_the_key_names_every_corner_that_splits_nuts_from_melons():
    found = {at: facts(ISLAND, at) for at in product(range(16), range(12))}
    picks = {
        at: {each["grid"]["nearest"], each["straight"]["nearest"]} for at, each in found.items()
    }
    assert [at for at in picks if picks[at] == {"Nuts", "Melons"}] == [(9, 3), (10, 1)]


def test_faulty_runs_are_refused_at_their_lines(course):
    course.assert_marked_errors("""
        title: T
        data:
          line: {columns: [x], rows: [[1], [2]]}
          town: {columns: [x, y], rows: [[1, 2]]}
          crowd: {columns: [x, y], clouds: [{centre: [0, 0], count: 41}]}
        runs:
          one: {algorithm: distances, data: line, start: [0]}  # error: two columns of numbers
          two: {algorithm: distances, data: town}  # error: somewhere to start
          three: {algorithm: distances, data: town, start: 4}  # error: one number per column
          four: {algorithm: distances, data: crowd, start: [0, 0]}  # error: up to 40 places
        stages: [{title: S}]
    """)
