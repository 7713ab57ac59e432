"""Shares pieces out among slides. They are sliced into strips, and cut where it hurts least."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from lessonpress.document.blocks import Figure, Image, Table
from lessonpress.writers.pptx.layouts import (
    ABOVE,
    BANNER,
    BESIDE,
    BODY,
    CONTENT,
    INDENT,
    PADDING,
    PICTURE_ONLY,
    TITLE_ONLY,
    Box,
    Layout,
)
from lessonpress.writers.pptx.measure import wrapped
from lessonpress.writers.pptx.pieces import Piece, Sizes, Text
from lessonpress.writers.pptx.tables import Grid, grids_of

_BETWEEN_SHAPES = 14
# What a break costs in each place, as a share of a slide that is better left empty.
_IN_LONG_TABLE, _IN_PANEL, _IN_LIST = 0.1, 0.35, 0.45
_IN_PARAGRAPH, _IN_TABLE, _STRANDING = 0.7, 0.8, 2.5


@dataclass(frozen=True)
class Strip:
    """A line of a paragraph, or a row of a table. `start` and `end` index its text or rows."""

    of: Text | Grid
    start: int
    end: int
    height: float
    cost: float
    """Of starting a slide with it."""

    @property
    def shape(self) -> object:
        """Neighbours with the same one share a text box or a table."""
        return self.of.panel if isinstance(self.of, Text) else id(self.of)

    @property
    def frame(self) -> float:
        """The height that its shape needs besides strips."""
        if isinstance(self.of, Grid):
            return self.of.header.height if self.of.header else 0
        return 2 * PADDING if self.of.panel else 0

    @property
    def blank(self) -> bool:
        return isinstance(self.of, Text) and self.of.code and self.of.runs[0].text.isspace()

    def gap_after(self, above: "Strip | None") -> float:
        if above is None:
            return 0
        if above.shape == self.shape:
            return self.of.gap if isinstance(self.of, Text) and not self.start else 0
        return _BETWEEN_SHAPES

    def room_after(self, above: "Strip | None") -> float:
        opens = above is None or above.shape != self.shape
        return self.gap_after(above) + self.frame * opens + self.height


@dataclass(frozen=True)
class Page:
    layout: Layout
    strips: Sequence[Strip]
    figure: Figure | None = None
    second: Figure | None = None


def pages_of(pieces: Sequence[Piece], sizes: Sizes) -> Iterator[Page]:
    """Two figures without captions go side by side, under the words that lead to them."""
    match pieces:
        case [*words, Figure() as left, Figure() as right] if not (
            left.caption or right.caption
        ) and all(isinstance(each, Text) for each in words):
            for strips in [*_broken(words, sizes, BANNER.box)] or [[]]:
                yield Page(ABOVE, strips, left, right)
        case _:
            yield from _with_a_figure_each(pieces, sizes)


def _with_a_figure_each(pieces: Sequence[Piece], sizes: Sizes) -> Iterator[Page]:
    """A figure takes what comes just before it, and then what follows, while there is room."""
    marks = [index for index, piece in enumerate(pieces) if isinstance(piece, Figure)]
    done = 0
    for mark, following in pairwise([*marks, len(pieces)]):
        figure, before, after = pieces[mark], pieces[done:mark], pieces[mark + 1 : following]
        assert isinstance(figure, Figure)
        layout, done = ABOVE if _is_wide(figure) else BESIDE, mark + 1
        area = layout["Content"].box
        if all(isinstance(piece, Text) and not piece.code for piece in before):
            halves = [*_broken(before, sizes, area)]
            if len(halves) == 2:  # Both show the figure that they speak of.
                yield from (Page(layout, half, figure) for half in halves)
                continue
        beside = _most((before[start:] for start in reversed(_joints(before))), sizes, area)
        yield from _without_figures(before[: len(before) - len(beside)], sizes)
        if layout is BESIDE:
            leads_on = following < len(pieces) and after and isinstance(after[-1], Text)
            ends = _joints(after)[: -1 if leads_on else None]
            more = _most(([*beside, *after[:end]] for end in ends), sizes, area)
            done += len(more) - len(beside)
            table = after[: ends[1]] if figure.table and figure.print_table and ends[1:] else []
            if table and len(more) == len(beside) and _fit(table, sizes, area):
                yield Page(layout, _strips(beside, sizes, area.width), figure)
                more, done = table, done + len(table)
            beside = more
        yield Page(layout if beside else PICTURE_ONLY, _strips(beside, sizes, area.width), figure)
    yield from _without_figures(pieces[done:], sizes)


def awkwardness(page: Page) -> float:
    """One for being a slide, and more if it starts in the middle of something or is cramped."""
    cramped = any(isinstance(strip.of, Grid) and strip.of.cramped for strip in page.strips)
    return 1 + 2 * sum(strip.cost for strip in page.strips[:1]) + 2 * cramped


def _without_figures(pieces: Sequence[Piece], sizes: Sizes) -> Iterator[Page]:
    for strips in _broken(pieces, sizes, BODY.box):
        has_text = any(isinstance(strip.of, Text) for strip in strips)
        yield Page(CONTENT if has_text else TITLE_ONLY, strips)


def _is_wide(figure: Figure) -> bool:
    """A scene goes by its axes and not its legend, so that all the steps of a run agree."""
    shown = figure.picture
    if isinstance(shown, Image):
        return shown.width > 2 * shown.height
    return shown.x.length > 2 * (shown.y.length + 35)


def _joints(pieces: Sequence[Piece]) -> list[int]:
    """Where they can be parted without harm, and both ends."""
    inner = (i for i, pair in enumerate(pairwise(pieces), 1) if not _cost_between(*pair))
    return [0, *inner, len(pieces)]


def _cost_between(above: Piece | None, below: Piece) -> float:
    if isinstance(above, Text) and above.introduces:
        return _STRANDING
    if isinstance(above, Text) and isinstance(below, Text):
        if below.attached:
            return _IN_PARAGRAPH if below.code else _IN_LIST
        return _IN_PANEL if below.panel and below.panel is above.panel else 0
    return 0


def _most(growing: Iterator[Sequence[Piece]], sizes: Sizes, area: Box) -> Sequence[Piece]:
    return max(takewhile(lambda pieces: _fit(pieces, sizes, area), growing), key=len)


def _fit(pieces: Sequence[Piece], sizes: Sizes, area: Box) -> bool:
    """Whole, with no table cramped and no line of code folded."""
    if any(isinstance(p, Table) and len(p.rows) * sizes.table > area.height for p in pieces):
        return False
    strips = _strips(pieces, sizes, area.width)
    spoilt = (s.of.cramped if isinstance(s.of, Grid) else s.of.code and s.start for s in strips)
    return not any(spoilt) and height_taken(strips) <= area.height


def height_taken(strips: Sequence[Strip]) -> float:
    return sum(map(Strip.room_after, strips, [None, *strips]))


def _strips(pieces: Sequence[Piece], sizes: Sizes, width: float) -> list[Strip]:
    strips: list[Strip] = []
    for above, piece in zip([None, *pieces], pieces, strict=False):
        cost = _cost_between(above, piece)
        if isinstance(piece, Text):
            room = width - piece.level * INDENT - (2 * PADDING if piece.panel else 0)
            rows = wrapped(piece.runs, piece.size, room)
            strips += _sliced(piece, rows, cost, _IN_PARAGRAPH)
        elif isinstance(piece, Table):
            for grid in grids_of(piece, sizes.table, width):
                spans = [(index, index + 1, row.height) for index, row in enumerate(grid.rows)]
                long = sum(row.height for row in grid.rows) > BODY.box.height * 0.9
                strips += _sliced(grid, spans, cost, _IN_LONG_TABLE if long else _IN_TABLE)
                cost = 0
    return strips


def _sliced(
    whole: Text | Grid, spans: Sequence[tuple[int, int, float]], first: float, inner: float
) -> Iterator[Strip]:
    for index, span in enumerate(spans):
        lonely = index in (1, len(spans) - 2, len(spans) - 1)
        yield Strip(whole, *span, inner + 0.5 * lonely if index else first)


def _broken(pieces: Sequence[Piece], sizes: Sizes, area: Box) -> Iterator[Sequence[Strip]]:
    strips, start, room = _strips(pieces, sizes, area.width), 0, area.height
    while start < len(strips):
        used, breaks = strips[start].room_after(None), []
        for index in range(start + 1, len(strips)):
            breaks.append((strips[index].cost + 1 - used / room, index))
            used += strips[index].room_after(strips[index - 1])
            if used > room:
                end = min(breaks)[1]
                break
        else:
            end = len(strips)
        inked = [index for index in range(start, end) if not strips[index].blank]
        if inked:
            yield strips[inked[0] : inked[-1] + 1]
        start = end
