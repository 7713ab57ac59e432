"""Lays a scene out on a canvas."""

from collections import defaultdict
from collections.abc import Sequence

from lessonpress.figures.canvas import Canvas
from lessonpress.kernel.axes import LETTER, LINE, XY, Axis
from lessonpress.kernel.labels import with_labels_placed
from lessonpress.kernel.scene import NO_GROUP, Dots, LegendEntry, Scene
from lessonpress.theme import tokens

_DASH, _EDGE, _CROWD = 14, 6, 100
_RADIUS = {"point": 3.25, "centre": 7.0, "ring": 9.5}


def draw(scene: Scene) -> str:
    return _Drawing(with_labels_placed(scene)).canvas.svg()


class _Drawing:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.colours = scene, tokens()["colours"]
        x, y = scene.x, scene.y
        self.left = _EDGE if scene.bare else y.margin
        right, top = (_EDGE, _EDGE) if scene.bare else (16, 12)
        longest = max((LETTER * len(each.label) + 24 for each in scene.legend), default=0)
        self.width = max(self.left + max(x.length + right, longest), 0 if scene.bare else 190)
        self.below = LINE * max((name.count("\n") for _, name in x.ticks), default=0)
        legend = self.wrapped(scene.legend)
        self.bottom = (_EDGE if scene.bare else 31 + self.below) + 15 * len(legend)
        self.canvas = Canvas(self.width, self.bottom + y.length + top)
        self.ground()
        for box in scene.boxes or ():
            self.box(self.at(box.corner), self.at(box.opposite), box.group, box.label)
        for lines in scene.lines:
            for group in sorted(set(lines.groups)):
                ends = [e for e, g in zip(lines.ends, lines.groups, strict=True) if g == group]
                self.lines(lines.role, group, [(self.at(a), self.at(b)) for a, b in ends])
        for dots in scene.dots:
            self.dots(dots)
        for dots in scene.dots:
            self.labels(dots)
        for note in scene.notes or ():
            style = {"font_weight": "700"} if note.bold else {}
            self.note(self.at(note.at), note.text, note.anchor, bool(note.upright), style)
        for row, entries in enumerate(reversed(legend)):
            for left, entry in entries:
                self.key(entry, left, 9 + 15 * row)

    def ground(self) -> None:
        for region in self.scene.regions or ():
            loops = [[self.at(place) for place in loop] for loop in region.loops]
            self.region(loops, region.group, region.shade)
        if not self.scene.bare:
            self.grid(self.scene.x, self.scene.y)

    def key(self, entry: LegendEntry, left: float, up: float) -> None:
        square = (left - 4, up - 4), (left + 4, up + 4)
        if entry.is_line:
            self.lines(entry.role, entry.group, [((left - 4, up), (left + _DASH + 4, up))])
        elif entry.role == "box":
            self.box(*square, entry.group)
        elif entry.role == "region":
            self.region([_corners(*square)], entry.group)
        else:
            self.marks(entry.role, entry.group, [(left, up)], small=entry.role != "point")
        self.note((left + 8 + _DASH * entry.is_line, up), entry.label, "start")

    def lines(self, role: str, group: int, ends: Sequence[tuple[XY, XY]]) -> None:
        """Marks differ by their dashes, so that they survive a photocopier."""
        if role == "mark":
            dashes = tokens()["dashes"][group % len(tokens()["dashes"])]
            self.canvas.segments(ends, self.colours["ink"], 1.3, dashes)
        else:
            width = {"spoke": 0.6, "trail": 1.3, "bold": 2.2}.get(role, 1)
            dashes, shade = (2.6, 2) if role == "trail" else None, 0.6 if role == "spoke" else 1
            self.canvas.segments(ends, self.colour(group), width, dashes, shade)

    def region(self, loops: list[list[XY]], group: int, shade: float | None = None) -> None:
        """Groups differ in shade, so that they survive a photocopier."""
        pale = tokens()["shades"][group % len(tokens()["shades"])]
        shade, edge = (pale, 0.8) if shade is None else (shade, 0)
        self.canvas.area(loops, self.colour(group), shade, self.colours["muted"], edge)

    def box(self, corner: XY, opposite: XY, group: int, label: str = "") -> None:
        fills = tokens()["fills"]
        shade = 0 if group == NO_GROUP else fills[group % len(fills)]
        outline = [_corners(corner, opposite)]
        self.canvas.area(outline, self.colour(group), shade, self.colours["ink"], 0.9)
        middle = (corner[0] + opposite[0]) / 2, (corner[1] + opposite[1]) / 2
        self.note(middle, label, style={"fill": "#fff"} if shade > 0.7 else {})

    def at(self, place: XY) -> XY:
        return self.left + self.scene.x.along(place[0]), self.bottom + self.scene.y.along(place[1])

    def colour(self, group: int) -> str:
        palette = tokens()["groups"]
        return str(self.colours["ink"] if group == NO_GROUP else palette[group % len(palette)])

    def wrapped(self, legend: Sequence[LegendEntry]) -> list[list[tuple[float, LegendEntry]]]:
        rows: list[list[tuple[float, LegendEntry]]] = []
        left = self.width
        for entry in legend:
            length = 20 + LETTER * len(entry.label) + _DASH * entry.is_line
            if left + length - 12 > self.width:
                rows.append([])
                left = self.left
            rows[-1].append((left, entry))
            left += length
        return rows

    def grid(self, x: Axis, y: Axis) -> None:
        upright = [((value, y.low), (value, y.high)) for value in _grid_lines(x)]
        level = [((x.low, value), (x.high, value)) for value in _grid_lines(y)]
        left, bottom = (0 if axis.low < 0 < axis.high else axis.low for axis in (x, y))
        axes = [((left, y.low), (left, y.high)), ((x.low, bottom), (x.high, bottom))]
        for ends, colour, width in (([*upright, *level], "grid", 0.5), (axes, "muted", 0.9)):
            placed = [(self.at(start), self.at(end)) for start, end in ends]
            self.canvas.segments(placed, self.colours[colour], width)
        for value, name in x.ticks:
            middle = self.bottom - 9 - LINE / 2 * name.count("\n")
            self.note((self.at((value, y.low))[0], middle), name)
        for value, name in y.ticks:
            self.note((self.left - 5, self.at((x.low, value))[1]), name, "end")
        self.note((self.left + x.length / 2, self.bottom - 23 - self.below), _one_line(x.label))
        self.note((7, self.bottom + y.length / 2), _one_line(y.label), upright=True)

    def dots(self, dots: Dots) -> None:
        by_group = defaultdict(list)
        for place, group in zip(dots.at, dots.groups, strict=True):
            by_group[group].append(self.at(place))
        crowded = any(len(each.at) > _CROWD for each in self.scene.dots)
        for group, members in by_group.items():
            if crowded and dots.role == "centre":  # Or it is lost among points of its own colour.
                self.canvas.markers(members, _shape(group), _RADIUS["centre"], "#fff", 5.4)
            self.marks(dots.role, group, members, small=len(dots.at) > _CROWD)

    def labels(self, dots: Dots) -> None:
        labels = zip(dots.at, dots.offsets, dots.labels, dots.groups, strict=False)
        for place, offset, label, group in labels:
            if offset:
                (across, up), bold = self.at(place), dots.role == "centre"
                style = {"font_weight": "700", "fill": self.colour(group)} if bold else {}
                anchor = "start" if offset[0] > 0 else "end"
                at = across + offset[0], up + offset[1]
                self.note(at, _one_line(label), anchor, style=style)

    def marks(self, role: str, group: int, places: Sequence[XY], *, small: bool) -> None:
        """Groups differ by shape as well as colour, so that they survive a photocopier."""
        radius = _RADIUS[role] * (0.62 if small else 1)
        plain = group == NO_GROUP and role == "point"
        colour = self.colours["muted"] if plain else self.colour(group)
        width = {"point": 0, "centre": 1.6, "ring": 0.8}[role]
        self.canvas.markers(places, _shape(group), radius, colour, width)

    def note(
        self,
        at: XY,
        text: str,
        anchor: str = "middle",
        upright: bool = False,
        style: dict[str, str] | None = None,
    ) -> None:
        """Its lines are centred on the place."""
        lines = text.split("\n")
        for n, line in enumerate(lines):
            down = 3 + LINE * (n - (len(lines) - 1) / 2)
            place = (at[0] + down, at[1]) if upright else (at[0], at[1] - down)
            self.canvas.text(place, line, anchor, upright=upright, **style or {})


def _shape(group: int) -> Sequence[XY]:
    shapes: list[list[XY]] = tokens()["shapes"]
    return shapes[max(group, 0) % len(shapes)]


def _corners(corner: XY, opposite: XY) -> list[XY]:
    return [corner, (opposite[0], corner[1]), opposite, (corner[0], opposite[1])]


def _one_line(text: str) -> str:
    return text.replace("\n", " ")


def _grid_lines(axis: Axis) -> list[float]:
    squares = round((axis.high - axis.low) / axis.step)
    return [axis.low + axis.step * line for line in range(squares + 1)]
