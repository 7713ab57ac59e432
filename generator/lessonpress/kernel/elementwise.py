"""Arithmetic and comparison, on single values and on whole columns."""

import ast
import math
import operator
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from lessonpress.kernel.numbers import is_currency, is_tiny
from lessonpress.kernel.values import (
    Series,
    as_number,
    deliberate,
    equal,
    fractional,
    styled,
    unit_of,
)
from lessonpress.kernel.words import suggest

ARITHMETIC: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}
COMPARISONS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Eq: equal,
    ast.NotEq: lambda a, b: not equal(a, b),
    ast.Lt: lambda a, b: as_number(a) < as_number(b) and not equal(a, b),
    ast.Gt: lambda a, b: as_number(a) > as_number(b) and not equal(a, b),
    ast.LtE: lambda a, b: as_number(a) < as_number(b) or equal(a, b),
    ast.GtE: lambda a, b: as_number(a) > as_number(b) or equal(a, b),
}


def for_each(function: Callable[..., Any], *values: Any, unit: str = "") -> Any:
    """Row by row, if any of the values is a column."""
    lengths = sorted({len(each) for each in values if isinstance(each, Series)})
    if not lengths:
        result = function(*values)
        return styled(result, unit) if type(result) is float else result
    if len(lengths) > 1:
        raise ValueError(f"one column has {lengths[0]} rows and another has {lengths[-1]}")
    columns = (each if isinstance(each, Series) else [each] * lengths[0] for each in values)
    return Series(map(function, *columns), unit)


def calculate(operation: type, left: Any, right: Any) -> Any:
    def one(first: Any, second: Any) -> float:
        result = finite(ARITHMETIC[operation](as_number(first), as_number(second)))
        both, tiny = (first, second), [getattr(each, "tiny", False) for each in (first, second)]
        fractions = [getattr(each, "fraction", False) for each in both]
        if any(fractions) and all(f or e % 1 == 0 for f, e in zip(fractions, both, strict=True)):
            with suppress(ValueError):
                return fractional(result)
        noisy = any(is_tiny(each) and not meant for each, meant in zip(both, tiny, strict=True))
        cancelled = operation in (ast.Add, ast.Sub) and abs(result) < 1e-11 * abs(first)
        return result if noisy or cancelled or not result else deliberate(result)

    return for_each(one, left, right, unit=_unit_after(operation, unit_of(left), unit_of(right)))


def compare(operation: type, left: Any, right: Any) -> Any:
    """A column and a typed list are compared as wholes."""
    for column, other in ((left, right), (right, left)):
        if isinstance(column, Series) and type(other) in (list, tuple):
            return COMPARISONS[operation](left, right)
        known = getattr(column, "known", None)
        if known is not None and isinstance(other, str) and other not in known:
            raise ValueError(f"no row has '{other}'. {suggest(other, known)}")
    return for_each(COMPARISONS[operation], left, right)


def finite(value: float) -> float:
    if not abs(value) < 1e100:
        raise OverflowError
    return value


def _unit_after(operation: type, left: str, right: str) -> str:
    """Only money outlasts multiplying, since `length * 100` is seldom in the same unit."""
    if operation in (ast.Add, ast.Sub):
        return "" if left and right and left != right else left or right
    if operation is ast.Pow or (left and right and not (is_currency(left) ^ is_currency(right))):
        return ""
    if is_currency(right):
        return right if operation is ast.Mult else ""
    return left if is_currency(left) else ""
