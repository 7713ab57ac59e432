"""The segmenter's feedback is true of programs other than those that it was written for."""

import pytest

from courses import REPOSITORY, activities_in
from lessonpress.compute.lab_runs import run_code

PROGRAM = """import random
import numpy as np
def predict(train_X, train_y, test_X):
    X, y, T = np.array(train_X), np.array(train_y), np.array(test_X)
    c = X[::9]
    near = lambda P: ((P[:, None] - c) ** 2).sum(2).argmin(1)
    for _ in range(20):
        c = np.array([X[near(X) == i].mean(0) for i in range(len(c))])
    m = np.array([y[near(X) == i].mean() for i in range(len(c))])
    return m[near(T)]
"""


@pytest.fixture(scope="module")
def job(bundled_site):
    return activities_in(bundled_site / "student/segmenter-lab/index.html")[0]["job"]


@pytest.mark.parametrize(
    ("changes", "mistake"),
    [
        ({}, None),
        ({"X[::9]": "X[:4]"}, "same-cloud"),
        ({"X[::9]": "X[:4]", "range(20)": "range(1)"}, "one-pass"),
        ({"X[::9]": "X[[0, 9, 18]]"}, "too-few"),
        ({"X[::9]": "np.array([[0, 0], [8, 8], [40, 40], [50, 50]])"}, "empty-cluster"),
        ({"y[near(X) == i].mean()": "y[near(X) == i].sum() / 36"}, "wrong-mean"),
        ({"m[near(T)]": "m[near(X)[:16]]"}, "unsettled"),
        ({"m[near(T)]": "near(T)"}, "index"),
        ({"m[near(T)]": "c[near(T)]"}, "centre"),
    ],
)
def test_each_slip_is_named(job, changes, mistake):
    code = PROGRAM
    for old, new in changes.items():
        code = code.replace(old, new)
    assert run_code(code, job, 1).diagnosis == {"mistake": mistake}


def test_correct_code_from_a_random_start_is_told_that_it_was_unlucky_and_nothing_else(job):
    code = (REPOSITORY / "content/labs/segmenter/mistakes/unlucky-start.py").read_text()
    code = code.replace("random.Random(1)", "random")
    found = {run_code(code, job, seed).diagnosis["mistake"] for seed in range(25)}
    assert found == {None, "unlucky-start"}
