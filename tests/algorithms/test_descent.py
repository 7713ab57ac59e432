import re

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import LinearRegression

from courses import text_of
from lessonpress.algorithms.descent import ALGORITHM
from lessonpress.kernel.algorithm import execute
from lessonpress.kernel.data import Column, data_of
from lessonpress.kernel.playback import as_json
from lessonpress.kernel.settings import SettingError
from lessonpress.kernel.values import printed

NIGHTS = [(1, 2), (2, 8), (3, 10), (6, 17)]
SCATTERED = [(-1.5, 4.2), (0.1, 1.9), (0.3, 2.4), (1.2, -0.7), (2.6, -2.1)]


def run_of(points, mistake=None, **typed):
    columns = zip("xy", zip(*points, strict=True), strict=True)
    data = data_of([Column(name, values, name) for name, values in columns])
    made = next((each for each in ALGORITHM.mistakes if each.name == mistake), None)
    return execute(ALGORITHM, data, typed, {}, mistake=made)


def facts_of(points, **typed):
    return ALGORITHM.facts(run_of(points, **typed))


def test_each_step_matches_autograd():
    x, y = torch.tensor(SCATTERED, dtype=torch.float64).T
    line = torch.tensor([0.5, -3.0], dtype=torch.float64)
    for step in run_of(SCATTERED, slope=0.5, intercept=-3, rate=0.15, steps=25).steps:
        loss = torch.nn.functional.mse_loss(line.requires_grad_()[0] * x + line[1], y)
        (gradient,) = torch.autograd.grad(loss, line)
        assert [*step] == pytest.approx([*line.tolist(), loss.item(), *gradient.tolist()])
        line = line.detach() - 0.15 * gradient


@pytest.mark.parametrize("learn", ["slope", "slope and intercept"])
def test_it_settles_where_scikit_learn_does_and_only_below_its_limit(learn):
    model = LinearRegression(fit_intercept=learn != "slope")
    model.fit([[x] for x, _ in SCATTERED], [y for _, y in SCATTERED])
    limit = facts_of(SCATTERED, learn=learn)["limit"]
    under, over = (
        facts_of(SCATTERED, learn=learn, rate=limit * s, steps=200) for s in (0.97, 1.01)
    )
    for line in (under, under["best"]):
        found = line["slope"], line["intercept"]
        assert found == pytest.approx((model.coef_[0], model.intercept_), abs=1e-4)
    assert (under["settled"], under["diverged"]) == (True, False)
    assert (over["settled"], over["diverged"]) == (False, True)


def test_at_the_limit_it_bounces_though_floats_drift():
    run = run_of([(0.1, 1), (0.3, 2)], learn="slope", rate=20, slope=0.7, steps=101)
    assert not ALGORITHM.facts(run)["diverged"]
    assert ALGORITHM.frame(run, 101).sentence.endswith("It bounces from side to side for ever.")


def test_the_working_is_the_hand_calculation():
    run = run_of(NIGHTS, learn="slope", slope=1, rate=0.02, steps=1)
    assert [line for each in ALGORITHM.working(run, (), ()) for line in each.lines] == [
        "Loss = (1 + 36 + 49 + 121) ÷ 4 = 51.75",
        "Gradient = 2 × ((−1) + (−12) + (−21) + (−66)) ÷ 4 = −50",
        "Slope = 1 − 0.02 × (−50) = 2",
        "Loss = (0 + 16 + 16 + 25) ÷ 4 = 14.25",
        "Gradient = 2 × (0 + (−8) + (−12) + (−30)) ÷ 4 = −25",
    ]


@pytest.mark.parametrize(
    ("mistake", "loss", "gradient", "slope"),
    [
        ("uphill", 51.75, -50, 0),
        ("no_rate", 51.75, -50, 51),
        ("summing", 207, -200, 5),
        ("undoubled", 51.75, -25, 1.5),
    ],
)
def test_mistakes(mistake, loss, gradient, slope):
    start, after = run_of(NIGHTS, mistake, learn="slope", slope=1, rate=0.02, steps=1).steps
    assert (start.loss, start.slope_gradient, after.slope) == pytest.approx((loss, gradient, slope))


VALUES = st.sampled_from([0, 1e-9, 0.1, -0.3, 1, 7, -250, 1e6, 1e12, -1e12])


@settings(max_examples=60)
@given(
    st.lists(st.tuples(VALUES, VALUES), min_size=2, max_size=4),
    st.sampled_from([0, 1e-12, 0.01, 1, 100]),
    st.sampled_from([0, -3, 1e6]),
    st.sampled_from(["slope", "slope and intercept"]),
)
def test_any_run_prints_sensibly_and_stays_on_its_grid(points, rate, slope, learn):
    try:
        run = run_of(points, rate=rate, slope=slope, learn=learn, steps=3)
    except SettingError:
        across = [x for x, _ in points]
        assert max(across) - min(across) < 1e-6
        return
    frames = [ALGORITHM.frame(run, index) for index in range(len(run.steps))]
    values = [printed(each) for each in ALGORITHM.facts(run).values() if not callable(each)]
    told = as_json([frames, ALGORITHM.working(run, (), ()), values])
    assert not re.search(r"(?i)\b(inf|infinity|nan)\b|\d{20}", told)
    for scene in (each for frame in frames for each in (frame.scene, frame.beside)):
        for x, y in (end for lines in scene.lines for ends in lines.ends for end in ends):
            assert -1 < scene.x.along(x) < scene.x.length + 1
            assert -1 < scene.y.along(y) < scene.y.length + 1


def test_the_lessons_key_matches_the_hand_calculation(bundled_site):
    key = text_of(bundled_site / "staff/downhill/answers.pdf")
    for answer in (
        "Thu 6 17 6 −11 121 −66",
        "Ari 0.02 5 4 3.5 3.25 Bec 0.06 5 2 3.5 2.75 Cam 0.12 5 −1 11 −13",
        "Answer 0.04",
        "Answer 0.08",
    ):
        assert answer in key
