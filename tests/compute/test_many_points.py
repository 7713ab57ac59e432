"""The fast steps of a large run, against the plain ones and scikit-learn, on each back end."""

import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.cluster import KMeans

from lessonpress.algorithms.kmeans.steps import Points, kmeans
from lessonpress.compute.large.back_end import back_end
from lessonpress.compute.large.boxes import Boxes
from lessonpress.compute.large.many_points import ManyPoints
from lessonpress.compute.large.running import rounds_of

GPUS = [
    pytest.param(name, marks=pytest.mark.skipif(not here, reason=f"no {name} device"))
    for name, here in (("cuda", torch.cuda.is_available()), ("mps", torch.mps.is_available()))
]
TOLERANCES = {"float64": (1e-9, 0, 1e-9), "float32": (1e-4, 1e-4, 1e-4)}
"""As docs/large-runs.md states: of a centre, of a size as a share of the points, and of inertia."""


@pytest.fixture(autouse=True, scope="module")
def _one_thread():
    """On a busy machine, torch's threads spend most of their time waiting for one another."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


def clouds(count, columns):
    dice = np.random.RandomState(4)
    centres = dice.uniform(-2, 2, (5, columns))
    return dice.standard_normal((count, columns)) + centres[dice.randint(5, size=count)]


def groups_by_row(boxes, groups):
    found = np.empty(boxes.count, int)
    found[boxes.back_end.fetch(boxes.order)] = boxes.back_end.fetch(groups)
    return found


@pytest.fixture(
    scope="module",
    params=[(100_003, [4, 1], 4), (5000, [1], 3), (20_000, [1, 0, 2, 1, 0.5, 1], 26)],
    ids=["plane", "line", "six columns"],
)
def solved(request):
    count, weights, k = request.param
    rows, stretch = clouds(count, len(weights)), np.sqrt(weights)
    start = rows[:k]
    theirs = KMeans(k, init=start * stretch, max_iter=15, tol=0).fit(rows * stretch)
    return rows, {"centres": start, "weights": weights, "rounds": 16}, stretch, theirs


@pytest.mark.parametrize("precision", TOLERANCES)
@pytest.mark.parametrize("device", [None, "cpu", *GPUS])
def test_each_back_end_agrees_with_scikit_learn(solved, device, precision):
    if (device, precision) == ("mps", "float64"):
        pytest.skip("MPS has no float64")
    rows, typed, stretch, theirs = solved
    boxes = Boxes(rows, replace(back_end(device), precision=precision))
    assert precision in str(boxes.points.dtype)
    rounds = list(rounds_of(boxes, np.zeros(rows.shape[1]), typed))
    centre, size, inertia = TOLERANCES[precision]
    # scikit-learn assigns once more after its last update, as our next round does.
    centres = np.array(rounds[:15][-1].centres)
    assert centres * stretch == pytest.approx(theirs.cluster_centers_, abs=centre * rows.std())
    assert rounds[-1].sizes == pytest.approx(np.bincount(theirs.labels_), abs=size * len(rows))
    points = ManyPoints(boxes, np.array(typed["weights"], float), len(centres))
    moved = groups_by_row(boxes, points.nearest(centres)) != theirs.labels_
    assert moved.mean() <= size
    assert points.inertia(centres) == pytest.approx(theirs.inertia_, rel=inertia)


@pytest.mark.parametrize("device", [None, "cpu", GPUS[0]])
@settings(max_examples=25)
@given(data=st.data())
def test_every_step_matches_the_plain_one_on_a_grid_full_of_ties(device, data):
    """Tenths tie on paper and not in binary. Centres may be the same, far off, or left empty."""
    width = data.draw(st.integers(1, 3))
    dice = np.random.RandomState(data.draw(st.integers(0, 99)))
    rows = dice.randint(-6, 7, (data.draw(st.sampled_from([1, 16, 700])), width)) / 10
    place = st.lists(
        st.sampled_from([-0.3, -0.1, 0, 0.1, 0.5, 1e9]), min_size=width, max_size=width
    )
    near = [data.draw(st.sampled_from([-0.5, 0.3]))] * width
    start = np.array(data.draw(st.permutations([near, *data.draw(st.lists(place, max_size=4))])))
    weights = np.array([3, *(data.draw(st.sampled_from([0, 0.1, 1])) for _ in range(width - 1))])
    boxes = Boxes(rows, replace(back_end(device), box=8, cells=1024))
    fast = kmeans(ManyPoints(boxes, weights, len(start)), start, 20)
    for ours, plain in zip(fast, kmeans(Points(rows, weights), start, 20), strict=True):
        assert groups_by_row(boxes, ours.groups).tolist() == plain.groups.tolist()
        assert ours.centres == pytest.approx(plain.centres, abs=1e-12)


def test_each_round_counts_its_switches_and_its_inertia():
    rows, start = np.array([[0.0], [1], [3], [10]]), [[0], [1]]
    typed = {"centres": start, "weights": [2], "rounds": None}
    rounds = list(rounds_of(Boxes(rows - 3, back_end(None)), np.array([3.0]), typed))
    assert [(each.switched, each.sizes) for each in rounds] == [
        (4, [1, 3]),
        (1, [2, 2]),
        (1, [3, 1]),
        (0, [3, 1]),
    ]
    assert [each.inertia for each in rounds] == pytest.approx([268 / 3, 50, 28 / 3, 28 / 3])
    assert np.ravel(rounds[-1].centres) == pytest.approx([4 / 3, 10])


def test_memory_does_not_grow_with_the_number_of_centres():
    rows = clouds(200_000, 2)
    boxes = Boxes(rows, back_end(None))
    tracemalloc.start()
    list(rounds_of(boxes, np.zeros(2), {"centres": rows[:26], "weights": [1, 1], "rounds": 2}))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 200_000 * 26 * 8 / 8
