import json
from random import Random

import pytest
from matplotlib.path import Path
from sklearn.metrics import accuracy_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler

from courses import lessonpress
from lessonpress.algorithms.knn import ALGORITHM
from lessonpress.kernel.algorithm import execute
from lessonpress.kernel.challenge import attempt
from lessonpress.kernel.data import Column, data_of
from lessonpress.kernel.playback import Recipe, as_json, replay
from lessonpress.kernel.values import settled

METRICS = {"straight": "euclidean", "grid": "manhattan"}


def labelled(rows, labels, **words):
    numbers = [Column(f"x{n}", cells, f"x{n}") for n, cells in enumerate(zip(*rows, strict=True))]
    words = {"kind": labels, **words}
    return data_of([*numbers, *(Column(name, [*cells], name) for name, cells in words.items())])


def drawn(dice, count, scales):
    rows = [[dice.uniform(1, 9) * scale for scale in scales] for _ in range(count)]
    return labelled(rows, dice.choices("PQ", k=count), side=dice.choices("LR", k=count))


def run_of(data, mistake=None, **settings):
    mistake = next((each for each in ALGORITHM.mistakes if each.name == mistake), None)
    return execute(ALGORITHM, data, {"label": "kind", **settings}, {}, mistake=mistake)


def facts(data, **settings):
    return {name: settled(fact) for name, fact in ALGORITHM.facts(run_of(data, **settings)).items()}


def reference(data, k, distance, scaling):
    model = KNeighborsClassifier(k, metric=METRICS[distance])
    model = make_pipeline(MinMaxScaler(), model) if scaling == "range" else make_pipeline(model)
    return model.fit(data.rows, data.text["kind"])


@pytest.mark.parametrize("scaling", ["none", "range"])
@pytest.mark.parametrize("distance", METRICS)
@pytest.mark.parametrize(("k", "scales"), [(1, [1]), (3, [1, 100]), (7, [0.01, 1, -30])])
def test_it_agrees_with_scikit_learn(k, scales, distance, scaling):
    """With two labels and an odd k no vote ties, and random distances do not either."""
    dice = Random(k)
    data, test = drawn(dice, 30, scales), drawn(dice, 40, scales)
    settings = {"k": k, "distance": distance, "scaling": scaling}
    found = facts(data, new=test.rows[:1], test=test, by="side", **settings)
    model = reference(data, **settings)
    truths, guesses = test.text["kind"], model.predict(test.rows)
    assert (found["guessed"], found["guesses"]["A"]) == ([*guesses], guesses[0])
    assert found["test"]["accuracy"] == pytest.approx(100 * accuracy_score(truths, guesses))
    for side in "LR":
        own = [each == side for each in test.text["side"]]
        expected = 100 * accuracy_score(truths, guesses, sample_weight=own)
        assert found["by"][side]["accuracy"] == pytest.approx(expected)
        assert found["by"][side]["examples"] == data.text["side"].count(side)
    first = model[0].transform(test.rows[:1]) if scaling == "range" else test.rows[:1]
    (lengths,), (rows,) = model[-1].kneighbors(first)
    assert found["nearest"]["A"] == [*(rows + 1)]
    assert [found["point"](n + 1)["distances"]["A"] for n in rows] == pytest.approx(lengths)


def test_the_regions_show_what_scikit_learn_guesses():
    data, settings = drawn(Random(4), 12, [1, 50]), {"k": 3, "distance": "grid", "scaling": "range"}
    scene = run_of(data, new=[[5, 250]], regions="on", **settings).picture(0).scene
    dice = Random(1)
    places = [[dice.uniform(a.low, a.high) for a in (scene.x, scene.y)] for _ in range(300)]
    shaded = [
        "PQ"[region.group]
        for place in places
        for region in scene.regions
        if sum(Path(loop).contains_point(place) for loop in region.loops) % 2
    ]
    assert len(shaded) == len(places)
    assert accuracy_score(reference(data, **settings).predict(places), shaded) > 0.96


@pytest.mark.parametrize("scaling", ["none", "range"])
@pytest.mark.parametrize("rows", [[[0.1], [0.3]], [[0.3], [0.1]]])
def test_a_decimal_tie_goes_to_the_earlier_row(rows, scaling):
    run = run_of(labelled(rows, "QP"), new=[[0.2]], k=1, scaling=scaling)
    assert run.steps[-1].guesses == ["Q"]
    assert "Point 2 is just as near" in ALGORITHM.frame(run, 2).sentence


def test_a_tied_vote_goes_to_the_nearest_of_the_tied():
    found = facts(labelled([[5], [4], [3], [2], [1]], "PQPQR"), new=[[0]], k=5)
    assert (found["guesses"], found["ties"]) == ({"A": "Q"}, 1)


def test_a_multiplier_is_a_change_of_unit_and_scaling_cancels_it():
    data, test = drawn(Random(2), 20, [1, 1]), drawn(Random(3), 30, [1, 1])
    grams, in_grams = drawn(Random(2), 20, [1, 1000]), drawn(Random(3), 30, [1, 1000])
    multiplied = facts(data, test=test, times=[1, 1000])["guessed"]
    assert multiplied == facts(grams, test=in_grams)["guessed"] != facts(data, test=test)["guessed"]
    scaled = facts(data, test=test, scaling="range")["guessed"]
    assert scaled == facts(data, test=test, scaling="range", times=[1, 1000])["guessed"]


