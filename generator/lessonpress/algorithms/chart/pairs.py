"""Line charts and scatter plots: one column against another."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from lessonpress.algorithms.chart import scales
from lessonpress.algorithms.chart.plot import Drawn, Plot
from lessonpress.kernel.axes import XY
from lessonpress.kernel.scatter import FEW, MOST_DRAWN, extents
from lessonpress.kernel.scene import LegendEntry, Lines
from lessonpress.kernel.settings import SettingError
from lessonpress.kernel.views import Table
from lessonpress.kernel.words import listed, tell

_MOST_LISTED = 200


def line_chart(plot: Plot) -> Drawn:
    """Points are joined from left to right. Words go across in the order of their rows."""
    drawn, lines = scatter_plot(plot), []
    for group, each in enumerate(plot.series):
        name, most = Counter(plot.data.cell(row, plot.x) for row in each.rows).most_common(1)[0]
        if most > 1:
            hint = "Use a scatter plot, split the rows with 'by', or group them first."
            raise SettingError(f"{most} rows have '{name}', so no one line joins them", hint, "x")
        across = _across(plot)
        ends = list(pairwise(sorted(zip((across[r] for r in each.rows), each.values, strict=True))))
        lines.append(Lines("series", ends, [group] * len(ends)))
    told = tell("A line chart of {values}, by {column}.", values=_ups(plot), column=drawn.x.label)
    crowded = len(plot.data.rows) > FEW * 1.5 and len(plot.series) == 1 and not plot.live
    dots = () if crowded else [replace(each, labels=()) for each in drawn.dots]
    return replace(drawn, description=told, lines=lines, dots=dots)


def scatter_plot(plot: Plot) -> Drawn:
    data, across = plot.data, _across(plot)
    plot.check_series(6)
    if len(data.rows) > MOST_DRAWN:
        fact = f"this chart holds up to {MOST_DRAWN:,} rows, not {len(data.rows):,}"
        raise SettingError(fact, "Keep fewer in a derived data set, or use a 'figure'.")
    if plot.scaled is None:
        if plot.settings["x_marks"]:
            raise SettingError("this chart has words across", "Remove 'x_marks'.", "x_marks")
        x = scales.names_across(data.label(plot.x), list(dict.fromkeys(data.text[plot.x])))
    else:
        reach = [*across, *(value for _, value in plot.settings["x_marks"])]
        x = scales.number_axis(data.label(plot.x), reach, plot.settings["x_range"], across=True)
    y = scales.number_axis(
        plot.measured, plot.reach, plot.settings["y_range"], across=False, length=170
    )
    layers: dict[str, dict[int, tuple[XY, int]]] = {}
    for group, each in enumerate(plot.series):
        for row, value in zip(each.rows, each.values, strict=True):
            layers.setdefault(each.column, {})[row] = (across[row], value), group
    moves = plot.x if plot.x in data.columns else ""
    labels = data.names if len(data.rows) <= FEW / 2 and len(layers) == 1 else ()
    dots = [
        replace(
            plot.dots(
                [own[r][0] for r in sorted(own)], [own[r][1] for r in sorted(own)], moves, column
            ),
            labels=labels,
        )
        for column, own in layers.items()
    ]
    told = tell("A scatter plot of {values}, by {column}.", values=_ups(plot), column=x.label)
    legend = [LegendEntry("point", n, each.name) for n, each in enumerate(plot.series) if each.name]
    return Drawn(x, y, told, _table(plot), dots, legend=legend)


def _across(plot: Plot) -> list[float]:
    if plot.scaled is not None:
        return plot.scaled
    slots = {name: at + 0.5 for at, name in enumerate(dict.fromkeys(plot.data.text[plot.x]))}
    return [slots[name] for name in plot.data.text[plot.x]]


def _ups(plot: Plot) -> str:
    return listed(map(plot.data.label, plot.settings["y"]))


def _table(plot: Plot) -> Table:
    by, ups = plot.settings["by"], plot.settings["y"]
    data = plot.data.of_columns([*([by] if by else []), plot.x, *ups])
    if len(data.rows) > _MOST_LISTED:
        summary = [[str(len(data.rows)), *extents(data.rows)]]
        return Table(tell("Where the values lie"), [tell("Rows"), *data.labels], summary)
    rows = [[data.cell(row, each) for each in data.headings] for row in range(len(data.rows))]
    header = list(data.headings.values())
    if data.names and list(data.names) not in map(list, zip(*rows, strict=True)):
        header, rows = (
            [tell("Name"), *header],
            [[n, *r] for n, r in zip(data.names, rows, strict=True)],
        )
    return Table(tell("The values"), header, rows, [""] * len(ups))
