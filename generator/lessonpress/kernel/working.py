"""The working behind an expression, set out as a textbook would."""

import ast
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from lessonpress.kernel import statistics
from lessonpress.kernel.expressions import Walker
from lessonpress.kernel.functions import by_row, items_of, numbers_of
from lessonpress.kernel.numbers import MINUS, close, equals, number, simplest, with_unit
from lessonpress.kernel.statistic_names import statistic_name
from lessonpress.kernel.syntax import function_of, parse
from lessonpress.kernel.values import Series, is_number, printed, unit_of
from lessonpress.kernel.views import Passage, Table
from lessonpress.kernel.words import listed, tell

_MOST_LISTED = 40
_SIGNS = {ast.Add: "+", ast.Sub: MINUS, ast.Mult: "×", ast.Div: "÷"}
_RANK = {ast.Add: 0, ast.Sub: 0, ast.Mult: 1, ast.Div: 1, ast.Pow: 2}
Numbers = Sequence[float]
_Worked = tuple[str, list[str]]
"""A sentence, and lines of arithmetic."""


def working_of(expression: str, names: Mapping[str, Any]) -> list[Passage]:
    """Of an expression that has been evaluated: each statistic in it, and then any arithmetic."""
    walker, whole = Walker(names, explain=False), parse(expression)
    calls = [each for each in ast.walk(whole) if isinstance(each, ast.Call)]
    calls.sort(key=lambda each: each.end_col_offset or 0)
    exact = getattr(walker.value(whole), "fraction", False)
    passages = [each for call in calls for each in _statistic(call, walker, exact=exact)]
    while isinstance(whole, ast.Call) and function_of(whole) in ("round", "money", "fraction"):
        whole = whole.args[0]
    if isinstance(whole, ast.BinOp) and is_number(result := walker.value(whole)):
        end = f"= {simplest(result)}" if exact else _ends(result, unit_of(result))
        sum_ = f"{_arithmetic(whole, walker)} {end}"
        passages.append(Passage(tell("Calculation"), "", [sum_]))
    return passages


def _statistic(call: ast.Call, walker: Walker, *, exact: bool) -> list[Passage]:
    name = function_of(call)
    if name not in (*_WORKERS, "mode", "proportion", "percentage", "slope"):
        return []
    given, title = tuple(map(walker.value, call.args)), statistic_name(name)
    if name == "slope":
        return [Passage(title, *_slope(*map(numbers_of, given)))]
    if by_row(given):
        return []
    items = items_of(given)
    if name == "mode":
        return [_mode(title, items)]
    if name in ("proportion", "percentage"):
        return [Passage(title, *_share(items, percent=name == "percentage", exact=exact))]
    values = numbers_of(items)
    table = _deviations(values) if name.endswith("_sd") and len(values) <= _MOST_LISTED else None
    return [Passage(title, *_WORKERS[name](values, items.unit), table)] if values else []


def _exact(value: float) -> str:
    """A value that is carried into the next step shows that it has not been rounded."""
    if getattr(value, "tiny", False) or getattr(value, "fraction", False):
        return f"({printed(value)})"
    if close(value, round(value, 4)):
        return number(value, 4)
    whole, _, part = number(value, 12).partition(".")
    zeros = len(part) - len(part.lstrip("0"))
    return f"{whole}.{part[: zeros + 4]}…"


def _term(value: float) -> str:
    return f"({_exact(value)})" if value < 0 else _exact(value)


def _ends(value: float, unit: str) -> str:
    if getattr(value, "tiny", False):
        return f"≈ {printed(value)}"
    return f"{equals(value)[0]} {with_unit(value, unit)}"


def _in_order(values: Numbers) -> list[str]:
    if len(values) > _MOST_LISTED:
        return []
    return [tell("In order: {values}", values=", ".join(map(_exact, sorted(values))))]


def _added(values: Numbers) -> str:
    if len(values) > _MOST_LISTED:
        return " + ".join([*map(_term, values[:3]), "…", _term(values[-1])])
    return " + ".join(map(_term, values))


def _sum(values: Numbers, unit: str) -> _Worked:
    return tell("Add the values."), [f"{_added(values)} {_ends(sum(values), unit)}"]


def _mean(values: Numbers, unit: str) -> _Worked:
    total, count = statistics.MEASURES["sum"](values), len(values)
    return tell("Add the {count} values, then divide by {count}.", count=count), [
        f"{_added(values)} = {_exact(total)}",
        f"{_exact(total)} ÷ {count} {_ends(total / count, unit)}",
    ]