def test_the_working_is_exact_and_passes_over_a_column_that_never_varies():
    data = labelled([[-1, 0.1, 7], [2, 0.5, 7]], "PQ")
    run = run_of(data, new=[[1, 0.3, 9]], k=1, scaling="range")
    measure, nearest, vote = ALGORITHM.working(run, (), ())
    assert measure.table.rows[0][1:] == [
        "(1 − (−1)) ÷ 3 = 2/3",
        "(0.3 − 0.1) ÷ 0.4 = 0.5",
        "0",
        "√((2/3)² + 0.5² + 0²) ≈ 0.83",
    ]
    assert nearest.text == "The nearest is point 2."
    assert vote.text == "The nearest is point 2. The guess for A is Q."


@pytest.mark.parametrize(
    ("mistake", "guess"),
    [(None, "P"), ("nearest_only", "N"), ("everyone", "E"), ("one_column", "C"), ("unscaled", "U")],
)
def test_each_mistake_gives_its_own_guess(mistake, guess):
    places = {
        "N": [[1, 100]],
        "P": [[2, 100], [2, 110]],
        "C": [[0, 900], [0, 950]],
        "U": [[9, 0], [9, 10]],
        "E": [[10, 1000]] * 3,
    }
    labels = [name for name, rows in places.items() for _ in rows]
    data = labelled([row for rows in places.values() for row in rows], labels)
    assert facts(data, mistake=mistake, new=[[0, 0]], scaling="range")["guesses"]["A"] == guess


def test_the_browser_can_drag_a_point_and_is_told_of_a_k_that_is_too_large():
    data = labelled([[0, 0], [4, 4], [5, 4]], "PQQ")
    recipe = Recipe("knn", data, {"new": [[1, 1]], "k": 1}, {}, ["k", "new"])
    moved = {"name": "new", "fields": [["4", "3"]], "rows": ["A"]}
    scene = recipe.run().picture(0).scene
    asked = {"recipe": recipe, "changes": [moved], "axes": [scene.x, scene.y], "others": {}}
    asked["step"] = None
    assert "guess for A is Q" in json.loads(replay(as_json(asked)))["frames"][-1]["sentence"]
    during = json.loads(attempt(as_json(asked | {"step": "", "goals": []})))
    assert "Measure from A (4, 3)" in during["sentence"]
    asked["changes"] = [{"name": "k", "fields": [["4"]], "rows": []}]
    assert "only 3 to ask" in json.loads(replay(as_json(asked)))["error"]


def test_a_reader_who_cannot_see_the_rings_is_told_which_guesses_were_wrong():
    data, test = labelled([[0, 0], [9, 9]], "PQ"), labelled([[1, 1], [8, 7]], "PP")
    scene = run_of(data, k=1, test=test).picture(-1).scene
    assert scene.description.endswith("Guessed wrongly: P (8, 7).")


def test_a_lone_neighbour_is_shown_with_every_distance_and_not_as_a_vote():
    data = labelled([[0, 0], [4, 4], [5, 4]], "PQQ")
    runs = (run_of(data, k=k, new=[[1, 1]]) for k in (1, 3))
    assert [ALGORITHM.frame(run, 3).table.header[-1] for run in runs] == ["Distance", "Votes"]


def test_a_run_prints_as_json(course):
    data = {"d": {"columns": ["x", "kind"], "rows": [[1, "P"], [2, "P"], [9, "Q"]]}}
    runs = {"r": {"algorithm": "knn", "data": "d", "new": [[8]], "test": "d", "regions": "on"}}
    course.content({"stepper": "r"}, data=data, runs=runs)
    assert course.check().status == 0
    result = json.loads(lessonpress("run", course.root, "one", "r", "--json").out)
    assert (result["votes"], result["missed"]) == ({"A": {"P": 2, "Q": 1}}, [3])


def test_faulty_runs_are_refused_at_their_lines(course):
    course.assert_marked_errors("""
        title: T
        data:
          d: {columns: [x, kind], rows: [[1, P], [2, P], [9, Q]]}
          two: {columns: [x, kind, side], rows: [[1, P, L], [2, P, L], [9, Q, R]]}
          other: {columns: [y, kind], rows: [[1, P]]}
          wide: {columns: [x, y, z, kind], rows: [[1, 2, 3, P]]}
          many: {outcomes: {x: [1, 2], kind: [P, Q]}, trials: 1001}
        runs:
          fine: {algorithm: knn, data: d, new: [[3]]}
          scored: {algorithm: knn, data: d, test: d}
          a: {algorithm: knn, data: d}  # error: nothing to guess
          b: {like: fine, k: 4}  # error: only 3 to ask
          c: {like: fine, label: x}  # error: holds numbers ... text: x
          e: {like: fine, data: two}  # error: needs a 'label' ... kind or side
          f: {like: fine, test: other}  # error: held-out rows lack 'x'
          g: {like: scored, data: two, label: kind, by: side}  # error: score by 'side'
          h: {like: fine, times: [0]}  # error: multiplied by 0
          i: {like: fine, data: wide, k: 1, new: [[1, 1, 1]], regions: "on"}  # error: 3 columns
          j: {like: fine, data: many}  # error: limit of 1,000
        stages:
          - title: S
            content:
              - table: {run: fine, kind: accuracy}  # error: no held-out rows
              - table: {run: scored, kind: votes}  # error: no new point
              - {stepper: fine, controls: [k, points]}  # error: would have no 'kind' ... 'values'
              - "{{ fine.with_k(4).guesses.A }}"  # error: from 1 to 3
    """)
