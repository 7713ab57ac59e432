"""Draws a scene with matplotlib.

The scene has already chosen its axes and ticks, so they are drawn as plain lines and text, in
points. An Axes object would choose them again, and take three times as long.
"""

import io
import warnings
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import matplotlib
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch, Rectangle
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Affine2D

from lessonpress.figures.tidy import tidy
from lessonpress.kernel.axes import LETTER, LINE, XY, Axis
from lessonpress.kernel.labels import with_labels_placed
from lessonpress.kernel.scene import NO_GROUP, Dots, LegendEntry, Scene
from lessonpress.sources import digest
from lessonpress.theme import tokens

_TYPE, _DASH = 9.5, 14


def draw(scene: Scene) -> str:
    svg = io.StringIO()
    settings: Any = {"svg.fonttype": "none", "svg.hashsalt": digest(repr(scene).encode())}
    with matplotlib.rc_context(matplotlib.rcParamsDefault | settings), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # The text is set later, in other fonts.
        _Drawing(with_labels_placed(scene)).figure.savefig(
            svg, format="svg", metadata={"Date": None}
        )
    return tidy(svg.getvalue())


class _Drawing:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.colours = scene, tokens()["colours"]
        x, y = scene.x, scene.y
        self.left = y.margin
        longest = max((LETTER * len(each.label) + 24 for each in scene.legend), default=0)
        self.width = max(self.left + max(x.length + 16, longest), 190)
        self.below = LINE * max((name.count("\n") for _, name in x.ticks), default=0)
        legend = self.wrapped(scene.legend)
        self.bottom = 31 + self.below + 15 * len(legend)
        self.figure = Figure(
            (self.width / 72, (self.bottom + y.length + 12) / 72), 72, frameon=False
        )
        self.transform = Affine2D().scale(1 / 72) + self.figure.dpi_scale_trans
        self.grid(x, y)
        for box in scene.boxes or ():
            self.box(self.at(box.corner), self.at(box.opposite), box.group, box.label)
        for lines in scene.lines:
            for group in set(lines.groups):
                ends = [e for e, g in zip(lines.ends, lines.groups, strict=True) if g == group]
                segments = [(self.at(start), self.at(end)) for start, end in ends]
                self.lines(lines.role, group, segments)
        for dots in scene.dots:
            self.dots(dots)
        for row, entries in enumerate(reversed(legend)):
            for left, entry in entries:
                self.key(entry, left, 9 + 15 * row)

    def key(self, entry: LegendEntry, left: float, up: float) -> None:
        if entry.role == "mark":
            self.lines("mark", entry.group, [((left - 4, up), (left + _DASH + 4, up))])
        elif entry.role == "box":
            self.box((left - 4, up - 4), (left + 4, up + 4), entry.group)
        else:
            self.marks(entry.role, entry.group, [(left, up)], small=entry.role != "point")
        self.text(left + 8 + _DASH * (entry.role == "mark"), up - 3, entry.label, "left")

    def lines(self, role: str, group: int, ends: Sequence[tuple[XY, XY]]) -> None:
        """Marks differ by their dashes, so that they survive a photocopier."""
        if role == "mark":
            dashes = tokens()["dashes"][group % len(tokens()["dashes"])]
            self.segments(ends, self.colours["ink"], 1.3, (0, [each / 1.3 for each in dashes]))
        else:
            style = {"spoke": (0.6, "-", 0.6), "trail": (1.3, (0, (2, 1.5)), 1)}.get(role, (1, "-"))
            self.segments(ends, self.colour(group), *style)

    def box(self, corner: XY, opposite: XY, group: int, label: str = "") -> None:
        """The fill is mixed with white, and not see-through, so that no grid line crosses it."""
        fills = tokens()["fills"]
        share = 0 if group == NO_GROUP else fills[group % len(fills)]
        fill = [1 - share * (1 - each) for each in to_rgb(self.colour(group))]
        width, height = opposite[0] - corner[0], opposite[1] - corner[1]
        patch = Rectangle(corner, width, height, edgecolor=self.colours["ink"], linewidth=0.9)
        patch.set(facecolor=fill, transform=self.transform)
        self.figure.add_artist(patch)
        self.text(corner[0] + width / 2, corner[1] + height / 2 - 3.2, label, "center")

    def at(self, place: XY) -> XY:
        return self.left + self.scene.x.along(place[0]), self.bottom + self.scene.y.along(place[1])

    def colour(self, group: int) -> str:
        palette = tokens()["groups"]
        return str(self.colours["ink"] if group == NO_GROUP else palette[group % len(palette)])

    def wrapped(self, legend: Sequence[LegendEntry]) -> list[list[tuple[float, LegendEntry]]]:
        rows: list[list[tuple[float, LegendEntry]]] = []
        left = self.width
        for entry in legend:
            length = 20 + LETTER * len(entry.label) + _DASH * (entry.role == "mark")
            if left + length - 12 > self.width:
                rows.append([])
                left = self.left
            rows[-1].append((left, entry))
            left += length
        return rows

    def grid(self, x: Axis, y: Axis) -> None:
        upright = [((value, y.low), (value, y.high)) for value in _grid_lines(x)]
        level = [((x.low, value), (x.high, value)) for value in _grid_lines(y)]
        grid = [(self.at(start), self.at(end)) for start, end in (*upright, *level)]
        self.segments(grid, self.colours["grid"], 0.5)
        left, bottom = (0 if axis.low < 0 < axis.high else axis.low for axis in (x, y))
        axes = [((left, y.low), (left, y.high)), ((x.low, bottom), (x.high, bottom))]
        self.segments([(self.at(a), self.at(b)) for a, b in axes], self.colours["muted"], 0.9)
        for value, name in x.ticks:
            for n, line in enumerate(name.split("\n")):
                self.text(self.at((value, y.low))[0], self.bottom - 12 - LINE * n, line, "center")
        for value, name in y.ticks:
            top = self.at((x.low, value))[1] - 3 + LINE / 2 * name.count("\n")
            for n, line in enumerate(name.split("\n")):
                self.text(self.left - 5, top - LINE * n, line, "right")
        self.text(self.left + x.length / 2, self.bottom - 26 - self.below, x.label, "center")
        self.text(10, self.bottom + y.length / 2, y.label, "center", rotation=90)

    def dots(self, dots: Dots) -> None:
        places = [self.at(place) for place in dots.at]
        by_group = defaultdict(list)
        for place, group in zip(places, dots.groups, strict=True):
            by_group[group].append(place)
        for group, members in by_group.items():
            self.marks(dots.role, group, members, small=len(places) > 100)
        labels = zip(places, dots.offsets, dots.labels, dots.groups, strict=False)
        for (across, up), offset, label, group in labels:
            if offset:
                style = {"weight": "bold", "color": self.colour(group)}
                align = "left" if offset[0] > 0 else "right"
                at = across + offset[0], up + offset[1] - 3
                self.text(at[0], at[1], label, align, **(style if dots.role == "centre" else {}))

    def marks(self, role: str, group: int, places: Sequence[XY], *, small: bool) -> None:
        """Groups differ by shape as well as colour, so that they survive a photocopier."""
        shapes = tokens()["shapes"]
        corners = shapes[max(group, 0) % len(shapes)]
        size = {"point": 6.5, "centre": 14.0, "ring": 19.0}[role] * (0.62 if small else 1)
        colour = (
            self.colours["muted"] if group == NO_GROUP and role == "point" else self.colour(group)
        )
        line = Line2D(
            *zip(*places, strict=True),
            linestyle="",
            marker=Path([*corners, corners[0]], closed=True) if corners else "o",
            markersize=size * max((abs(each) for corner in corners for each in corner), default=1),
            markerfacecolor=colour if role == "point" else "none",
            markeredgecolor=colour,
            markeredgewidth={"point": 0, "centre": 1.6, "ring": 0.8}[role],
            transform=self.transform,
            zorder=3,
        )
        self.figure.add_artist(line)

    def segments(
        self,
        ends: Iterable[tuple[XY, XY]],
        colour: str,
        width: float,
        style: Any = "-",
        alpha: float = 1,
    ) -> None:
        vertices = [end for pair in ends for end in pair]
        path = Path(vertices, [Path.MOVETO, Path.LINETO] * (len(vertices) // 2))
        patch = PathPatch(path, fill=False, edgecolor=colour, linewidth=width, linestyle=style)
        patch.set(alpha=alpha, transform=self.transform)
        self.figure.add_artist(patch)

    def text(self, across: float, up: float, text: str, align: Any, **style: Any) -> None:
        style = {"color": self.colours["ink"], "size": _TYPE, "transform": self.transform} | style
        label = Text(across, up, " ".join(text.split()), horizontalalignment=align, **style)
        label.set(parse_math=False, rotation_mode="anchor", zorder=4, visible=bool(text))
        self.figure.add_artist(label)


def _grid_lines(axis: Axis) -> list[float]:
    squares = round((axis.high - axis.low) / axis.step)
    return [axis.low + axis.step * line for line in range(squares + 1)]
