"""Expected values are worked by hand, or come from `statistics`, numpy or exact fractions."""

import statistics
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from lessonpress.kernel.data import Column, data_of
from lessonpress.kernel.data_facts import DataFacts
from lessonpress.kernel.expressions import evaluate
from lessonpress.kernel.syntax import ExpressionError
from lessonpress.kernel.values import printed
from lessonpress.kernel.working import working_of

ODD, EVEN = [7, 1, 3, 9, 3, 12, 14], [2, 4, 4, 4, 5, 5, 7, 9]
TENTHS = st.integers(-5000, 5000).map(lambda n: Fraction(n, 10))


def names(unit="", **columns):
    data = data_of([Column(name, values, name, unit) for name, values in columns.items()])
    return {"d": DataFacts(data, data.text)}


def value(expression, unit="", **columns):
    return evaluate(expression, names(unit, **columns)).value


@pytest.mark.parametrize(
    ("function", "odd", "even"),
    [
        ("count", "7", "8"),
        ("sum", "49", "40"),
        ("mean", "7", "5"),
        ("median", "7", "4.5"),
        ("mode", "3", "4"),
        ("range", "13", "7"),
        ("quartiles", "3, 7 and 12", "4, 4.5 and 6"),
        ("iqr", "9", "2"),
        ("population_sd", "4.57", "2"),  # The squares add to 146, and to 32.
        ("sample_sd", "4.93", "2.14"),
    ],
)
def test_odd_and_even_cases_worked_by_hand(function, odd, even):
    assert [printed(value(f"{function}(d.x)", x=each)) for each in (ODD, EVEN)] == [odd, even]


def test_quartiles_are_not_those_of_numpy():
    assert value("quartiles(1, 2, 3, 4, 5, 6, 7)", x=[0]) == [2, 4, 6]
    assert np.percentile(range(1, 8), [25, 75]).tolist() == [2.5, 5.5]


@given(st.lists(TENTHS, min_size=2, max_size=30))
def test_statistics_agree_with_pythons_own_in_exact_fractions(exact):
    expected = {
        "mean": statistics.mean(exact),
        "median": statistics.median(exact),
        "population_sd": statistics.pvariance(exact) ** 0.5,
        "sample_sd": statistics.variance(exact) ** 0.5,
    }
    if len(exact) % 2:  # Its default method leaves the middle value out too.
        expected["lower_quartile"], _, expected["upper_quartile"] = statistics.quantiles(exact)
    for function, wanted in expected.items():
        assert value(f"{function}(d.x)", x=exact) == pytest.approx(float(wanted), abs=1e-9)
    if len(set(exact)) < len(exact):
        modes = np.atleast_1d(value("mode(d.x)", x=exact)).tolist()
        assert modes == sorted(map(float, statistics.multimode(exact)))


@given(st.lists(st.tuples(TENTHS, TENTHS), min_size=2, max_size=20))
def test_the_line_of_best_fit_and_the_correlation_agree_with_numpy(pairs):
    x, y = np.array(pairs, float).T
    assume(np.ptp(x) and np.ptp(y))
    found = value("[slope(d.x, d.y), intercept(d.x, d.y), correlation(d.x, d.y)]", x=x, y=y)
    assert found == pytest.approx([*np.polyfit(x, y, 1), np.corrcoef(x, y)[0, 1]], abs=1e-6)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("mode(1, 2, 3)", "none"),
        ("mode(1, 1, 2, 2, 3)", "1 and 2"),
        ("mode(0.1 + 0.2, 0.3, 5)", "0.3"),
        ("mode(d.job)", "Cook"),
        ("mean(d.pay)", "$1,033.33"),
        ("d.row(1).pay * 2", "$1,800"),
        ("max(d.pay) / min(d.pay)", "2.14"),
        ('sum(where(d.pay, d.job == "Cook"))', "$1,600"),
        ("find(d.job, d.pay == max(d.pay))", "Owner"),
        ('fraction(proportion(d.job == "Cook"))', "2/3"),
        ('percentage(d.pay > 800 and not d.job == "Owner")', "33.33"),
        ("round(mean(d.pay), -1)", "$1,030"),
        ("cumulative(d.pay)", "$900, $1,600 and $3,100"),
        ("mean(d.pay, d.pay * 3)", "$1,800, $1,400 and $3,000"),
        ("mean([d.pay, d.pay * 2])", "$1,550"),
        ("d.pay - previous(d.pay)", "$0, −$200 and $800"),
        ("1 - fraction(1/6) * 2", "2/3"),
        ("[sigfig(9.96, 2), sigfig(0.0120, 3), sigfig(1250, 2)]", "10, 0.0120 and 1300"),
        ("6.67 * 10^-11", "6.67 × 10⁻¹¹"),
        ("1.6e-19 + 1.6e-19", "3.2 × 10⁻¹⁹"),
        ("1e-19 == 2e-19", "no"),
        ("(0.1 + 0.2 - 0.3) * 2", "0"),
        ("scientific(299792458)", "3.00 × 10⁸"),
        ("correlation([1, 2, 3], [10, 20, 31])", "0.9996"),
        ("correlation([1, 2, 3], [30, 20, 10])", "−1"),
        ("best_fit([1, 2, 3], [1, -1, -3])", "y = −2x + 3"),
    ],
)
def test_how_values_print(expression, expected):
    found = value(expression, "$", pay=[900, 700, 1500], job=["Cook", "Cook", "Owner"])
    assert printed(found) == expected


@pytest.mark.parametrize(
    ("expression", "fact"),
    [
        ('count(d.job == "Cok")', "no row has 'Cok'"),
        ("mean(d.job)", "Cook is not a number"),
        ("mean(where(d.pay, d.pay > 9000))", "there are 0"),
        ("find(d.pay, d.pay > 0)", "2 do"),
        ("slope([1, 1], d.pay)", "no trend"),
        ("mean(d)", "needs a column"),
    ],
)
def test_a_statistic_with_no_value_is_refused(expression, fact):
    with pytest.raises(ExpressionError, match=fact):
        value(expression, pay=[900, 700], job=["Cook", "Owner"])


@pytest.mark.parametrize(
    ("expression", "values", "lines"),
    [
        ("mean(d.x)", [2, -4, 9], ["2 + (−4) + 9 = 7", "7 ÷ 3 ≈ 2.33"]),
        ("median(d.x)", [9, 2, 4, 5], ["In order: 2, 4, 5, 9", "Median = (4 + 5) ÷ 2 = 4.5"]),
        (
            "lower_quartile(d.x)",
            ODD,
            ["In order: 1, 3, 3, 7, 9, 12, 14", "Lower half: 1, 3, 3", "Lower quartile = 3"],
        ),
        ("population_sd(d.x)", EVEN, ["Mean = 5", "Sum of the squares = 32", "√(32 ÷ 8) = 2"]),
        ("fraction(proportion(d.x > 4))", EVEN, ["4 ÷ 8 = 1/2"]),
        ("slope([1, 2, 4], d.x)", [3, 5, 9], ["6 ÷ 3 = 2"]),
        ("(max(d.x) - 2) / (3 - 1)", EVEN, ["(9 − 2) ÷ (3 − 1) = 3.5"]),
    ],
)
def test_working(expression, values, lines):
    (passage,) = working_of(expression, names(x=values))
    assert passage.lines == lines
