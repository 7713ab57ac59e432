"""Dot plots and box plots: a lane for each series, along one axis of numbers."""

from collections.abc import Sequence
from dataclasses import replace

from lessonpress.algorithms.chart.plot import Drawn, Plot, Series
from lessonpress.algorithms.chart.scales import beside, names_down, number_axis
from lessonpress.kernel import statistics
from lessonpress.kernel.axes import XY, Axis
from lessonpress.kernel.data import RESULT
from lessonpress.kernel.numbers import denoised
from lessonpress.kernel.scene import NO_GROUP, Box, Dots, Lines
from lessonpress.kernel.settings import SettingError
from lessonpress.kernel.statistic_names import statistic_name
from lessonpress.kernel.views import Table
from lessonpress.kernel.words import listed, tell

_DOT, _TALLEST, _MOST_DOTS = 7.6, 40, 400
_FIVE = ("min", "lower_quartile", "median", "upper_quartile", "max")


def dot_plot(plot: Plot) -> Drawn:
    """Each dot is at its true value, and is raised until it is clear of the others."""
    if len(plot.reach) > _MOST_DOTS:
        raise SettingError(f"a dot plot holds up to {_MOST_DOTS} values", "Use a histogram.")
    x = _across(plot)
    levels = [_stacked([x.along(value) for value in each.values]) for each in plot.series]
    tallest = max(map(max, levels)) + 1
    if tallest * len(levels) > _TALLEST * 1.5 or tallest > _TALLEST:
        fact = f"these dots would stack {tallest} high, which is too many to count"
        raise SettingError(fact, "Use a histogram or a bar chart.")
    wanted = (plot.settings["y_range"] or [0, 0])[1] / len(levels)
    height = max(wanted, tallest + 1, 5) if wanted >= tallest + 0.5 else max(tallest + 2, 5)
    y = _lanes(plot, height, height * _DOT)
    floors = [y.high - height * lane for lane in range(1, len(levels) + 1)]
    ups = [[floor + 0.7 + n for n in own] for floor, own in zip(floors, levels, strict=True)]
    return Drawn(
        x,
        y,
        _described(tell("A dot plot of {column}.", column=_columns(plot)), plot),
        _frequencies(plot),
        _dots(plot, ups),
        [Lines("outline", [((x.low, f), (x.high, f)) for f in floors], [NO_GROUP] * len(floors))],
        sideways=True,
        lanes=[(floor, floor + height) for floor in floors],
    )


def box_plot(plot: Plot) -> Drawn:
    x, y = _across(plot), _lanes(plot, 1, 44 if len(plot.series) > 1 else 60)
    boxes, ends, outliers, rows = [], list[tuple[XY, XY]](), list[XY](), []
    middles = [y.high - lane - 0.5 for lane in range(len(plot.series))]
    for each, middle in zip(plot.series, middles, strict=True):
        if len(each.values) < 2:
            fact = f"a box plot needs two or more values, and {each.name or 'this'} has one"
            raise SettingError(fact, "Give it more.")
        five = [statistics.MEASURES[name](each.values) for name in _FIVE]
        _, lower, median, upper, _ = five
        reach = 1.5 * (upper - lower) if plot.settings["outliers"] else five[4] - five[0]
        within = [v for v in each.values if denoised(lower - reach) <= v <= denoised(upper + reach)]
        beyond = sorted({*each.values} - {*within})
        outliers += [(value, middle) for value in beyond]
        boxes += [
            Box((a, middle - 0.24), (b, middle + 0.24))
            for a, b in ((lower, median), (median, upper))
        ]
        for end, edge in ((min(*within, lower), lower), (max(*within, upper), upper)):
            ends += [((end, middle), (edge, middle)), ((end, middle - 0.13), (end, middle + 0.13))]
        shown = [_result(plot, value, each) for value in five]
        far = ", ".join(_result(plot, value, each) for value in beyond) or tell("none")
        rows.append([each.name or plot.measured, *shown, *[far] * bool(plot.settings["outliers"])])
    header = [*map(statistic_name, _FIVE), *[tell("Outliers")] * bool(plot.settings["outliers"])]
    table = Table(tell("Five-number summary"), [tell("Data"), *header], rows, [""] * len(header))
    low = [[middle - 0.38] * len(s.values) for s, middle in zip(plot.series, middles, strict=True)]
    dots = [Dots("point", outliers, [NO_GROUP] * len(outliers))] if outliers else []
    return Drawn(
        x,
        y,
        _described(tell("A box plot of {column}.", column=_columns(plot)), plot),
        table,
        [*dots, *(_dots(plot, low) if plot.live else ())],
        [Lines("outline", ends, [NO_GROUP] * len(ends))],
        boxes,
        sideways=True,
        lanes=[(middle - 0.5, middle + 0.5) for middle in middles],
    )


def _across(plot: Plot) -> Axis:
    length = beside(_lanes(plot, 1, 1))
    return number_axis(
        plot.measured, plot.reach, plot.settings["x_range"], across=True, length=length, tight=True
    )


def _lanes(plot: Plot, each: float, height: float) -> Axis:
    plot.check_series(8)
    return names_down("", [one.name for one in plot.series], each, height)


def _stacked(places: Sequence[float]) -> list[int]:
    rightmost: list[float] = []
    levels = [0] * len(places)
    for index in sorted(range(len(places)), key=places.__getitem__):
        clear = (n for n, right in enumerate(rightmost) if places[index] - right >= _DOT * 0.9)
        levels[index] = level = next(clear, len(rightmost))
        rightmost[level : level + 1] = [places[index]]
    return levels


def _dots(plot: Plot, ups: Sequence[Sequence[float]]) -> list[Dots]:
    """A layer for each column, with its dots in the order of the rows."""
    layers: dict[str, dict[int, XY]] = {}
    for each, own in zip(plot.series, ups, strict=True):
        places = zip(each.values, own, strict=True)
        layers.setdefault(each.column, {}).update(zip(each.rows, places, strict=True))
    return [
        plot.dots([at[row] for row in sorted(at)], [0] * len(at), column, "")
        for column, at in layers.items()
    ]


def _result(plot: Plot, value: float, series: Series) -> str:
    """A quartile may have a place more than its data."""
    if plot.data.formats.get(series.column) == RESULT:
        return plot.data.printed(value, series.column)
    return replace(plot.data, formats={}).printed(denoised(value), series.column)


def _columns(plot: Plot) -> str:
    return listed(map(plot.data.label, plot.settings["x"]))


def _described(sentence: str, plot: Plot) -> str:
    values = [value for each in plot.series for value in each.values]
    low, high = (plot.data.printed(end(values), plot.series[0].column) for end in (min, max))
    names = [each.name for each in plot.series if each.name]
    told = [sentence]
    told += [tell("It has a row each for {names}.", names=listed(names))] * bool(names)
    return " ".join([*told, tell("The values go from {low} to {high}.", low=low, high=high)])


def _frequencies(plot: Plot) -> Table:
    counts = [statistics.frequencies(each.values) for each in plot.series]
    rows = [
        [plot.data.printed(value, plot.series[0].column), *(str(each[value]) for each in counts)]
        for value in sorted({value for each in counts for value in each})
    ]
    header = [each.name or tell("Frequency") for each in plot.series]
    return Table(
        tell("Frequency table"), [plot.measured or tell("Value"), *header], rows, [""] * len(header)
    )
