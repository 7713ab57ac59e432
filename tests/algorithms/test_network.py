import json
import re
from functools import partial

import numpy as np
import pytest
import yaml
from matplotlib.path import Path

from courses import REPOSITORY, text_of
from lessonpress.algorithms.network import ALGORITHM
from lessonpress.kernel.algorithm import execute
from lessonpress.kernel.data import Column, data_of
from lessonpress.kernel.playback import as_json

LESSON = REPOSITORY / "content/lessons/tiny-network"
COMMITTED = json.loads((LESSON / "torch-recording.json").read_bytes())["runs"]
"""Read now, since a test that builds the bundled course would bring a stale one up to date."""
XOR = [(0, 0, "off"), (0, 1, "on"), (1, 0, "on"), (1, 1, "off")]
RINGS = [
    (round(r * np.cos(turn), 2), round(r * np.sin(turn), 2), "inner" if r < 1 else "outer")
    for r in (0.4, 1.5)
    for turn in range(7)
]
NEARLY = [[1, 1, 0], [1, 1, -1], [1, -1, 0]]


def run_of(rows, mistake=None, **typed):
    columns = zip("abc", zip(*rows, strict=True), strict=True)
    data = data_of([Column(name, values, name) for name, values in columns])
    made = next((each for each in ALGORITHM.mistakes if each.name == mistake), None)
    return execute(ALGORITHM, data, typed, {}, mistake=made)


def forward(weights, inputs):
    with_ones = partial(np.pad, pad_width=((0, 0), (0, 1)), constant_values=1)
    totals = with_ones(inputs) @ np.array(weights[:-1]).T
    hidden = with_ones(np.maximum(totals, 0))
    return with_ones(inputs), totals, hidden, hidden @ np.array(weights[-1])


def test_training_matches_backpropagation_written_out():
    run = run_of(RINGS, hidden=5, seed=2, rate=0.2, epochs=130)
    points, targets = np.array(run.data.rows), np.array([row[2] == "outer" for row in RINGS])
    weights, kept = run.settings["weights"], {step["epoch"]: step for step in run.steps}
    assert list(kept) == [0, 1, 2, 5, 10, 20, 50, 100, 130]
    for epoch in range(131):
        inputs, totals, hidden, outputs = forward(weights, points)
        push = 2 * (outputs - targets) / len(targets)
        gradients = [*(np.outer(push, weights[-1][:-1]) * (totals > 0)).T @ inputs, push @ hidden]
        if step := kept.get(epoch):
            assert step["loss"] == pytest.approx(np.mean((outputs - targets) ** 2))
            for name, rows in (("weights", weights), ("gradients", gradients)):
                assert np.hstack(step[name]) == pytest.approx(np.hstack(rows))
        weights = [np.array(w) - 0.2 * g for w, g in zip(weights, gradients, strict=True)]
    assert ALGORITHM.facts(run)["outputs"] == pytest.approx(outputs)
    assert ALGORITHM.facts(run)["right"] == ((outputs > 0.5) == targets).sum() > 12


def test_the_regions_show_what_the_network_answers():
    run = run_of(RINGS, hidden=5, seed=2, rate=0.2, epochs=130)
    scene = run.picture(len(run.steps) - 1).scene
    corners = (scene.x.low, scene.y.low), (scene.x.high, scene.y.high)
    places = np.random.default_rng(0).uniform(*corners, (2000, 2))
    outputs = forward(run.steps[-1]["weights"], places)[-1]
    clear = abs(outputs - 0.5) > 0.01
    for region, wanted in zip(scene.regions, (outputs < 0.5, outputs > 0.5), strict=True):
        inside = np.any([Path(loop).contains_points(places) for loop in region.loops], axis=0)
        assert wanted[clear].sum() > 100
        assert (inside == wanted)[clear].all()


