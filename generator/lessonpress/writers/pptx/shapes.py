"""What is drawn on a slide, each thing in its box."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from lessonpress.document.blocks import Figure
from lessonpress.writers.office import Pixels
from lessonpress.writers.pptx.flow import Strip, height_taken
from lessonpress.writers.pptx.layouts import Box, Layout, Placeholder
from lessonpress.writers.pptx.measure import height_of, wrapped
from lessonpress.writers.pptx.pieces import Text
from lessonpress.writers.pptx.runs import Run, Runs, as_text, cut, runs_of, text_of
from lessonpress.writers.pptx.tables import Grid


@dataclass(frozen=True)
class TextShape:
    box: Box
    texts: Sequence[Text]
    placeholder: Placeholder | None = None

    @property
    def runs(self) -> Runs:
        return [run for text in self.texts for run in text.runs]


@dataclass(frozen=True)
class TableShape:
    box: Box
    grid: Grid

    @property
    def runs(self) -> Runs:
        rows = filter(None, [self.grid.header, *self.grid.rows])
        return [run for row in rows for cell in row.cells for run in cell]

    @property
    def description(self) -> str:
        return ", ".join(map(text_of, (self.grid.header or self.grid.rows[0]).cells))


@dataclass(frozen=True)
class PictureShape:
    box: Box
    pixels: Pixels
    placeholder: Placeholder | None = None
    runs: Runs = ()
    name: str = "Picture"


Shape = TextShape | TableShape | PictureShape


def stacked(strips: Sequence[Strip], area: Placeholder) -> Iterator[Shape]:
    """The first text fills the placeholder, and text that comes last has the room that is left."""
    top, above, free = area.box.top, None, True
    for _, grouped in groupby(strips, lambda strip: strip.shape):
        own = [*grouped]
        top += own[0].gap_after(above)
        height = height_taken(own)
        box, first, above = replace(area.box, top=top, height=height), own[0].of, own[-1]
        if isinstance(first, Grid):
            rows = first.rows[own[0].start : own[-1].end]
            yield TableShape(replace(box, width=sum(first.widths)), replace(first, rows=rows))
        else:
            if above is strips[-1] and not first.panel:
                box = replace(box, height=area.box.top + area.box.height - top)
            yield TextShape(box, _numbered(_rejoined(own)), area if free else None)
            free = False
        top += height


def pictured(figure: Figure, pixels: Pixels, tallest: float, layout: Layout) -> list[Shape]:
    """It is scaled as if it were `tallest` high."""
    area, label, caption = layout["Picture"], layout["Caption"], runs_of(figure.caption)
    below = height_of(caption, label.size, label.box.width) if caption else 0
    room = replace(area.box, height=area.box.height + label.box.height - below)
    box = room.holding(pixels.width, tallest)
    box = replace(box, height=box.height * pixels.height / tallest)
    under = replace(label.box, top=box.top + box.height, height=below)
    captions = [TextShape(under, [Text(caption, label.size)], label)] if caption else []
    return [PictureShape(box, pixels, area), *captions]


def paired(left: Pixels, right: Pixels, tallest: float, layout: Layout) -> list[Shape]:
    """They share one scale, and the caption's room."""
    area = layout["Picture"]
    room = replace(area.box, height=area.box.height + layout["Caption"].box.height)
    height = max(tallest, right.height)
    scale = min(room.width / 2 / max(left.width, right.width), room.height / height)
    middle = room.left + room.width / 2
    first = Box(middle - left.width * scale, room.top, left.width * scale, left.height * scale)
    second = Box(middle, room.top, right.width * scale, right.height * scale)
    return [PictureShape(first, left, area), PictureShape(second, right)]


def fitted(runs: Runs, area: Placeholder) -> TextShape:
    """In smaller type if need be, and in the last resort cut short."""
    runs = as_text(shortened(runs, area))
    sizes = range(area.size, _smallest(area), -1)
    fitting = (size for size in sizes if _fits(runs, size, area))
    return TextShape(area.box, [Text(runs, next(fitting, _smallest(area)))], area)


def shortened(runs: Runs, area: Placeholder, spare: str = "") -> Runs:
    """The same runs if they fit in the smallest type, with room left for `spare`."""
    size = _smallest(area)
    if _fits([*runs, Run(spare)], size, area):
        return runs
    rows = wrapped(_as_set(runs, area), size, area.box.width)
    end = rows[: int(area.box.height // rows[0].height) or 1][-1].end
    while end and not _fits([*cut(runs, 0, end), Run(f"…{spare}")], size, area):
        end -= 1
    return [*cut(runs, 0, end), Run("…")]


def _smallest(area: Placeholder) -> int:
    return min(area.size * 7 // 8, 18)


def _fits(runs: Runs, size: int, area: Placeholder) -> bool:
    return height_of(_as_set(runs, area), size, area.box.width) <= area.box.height


def _as_set(runs: Runs, area: Placeholder) -> Runs:
    return [replace(run, bold=run.bold or area.bold, equation=None) for run in runs]


def _rejoined(strips: Sequence[Strip]) -> Iterator[Text]:
    for _, grouped in groupby(strips, lambda strip: id(strip.of)):
        own = [*grouped]
        text = own[0].of
        assert isinstance(text, Text)
        text = replace(text, runs=cut(text.runs, own[0].start, own[-1].end))
        yield replace(text, bullet="", number=0) if own[0].start else text


def _numbered(texts: Iterator[Text]) -> list[Text]:
    """PowerPoint counts on through items that name the same first number."""
    made: list[Text] = []
    counts: dict[int, tuple[int, int]] = {}
    for text in texts:
        first, expected = counts.get(text.level, (0, 0))
        counts = {level: count for level, count in counts.items() if level < text.level}
        if text.number:
            first = first if text.number == expected else text.number
            counts[text.level] = first, text.number + 1
        made.append(replace(text, number=first) if text.number else text)
    return made
