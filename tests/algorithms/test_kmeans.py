"""Expected values were worked in exact fractions, or come from scikit-learn or the literature."""

import json
from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.cluster import KMeans

from courses import SIX, example_course, lessonpress, shared
from lessonpress.algorithms.kmeans import ALGORITHM
from lessonpress.algorithms.kmeans.moment import Moment
from lessonpress.kernel.algorithm import execute
from lessonpress.kernel.data import Data
from lessonpress.kernel.settings import SettingError
from lessonpress.kernel.values import settled

LINES = [[x, y] for y in (0, 2) for x in range(21)]


def run(rows, **settings):
    columns = [f"c{n}" for n in range(len(rows[0]))]
    return execute(ALGORITHM, Data(columns, columns, rows), settings, {})


def facts(rows, **settings):
    found = {name: settled(fact) for name, fact in ALGORITHM.facts(run(rows, **settings)).items()}
    return found | {"groups": "".join(found["groups"])}


def test_starter_case():
    found = facts(SIX, centres=[[1, 2], [9, 7]])
    assert (found["groups"], found["rounds"], found["settled"]) == ("AAABBB", 2, True)
    assert found["centres"] == {"A": pytest.approx((2, 8 / 3)), "B": (8, 7)}
    assert found["inertia"] == pytest.approx(26 / 3)


@pytest.mark.parametrize("weight", [0, 0.01, 1, 9, 10_000])
def test_no_weight_regroups_the_starter_case(weight):
    assert facts(SIX, centres=[[1, 2], [9, 7]], weights=[weight, 1])["groups"] == "AAABBB"


def test_no_start_on_two_of_its_points_regroups_the_starter_case():
    groups = {facts(SIX, centres=list(start))["groups"] for start in combinations(SIX, 2)}
    assert groups <= {"AAABBB", "BBBAAA"}


def test_an_empty_cluster_keeps_its_centre():
    found = facts(SIX, centres=[[1, 2], [9, 7], [50, 50]])
    assert (found["groups"], found["centres"]["C"]) == ("AAABBB", (50, 50))


@pytest.mark.parametrize(
    ("name", "groups", "centres", "inertia"),
    [
        ("plain", "ABABABAB", {"A": [3, 1.5], "B": [3, 6.5]}, 22),
        ("stretched", "AAAABBBB", {"A": [1.5, 4], "B": [4.5, 4]}, 70),
    ],
)
def test_example_course(name, groups, centres, inertia):
    found = json.loads(lessonpress("run", example_course(), "reef-sites", name, "--json").out)
    assert (found["groups"], found["centres"], found["inertia"]) == (list(groups), centres, inertia)


def test_one_round():
    found = facts([[2, 2], [2, 4], [8, 6], [10, 6]], centres=[[3, 3], [9, 5]], rounds=1)
    assert (found["members"]["B"], found["centres"]["B"]) == ([3, 4], (9, 6))
    assert not found["settled"]


def test_two_lines_depend_on_the_start():
    along = facts(LINES, centres=[[10, 0], [10, 2]])
    assert (along["groups"], along["inertia"]) == ("A" * 21 + "B" * 21, 1540)
    assert facts(LINES, centres=[[9, 0], [11, 2]])["inertia"] == 427


def test_one_centre_is_the_mean():
    assert facts([[2, 4], [4, 8], [6, 3]], k=1)["centres"] == {"A": (4, 5)}


@pytest.mark.parametrize(
    ("xs", "start"),
    [
        ((0, 2, 4), (1, 3)),
        ((0.1, 0.2, 0.3), (0.1, 0.3)),
        ((2000.1, 2000.2, 2000.3), (2000.1, 2000.3)),
    ],
)
def test_a_tie_goes_to_the_earlier_letter(xs, start):
    assert facts([[x, 0] for x in xs], centres=[[x, 0] for x in start])["groups"] == "AAB"


