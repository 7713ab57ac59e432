"""A picture, described so that matplotlib and the stepper can both draw it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from lessonpress.kernel.axes import XY, Axis

NO_GROUP = -1


@dataclass(frozen=True)
class Dots:
    role: Literal["point", "centre", "ring"]
    at: Sequence[XY]
    groups: Sequence[int]
    labels: Sequence[str] = ()
    control: str = ""
    """The stepper's control that dragging one of these dots changes."""
    moved: bool = False
    """Whether the algorithm has moved the dots from where that control put them."""
    offsets: Sequence[XY | None] = ()
    """Where each label lies from its dot, in points. `with_labels_placed` fills these in."""
    fields: Sequence[int] | None = None
    """Which of its row's fields a drag changes, across and up, if not the first two. -1 is none."""


@dataclass(frozen=True)
class Lines:
    role: Literal["spoke", "trail", "series", "bold", "mark", "outline"]
    ends: Sequence[tuple[XY, XY]]
    groups: Sequence[int]


@dataclass(frozen=True)
class Box:
    """Groups differ in how darkly they are filled."""

    corner: XY
    opposite: XY
    group: int = 0
    label: str = ""
    """It may have several lines."""


@dataclass(frozen=True)
class Region:
    """An area under the grid. `regions.py` makes them."""

    loops: Sequence[Sequence[XY]]
    """Anticlockwise around the area, and clockwise around its holes."""
    group: int
    shade: float | None = None
    """From 0 for white to 1 for its full colour. Without one it is pale, and has an edge."""


@dataclass(frozen=True)
class Note:
    """Text, level with its place. It may have several lines."""

    at: XY
    text: str
    anchor: Literal["start", "middle", "end"] = "middle"
    bold: bool | None = None
    upright: bool | None = None
    """It reads up the page."""


@dataclass(frozen=True)
class LegendEntry:
    role: Literal["point", "centre", "ring", "box", "region", "mark", "series", "bold", "trail"]
    group: int
    label: str

    @property
    def is_line(self) -> bool:
        return self.role in ("mark", "series", "bold", "trail")


@dataclass(frozen=True)
class Scene:
    x: Axis
    y: Axis
    description: str
    dots: Sequence[Dots] = ()
    lines: Sequence[Lines] = ()
    legend: Sequence[LegendEntry] = ()
    boxes: Sequence[Box] | None = None
    regions: Sequence[Region] | None = None
    notes: Sequence[Note] | None = None
    bare: bool | None = None
    """A diagram: its axes only place things, and are not drawn."""

    def ringed(self, at: Sequence[XY]) -> "Scene":
        return replace(self, dots=(*self.dots, Dots("ring", at, [NO_GROUP] * len(at))))

    def within(self, width: float, height: float) -> "Scene":
        """Laid out again, with its grid in the same shape, to fit that many points on paper."""
        if self.bare:  # Its text keeps its size, so it is only ever made narrower.
            return replace(self, x=replace(self.x, length=min(self.x.length, width - 2)))
        room = width - self.y.margin - 16, height - 60
        factor = min(1, room[0] / self.x.length, room[1] / self.y.length)
        if factor == 1:
            return self
        x, y = self.x.resized(factor, across=True), self.y.resized(factor, across=False)
        return replace(self, x=x, y=y)

    def on_axes(self, x: Axis, y: Axis) -> "Scene":
        """The scene on those axes, if it fits, so that a picture holds still as it is edited."""
        if self.boxes or self.regions or self.bare or x.named or y.named:
            return self
        places = (at for dots in self.dots for at in dots.at)
        corners = (self.x.low, self.y.low), (self.x.high, self.y.high)
        fits = any(
            all(x.low <= across <= x.high and y.low <= up <= y.high for across, up in each)
            for each in (corners, places)
        )
        return replace(self, x=x, y=y) if fits else self


def diagram(width: float, height: float, description: str) -> Scene:
    """An empty bare scene, whose places are points on paper from its lower left corner.

    Text is `LETTER` wide and `LINE` high. A width up to 238 fits a phone, and large print.
    """
    x, y = (Axis("", 0, length, length, length, ()) for length in (width, height))
    return Scene(x, y, description, bare=True)


def flat(position: Sequence[float]) -> XY:
    """A picture shows the first two columns. One column lies along a number line."""
    across, up = (*position, 0.0)[:2]
    return float(f"{across:.12g}"), float(f"{up:.12g}")