@pytest.mark.parametrize(
    ("mistake", "outputs"),
    [(None, [0, 1, 1, 1]), ("no_bend", [1, 1, 1, 1]), ("no_bias", [0, 0, 0, 0])],
)
def test_a_network_worked_by_hand(mistake, outputs):
    assert ALGORITHM.facts(run_of(XOR, mistake, weights=NEARLY, epochs=0))["outputs"] == outputs


def test_the_working_shows_where_relu_cuts():
    (passage,) = ALGORITHM.working(run_of(XOR, weights=NEARLY, epochs=0), (), [0])
    assert passage.lines == [
        "H1: 0 × 1 + 0 × 1 + 0 = 0",
        "H2: 0 × 1 + 0 × 1 + (−1) = −1, which ReLU makes 0",
        "Output: 0 × 1 + 0 × (−1) + 0 = 0",
    ]


def test_an_output_that_prints_as_a_half_is_undecided():
    facts = ALGORITHM.facts(run_of(XOR, weights=[[0.01, 0.005, 0.49]], epochs=0))
    answers = [facts["point"](number)["answer"] for number in range(1, 5)]
    assert answers == ["off", "undecided", "undecided", "on"]  # 0.49, 0.495, 0.5 and 0.505


@pytest.mark.parametrize("hidden", [0, 8])
def test_a_diverging_run_stops_and_prints_sensibly(hidden):
    run = run_of([(100 * a, -100 * b, c) for a, b, c in XOR], hidden=hidden, rate=100)
    last = len(run.steps) - 1
    views = [*ALGORITHM.pictures.values(), *ALGORITHM.tables.values(), ALGORITHM.frame]
    told = as_json([view(run, last) for view in views] + ALGORITHM.working(run, (), ()))
    assert "It has diverged" in told
    assert not re.search(r"(?i)\b(inf|infinity|nan)\b|\d{20}", told)


def test_faulty_runs_are_refused_before_training(course):
    course.assert_marked_errors("""
        title: T
        data:
          xor: {columns: [a, b, c], rows: [[0, 0, x], [0, 1, y], [1, 0, y]]}
          big: {columns: [a, b, c], rows: [[0, 0, x], [0, 101, y]]}
          alike: {columns: [a, b, c], rows: [[0, 0, x], [0, 1, x]]}
          flat: {columns: [a, c], rows: [[0, x], [1, y]]}
        runs:
          short: {algorithm: network, data: xor, weights: [[1, 1], [1, 0]]}  # error: a row for each
          both: {algorithm: network, data: xor, weights: [[1, 1, 0]], hidden: 2}  # error: are for 0
          big: {algorithm: network, data: big}  # error: from -100 to 100
          alike: {algorithm: network, data: alike}  # error: two classes
          flat: {algorithm: network, data: flat}  # error: two columns of numbers, not 1
        stages: [{title: S}]
    """)


def test_torch_makes_the_bundled_recording_again(course):
    """To one part in a million, or 1e-9, as docs/torch.md says."""
    lesson = yaml.safe_load((LESSON / "lesson.yaml").read_text("utf-8"))
    stepper = next(e for s in lesson["stages"] for e in s["content"] if "stepper" in e)
    course.content(stepper, data=lesson["data"], runs=lesson["runs"]).built("--only", "pages")
    fresh = json.loads((course.root / "lessons/one/torch-recording.json").read_bytes())["runs"]
    assert fresh.keys() == COMMITTED.keys(), "Build the bundled course, and commit its recording."

    def numbers(entry):
        return np.hstack(
            [
                [s["epoch"], s["loss"], *np.hstack(s["weights"] + s["gradients"])]
                for s in entry["steps"]
            ]
        )

    for key, entry in fresh.items():
        assert numbers(entry) == pytest.approx(numbers(COMMITTED[key]), rel=1e-6, abs=1e-9)


def test_the_lessons_key_matches_the_hand_calculation(bundled_site):
    key = text_of(bundled_site / "staff/tiny-network/answers.pdf")
    for answer in ("1 0 0 0 0 0 0 2 0 1 1 1 0 1 3 1 0 1 1 0 1 4 1 1 0 2 1 1", "Answer −2", "−1.1"):
        assert answer in key