def from_file(course, name, data, settings):
    course.write(f"lessons/one/{name}", shared(f"data/tables/{name}").read_bytes())
    runs = {"r": {"algorithm": "kmeans", "data": "d", **settings}}
    course.content({"figure": "r"}, data={"d": {"file": name, **data}}, runs=runs)
    return json.loads(lessonpress("run", course.root, "one", "r", "--json").out)


def test_penguins(course):
    data = {"columns": ["bill_length_mm", "flipper_length_mm"], "missing": "drop"}
    found = from_file(course, "penguins.csv", data, {"centres": [[38, 185], [48, 195], [47, 217]]})
    assert found["sizes"] == {"A": 120, "B": 93, "C": 129}
    assert found["inertia"] == pytest.approx(14083.3599, abs=1e-4)
    assert "2 rows with a missing value were left out" in course.built().text("worksheet.pdf")


@pytest.mark.parametrize("start", ["random", "kmeans++"])
def test_iris_best_of_many(course, start):
    data = {"columns": ["sepal_length", "sepal_width", "petal_length", "petal_width"]}
    found = from_file(course, "iris.csv", data, {"k": 3, "tries": 30, "start": start})
    assert found["inertia"] == pytest.approx(78.851441, abs=1e-6)


@given(st.integers(0, 10**6), st.integers(8, 80), st.integers(1, 5), st.integers(1, 5))
def test_agrees_with_scikit_learn(seed, count, width, k):
    dice = np.random.default_rng(seed)
    points, weights = dice.normal(0, 10, (count, width)), dice.uniform(0.1, 9, width)
    ours = run(points.tolist(), centres=points[:k].tolist(), weights=weights.tolist())
    assume(all(len(set(step.groups)) == k for step in ours.steps[1:]))
    scale = np.sqrt(weights)
    theirs = KMeans(k, init=points[:k] * scale, n_init=1, tol=0).fit(points * scale)
    assert ours.steps[-1].groups.tolist() == theirs.labels_.tolist()
    assert ours.steps[-1].centres * scale == pytest.approx(theirs.cluster_centers_)
    assert settled(ALGORITHM.facts(ours)["inertia"]) == pytest.approx(theirs.inertia_)


def on_paper(points, centres):
    groups = None
    while True:
        distances = [[(x - a) ** 2 + (y - b) ** 2 for a, b in centres] for x, y in points]
        before, groups = groups, [row.index(min(row)) for row in distances]
        if groups == before:
            return groups
        for group in set(groups):
            members = [point for point, g in zip(points, groups, strict=True) if g == group]
            centres[group] = [sum(column) / len(members) for column in zip(*members, strict=True)]


tenths = st.lists(st.integers(-4, 4).map(lambda n: Fraction(n, 10)), min_size=2, max_size=2)


@given(st.lists(tenths, min_size=1, max_size=9), st.lists(tenths, min_size=1, max_size=4))
def test_agrees_with_exact_fractions_where_ties_and_empty_groups_are_common(points, centres):
    rows, start = ([[float(v) for v in row] for row in each] for each in (points, centres))
    ours = run(rows, centres=start)
    assert ours.steps[-1].groups.tolist() == on_paper(points, list(centres))
    inertias = [Moment(ours, index).inertia for index in range(1, len(ours.steps))]
    assert all(after <= before + 1e-12 for before, after in pairwise(inertias))


@pytest.mark.parametrize(("start", "share"), [("kmeans++", 0.9), ("random", 0.5)])
def test_starts_are_drawn_with_the_right_chances(start, share):
    """From 0, the points 1 and 3 are at squared distances 1 and 9."""
    draws = (facts([[0], [1], [3]], k=2, start=start, seed=seed)["start"] for seed in range(900))
    second = Counter(each["B"] for each in draws if each["A"] == (0,))
    assert second[(3,)] / second.total() == pytest.approx(share, abs=0.07)


def test_a_run_that_would_take_hours_is_refused():
    rows = [[n, n] for n in range(1000)]
    with pytest.raises(SettingError, match="1,000 × 26 × 200, which is over the limit") as raised:
        run(rows, k=26, tries=200)
    assert raised.value.culprit == "tries"
