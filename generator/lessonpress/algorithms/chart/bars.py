"""Bar charts and histograms."""

import math
from collections import Counter
from dataclasses import replace

from lessonpress.algorithms.chart import scales
from lessonpress.algorithms.chart.plot import Drawn, Plot
from lessonpress.kernel.axes import XY, nice_step, ruled
from lessonpress.kernel.numbers import as_given, denoised
from lessonpress.kernel.scene import NO_GROUP, Box, LegendEntry
from lessonpress.kernel.settings import SettingError
from lessonpress.kernel.views import Table
from lessonpress.kernel.words import listed, tell

_MOST_BARS, _MOST_CLASSES = 30, 60


def bar_heights(plot: Plot) -> tuple[list[str], list[dict[str, float]]]:
    """The categories, and each series' value for them. Without `y`, that is a count of rows."""
    data, x = plot.data, plot.x
    cells = [data.cell(row, x) for row in range(len(data.rows))]
    names = list(dict.fromkeys(cells))
    if x in data.columns and not plot.settings["y"]:
        values = sorted({*data.numbers(x)})
        whole = range(int(values[0]), int(values[-1]) + 1)
        if all(each.is_integer() for each in values) and len(whole) <= _MOST_BARS:
            values = [*map(float, whole)]  # A value that never came up has a count too.
        names = list(dict.fromkeys(data.printed(each, x) for each in values))
    if len(names) > _MOST_BARS:
        fact = f"this makes {len(names):,} bars, over the limit of {_MOST_BARS}"
        raise SettingError(fact, "Use a histogram, or group the rows first.", "x")
    heights: list[dict[str, float]] = []
    for each in plot.series:
        own = [cells[row] for row in each.rows]
        counts = Counter(own)
        name, most = counts.most_common(1)[0]
        if plot.settings["y"] and most > 1:
            hint = "Derive a data set with 'group' and 'summary', to say how they are combined."
            raise SettingError(
                f"{most} rows have '{name}', so its bar has no one height", hint, "x"
            )
        counted = {name: float(counts[name]) for name in names}
        heights.append(dict(zip(own, each.values, strict=True)) if plot.settings["y"] else counted)
    return names, heights


def bar_chart(plot: Plot) -> Drawn:
    """Its bars lie on their sides if their names would not fit beneath them."""
    plot.check_series(4)
    (names, heights), data, counted = bar_heights(plot), plot.data, not plot.settings["y"]
    label = tell("Frequency") if counted else plot.measured
    marked = [each[1] for each in plot.settings["marks"] if not isinstance(each, str)]
    reach = [*(value for each in heights for value in each.values()), *marked]
    sideways, count = not scales.fit_across(names), len(heights)
    if sideways:
        named = scales.names_down(data.label(plot.x), names, 1, 7 + 9 * count)
    else:
        named = scales.names_across(data.label(plot.x), names)
    length = scales.beside(named) if sideways else 0
    wanted = plot.settings["y_range"]
    numbers = scales.number_axis(label, reach, wanted, across=sideways, length=length, bars=True)

    def at(slot: float, value: float) -> XY:
        return (value, len(names) - slot) if sideways else (slot, value)

    boxes, tops, width = [], dict[str, dict[int, XY]](), 0.7 / count
    for group, (each, own) in enumerate(zip(plot.series, heights, strict=True)):
        lefts = {name: names.index(name) + 0.15 + group * width for name in own}
        boxes += [Box(at(lefts[n], 0), at(lefts[n] + width, v), group) for n, v in own.items() if v]
        for row, name in zip(each.rows, own, strict=False) if plot.live and not counted else ():
            tops.setdefault(each.column, {})[row] = at(lefts[name] + width / 2, own[name])
    dots = [
        plot.dots(
            [own[r] for r in sorted(own)],
            [NO_GROUP] * len(own),
            *((c, "") if sideways else ("", c)),
        )
        for c, own in tops.items()
    ]

    def cell(name: str, group: int) -> str:
        value = heights[group].get(name)
        if value is None:
            return "–"
        return as_given(value) if counted else data.printed(value, plot.series[group].column)

    header = [
        each.name or (label if counted else data.headings[each.column]) for each in plot.series
    ]
    rows = [[name, *(cell(name, group) for group in range(count))] for name in names]
    caption = tell("Frequency table") if counted else tell("The values")
    told = tell("A bar chart of {values}, by {column}.", values=listed(header), column=named.label)
    return Drawn(
        *((numbers, named) if sideways else (named, numbers)),
        told,
        Table(caption, [data.headings[plot.x], *header], rows, [""] * count),
        dots,
        boxes=boxes,
        legend=[
            LegendEntry("box", n, each.name) for n, each in enumerate(plot.series) if each.name
        ],
        sideways=sideways,
    )


def histogram(plot: Plot) -> Drawn:
    """A value on a boundary is in the class above it."""
    values, wanted = plot.series[0].values, plot.settings["x_range"] or ()
    width, start = plot.settings["width"], plot.settings["start"]
    if width is None:
        classes = min(max(2 * math.isqrt(len(values)), 5), 14)
        whole = all(each.is_integer() for each in values)
        width = max(nice_step(max(values) - min(values) or 1, classes), whole)
    if width <= 0:
        raise SettingError("a class needs a width above 0", "Give one such as 10.", "width")

    def class_of(value: float) -> int:
        return math.floor(round(float((value - (start or 0)) / width), 9))

    held = [*map(class_of, plot.reach), *([0] if start is not None else [])]
    held += [class_of(wanted[0]), class_of(wanted[1] - width * 1e-6)] if wanted else []
    if max(held) - min(held) >= _MOST_CLASSES:
        fact = (
            f"this makes {max(held) - min(held) + 1:,} classes, over the limit of {_MOST_CLASSES}"
        )
        raise SettingError(fact, "Give a larger 'width'.", "width")
    counts, classes_ = Counter(map(class_of, values)), range(min(held), max(held) + 1)
    edge = {n: denoised(round((start or 0) + n * width, 12)) for n in (*classes_, classes_.stop)}
    span = edge[classes_.start], edge[classes_.stop]
    finest = scales.number_axis("", values, None, across=True).finest
    x = replace(ruled(plot.measured, span, width, scales.WIDTH, across=True), finest=finest)
    frequencies = [*map(float, counts.values())]
    y = scales.number_axis(
        tell("Frequency"), frequencies, plot.settings["y_range"], across=False, bars=True
    )
    rows = [
        [
            tell("{low} to under {high}", low=as_given(edge[n]), high=as_given(edge[n + 1])),
            str(counts[n]),
        ]
        for n in classes_
    ]
    along = plot.dots([(each, 0) for each in values], [NO_GROUP] * len(values), plot.x, "")
    return Drawn(
        x,
        y,
        tell(
            "A histogram of {column}, in classes of {width}.", column=x.label, width=as_given(width)
        ),
        Table(tell("Frequency table"), [x.label, y.label], rows, [""]),
        [along] if plot.live else [],
        boxes=[Box((edge[n], 0), (edge[n + 1], counts[n])) for n in classes_ if counts[n]],
        sideways=True,
    )
