"""A chart's statistics, in words beside it and as dashed lines across it."""

from collections.abc import Iterator
from typing import Any

from lessonpress.algorithms.chart.plot import Drawn, Plot, Series
from lessonpress.algorithms.chart.settings import OF_PAIRS
from lessonpress.kernel.axes import XY
from lessonpress.kernel.functions import FUNCTIONS
from lessonpress.kernel.numbers import as_given, with_unit
from lessonpress.kernel.scene import LegendEntry, Lines
from lessonpress.kernel.statistic_names import statistic_name
from lessonpress.kernel.statistics import best_fit
from lessonpress.kernel.values import is_number, printed
from lessonpress.kernel.words import listed, tell

_NO_UNIT = ("count", "correlation", "slope", "best_fit")


def readouts(plot: Plot) -> dict[str, str]:
    return {
        _named(name, each): _shown(name, each, plot)
        for name in plot.settings["statistics"]
        for each in plot.series
    }


def marks(plot: Plot, drawn: Drawn) -> tuple[list[Lines], list[LegendEntry]]:
    """Series in lanes of their own share a mark's dashes. Others each have their own."""
    lines, legend = [], list[LegendEntry]()
    whole = (drawn.y.low, drawn.y.high) if drawn.sideways else (drawn.x.low, drawn.x.high)

    def add(label: str, ends: list[tuple[XY, XY]]) -> None:
        lines.append(Lines("mark", ends, [len(legend)] * len(ends)))
        legend.append(LegendEntry("mark", len(legend), label))

    def across(value: float, span: XY) -> tuple[XY, XY]:
        first, second = ((value, end) if drawn.sideways else (end, value) for end in span)
        return first, second

    for mark in plot.settings["marks"]:
        if not isinstance(mark, str):
            unit = plot.data.units.get(plot.series[0].column, "")
            add(f"{mark[0]}: {with_unit(mark[1], unit)}", [across(mark[1], whole)])
        elif len(drawn.lanes) > 1:
            lanes = zip(plot.series, drawn.lanes, strict=True)
            add(
                statistic_name(mark),
                [across(v, lane) for s, lane in lanes for v in _values(mark, s, plot)],
            )
        else:
            for each in plot.series:
                ends = [
                    across(value, whole) for value in _values(mark, each, plot) if is_number(value)
                ]
                fitted = [*_fitted(each, plot, drawn)] if mark == "best_fit" else []
                add(f"{_named(mark, each)}: {_shown(mark, each, plot)}", ends + fitted)
    for label, value in plot.settings["x_marks"]:
        add(f"{label}: {as_given(value)}", [((value, drawn.y.low), (value, drawn.y.high))])
    return lines, legend


def _named(name: str, series: Series) -> str:
    return ", ".join(filter(None, [statistic_name(name), series.name]))


def _values(name: str, series: Series, plot: Plot) -> list[Any]:
    """By the same functions that expressions call. Empty if there is none, as for some modes."""
    columns = [_xs(series, plot)] * (name in OF_PAIRS) if plot.x in plot.data.columns else []
    try:
        value = FUNCTIONS[name](*columns, list(series.values))
    except ValueError:
        return []
    return value if isinstance(value, list) else [value]


def _shown(name: str, series: Series, plot: Plot) -> str:
    unit = "" if name in _NO_UNIT else plot.data.units.get(series.column, "")
    values = _values(name, series, plot)
    return listed(with_unit(v, unit) if unit else printed(v) for v in values) or tell("none")


def _xs(series: Series, plot: Plot) -> list[float]:
    across = plot.data.numbers(plot.x)
    return [across[row] for row in series.rows]


def _fitted(series: Series, plot: Plot, drawn: Drawn) -> Iterator[tuple[XY, XY]]:
    """As much of the line as lies on the grid."""
    if _values("best_fit", series, plot):
        fit, (left, right) = best_fit(_xs(series, plot), series.values), (drawn.x.low, drawn.x.high)
        if fit.slope:
            low, high = sorted(
                (end - fit.intercept) / fit.slope for end in (drawn.y.low, drawn.y.high)
            )
            left, right = max(left, low), min(right, high)
        yield (left, fit.at(left)), (right, fit.at(right))