def _median_line(name: str, values: Numbers, unit: str) -> str:
    """A quartile is the median of a half."""
    ordered, median = sorted(values), statistics.MEASURES["median"](values)
    if len(values) % 2:
        return f"{statistic_name(name)} = {with_unit(median, unit)}"
    low, high = ordered[len(values) // 2 - 1 : len(values) // 2 + 1]
    return f"{statistic_name(name)} = ({_exact(low)} + {_term(high)}) ÷ 2 {_ends(median, unit)}"


def _median(values: Numbers, unit: str) -> _Worked:
    count, place = len(values), (len(values) + 1) // 2
    if count % 2:
        told = tell(
            "Put the {count} values in order. The middle one is number {place}.",
            count=count,
            place=place,
        )
    else:
        told = tell(
            "Put the {count} values in order. Go halfway between numbers {place} and {next}.",
            count=count,
            place=place,
            next=place + 1,
        )
    return told, [*_in_order(values), _median_line("median", values, unit)]


def _difference(high: float, low: float, unit: str) -> str:
    return f"{_exact(high)} {MINUS} {_term(low)} {_ends(high - low, unit)}"


def _range(values: Numbers, unit: str) -> _Worked:
    told = tell("Take the smallest value from the largest.")
    return told, [_difference(max(values), min(values), unit)]


def _quartiles(wanted: Sequence[int], values: Numbers, unit: str) -> _Worked:
    """`wanted` has 0 for the lower quartile, and 1 for the upper."""
    told = tell("Split the ordered values into two halves, and find the median of a half.")
    if len(values) % 2:
        told += " " + tell("The middle value is in neither half.")
    lines = _in_order(values)
    for side in wanted:
        half = statistics.halves(values)[side]
        shown = ", ".join(map(_exact, half))
        if len(values) <= _MOST_LISTED:
            lines.append(
                tell("Upper half: {values}", values=shown)
                if side
                else tell("Lower half: {values}", values=shown)
            )
        lines.append(_median_line("upper_quartile" if side else "lower_quartile", half, unit))
    return told, lines


def _all_quartiles(values: Numbers, unit: str) -> _Worked:
    told, lines = _quartiles((0, 1), values, unit)
    return told, [*lines, _median_line("median", values, unit)]


def _iqr(values: Numbers, unit: str) -> _Worked:
    told, lines = _quartiles((0, 1), values, unit)
    low, high = map(statistics.MEASURES["median"], statistics.halves(values))
    line = f"{statistic_name('iqr')} = {_difference(high, low, unit)}"
    return told, [*lines, line]


def _spread(less: int, values: Numbers, unit: str) -> _Worked:
    mean, by = statistics.MEASURES["mean"](values), len(values) - less
    squares = statistics.MEASURES["sum"]([(each - mean) ** 2 for each in values])
    told = tell(
        "Square each value's difference from the mean, and add the squares. "
        "Divide by {by}, and take the square root.",
        by=f"{len(values)} {MINUS} 1 = {by}" if less else by,
    )
    return told, [
        f"{statistic_name('mean')} = {_exact(mean)}",
        tell("Sum of the squares = {total}", total=_exact(squares)),
        f"√({_exact(squares)} ÷ {by}) {_ends((squares / by) ** 0.5, unit)}",
    ]


def _deviations(values: Numbers) -> Table:
    mean = statistics.MEASURES["mean"](values)
    rows = [[*map(_exact, (each, each - mean, (each - mean) ** 2))] for each in values]
    return Table("", [tell("Value"), tell("Difference from the mean"), tell("Its square")], rows)


def _mode(title: str, items: Series) -> Passage:
    found = statistics.modes(items)
    if not found:
        return Passage(title, tell("No value occurs more than once, so there is no mode."))
    shown = listed(with_unit(e, items.unit) if is_number(e) else printed(e) for e in found)
    times = statistics.frequencies(items)[found[0]]
    told = tell("Count each value. The highest count is {times}.", times=times)
    return Passage(title, told, [f"{title} = {shown}"])


def _slope(x: Numbers, y: Numbers) -> _Worked:
    """As a student reads it from a graph."""
    fit, ends = statistics.best_fit(x, y), (min(x), max(x))
    first, last = (f"({_exact(each)}, {_exact(fit.at(each))})" for each in ends)
    told = tell(
        "The line of best fit goes through {first} and {last}. Divide the rise by the run.",
        first=first,
        last=last,
    )
    run = ends[1] - ends[0]
    return told, [f"{_exact(fit.slope * run)} ÷ {_exact(run)} {_ends(fit.slope, '')}"]


def _share(test: Series, *, percent: bool, exact: bool) -> _Worked:
    part, whole = sum(test), len(test)
    if percent:
        end = f"× 100 {_ends(100 * part / whole, '%')}"
    else:
        end = f"= {simplest(part / whole)}" if exact else _ends(part / whole, "")
    return tell("It is {part} out of {whole}.", part=part, whole=whole), [f"{part} ÷ {whole} {end}"]


def _arithmetic(node: ast.expr, walker: Walker, least: int = 0) -> str:
    """With a number in place of each name, and only the brackets that it needs."""
    if isinstance(node, ast.Call) and function_of(node) == "sqrt":
        return f"√({_arithmetic(node.args[0], walker)})"
    if not isinstance(node, ast.BinOp):
        return "π" if getattr(node, "id", "") == "pi" else _term(walker.value(node))
    rank, is_power = _RANK[type(node.op)], isinstance(node.op, ast.Pow)
    left = _arithmetic(node.left, walker, rank + 1 if is_power else rank)
    right = _arithmetic(node.right, walker, rank + 1)
    if is_power:
        text = left + {"2": "²", "3": "³"}.get(right, f"^{right}")
    else:
        text = f"{left} {_SIGNS[type(node.op)]} {right}"
    return f"({text})" if rank < least else text


_WORKERS: dict[str, Callable[[Numbers, str], _Worked]] = {
    "sum": _sum,
    "mean": _mean,
    "median": _median,
    "range": _range,
    "lower_quartile": lambda values, unit: _quartiles((0,), values, unit),
    "upper_quartile": lambda values, unit: _quartiles((1,), values, unit),
    "quartiles": _all_quartiles,
    "iqr": _iqr,
    "population_sd": lambda values, unit: _spread(0, values, unit),
    "sample_sd": lambda values, unit: _spread(1, values, unit),
}
