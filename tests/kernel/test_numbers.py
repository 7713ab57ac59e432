from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lessonpress.kernel.numbers import as_given, equals, exact, number, read_number


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (2.675, "2.68"),
        (1.005, "1.01"),
        (-2.675, "−2.68"),
        (8 / 3, "2.67"),
        (2.0000000001, "2"),
        (-0.0, "0"),
        (-1e-17, "0"),
        (0.004, "0.004"),
        (0.01234, "0.012"),
        (1540.0, "1540"),
        (1e15, "1000000000000000"),
        (np.float64(0.1) + 0.2, "0.3"),
    ],
)
def test_results_print_as_schools_teach(value, text):
    assert number(value) == text


@given(st.integers(100, 10**9))
def test_rounding_agrees_with_decimal_arithmetic(thousandths):
    expected = (Decimal(thousandths) / 1000).quantize(Decimal("0.01"), ROUND_HALF_UP)
    assert Decimal(number(thousandths / 1000)) == expected


def test_measurements_keep_their_digits():
    assert [as_given(v) for v in (0.125, -0.0, 1e-7, 2500.0)] == ["0.125", "0", "0.0000001", "2500"]


def test_working_is_exact_or_says_that_it_is_not():
    assert [exact(Fraction(v)) for v in ("8/3", "9/8", "-4/9", "3")] == [
        "8/3",
        "1.125",
        "−4/9",
        "3",
    ]
    assert [equals(v) for v in (8 / 3, 1.5, 1.125)] == ["≈ 2.67", "= 1.5", "≈ 1.13"]


@pytest.mark.parametrize("typed", ["nan", "inf", "1_0", "0x10", "1e99", "", "1,5"])
def test_only_plain_decimals_are_numbers(typed):
    with pytest.raises(ValueError, match=r"number|limit"):
        read_number(typed)
