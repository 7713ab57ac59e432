import pytest

from courses import SIX
from lessonpress.algorithms.kmeans import ALGORITHM
from lessonpress.kernel.algorithm import execute
from lessonpress.kernel.data import Data
from lessonpress.kernel.expressions import evaluate
from lessonpress.kernel.syntax import ExpressionError, names_in
from lessonpress.kernel.values import printed


def facts(centres):
    data = Data(["x", "y"], ["x", "y"], SIX)
    return ALGORITHM.facts(execute(ALGORITHM, data, {"centres": centres}, {}))


RUNS = {"plain": facts([[1, 2], [9, 7]]), "swapped": facts([[9, 7], [1, 2]])}


def value(expression):
    names_in(expression, RUNS)
    return evaluate(expression, RUNS).value


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        ("plain.centres.A", "(2, 2.67)"),
        ("plain.centres", "A: (2, 2.67); B: (8, 7)"),
        ("plain.centres.B.y", "7"),
        ("plain.point(3).group", "A"),
        ("plain.round(1).point(4).squared_distances.A", "52"),
        ("plain.round(9).inertia", "8.67"),
        ("plain.members.B", "4, 5 and 6"),
        ("round(plain.inertia, 3)", "8.667"),
        ("round(2.5)", "3"),
        ("round(-0.001, 2)", "0.00"),
        ("-2^2 + 2^3^2", "508"),
        ("max(plain.sizes) * sqrt(4) / count(plain.groups)", "1"),
    ],
)
def test_values(expression, text):
    assert printed(value(expression)) == text


@pytest.mark.parametrize(
    ("expression", "truth"),
    [
        ("plain.centres.A == [2, 8/3]", True),
        ("plain.centres.A == [2, 2.67]", False),
        ("0.1 + 0.2 == 0.3", True),
        ("0.1 + 0.2 > 0.3", False),
        ("plain.groups == 'AAABBB'", True),
        ("plain.groups == swapped.groups", False),
        ("same_groups(plain, swapped)", True),
        ("same_groups(plain, 'AAAAAA')", False),
        ("same_groups(plain, 'AAABBC')", False),
        ("1 < plain.rounds <= 2 and not plain.point(1).group != A", True),
    ],
)
def test_comparisons(expression, truth):
    assert value(expression) is truth


@pytest.mark.parametrize(
    "expression",
    [
        "9**(9**9)",
        "'a' * 1000000000",
        "plain.__class__",
        "plain.clear()",
        "plain.values",
        "__import__('os')",
        "[x for x in plain]",
        "lambda: 1",
        "plain",
        "plain.point",
        "plain.point(0)",
        "plain.groups[0]",
        "plain.inertia != 'big'",
        "not plain.inertia",
        "1 / 0",
        "sqrt(-1)",
        "(-8)^0.5",
        "round()",
        "-" * 499 + "1 2",
        "",
    ],
)
def test_refusals(expression):
    with pytest.raises(ExpressionError):
        value(expression)
