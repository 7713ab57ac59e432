"""The table of counts, as a picture: a row for each word, and a column for the word after it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from lessonpress.algorithms.bigram.moment import Moment, label, quoted
from lessonpress.algorithms.bigram.steps import Step
from lessonpress.algorithms.bigram.tables import counts
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.axes import LETTER, LINE, XY
from lessonpress.kernel.scene import NO_GROUP, Lines, Note, Region, Scene, diagram
from lessonpress.kernel.views import Picture
from lessonpress.kernel.words import listed, tell

MOST_SHOWN = 18
_ROOM, _SMALLEST, _LARGEST, _GAP = 200, 15, 26, 4
_DARKEST = 0.42
"""So that a count can still be read on it."""


@dataclass(frozen=True)
class _Grid:
    rows: Sequence[str]
    columns: Sequence[str]

    @property
    def side(self) -> int:
        return min(max(_ROOM // len(self.columns), _SMALLEST), _LARGEST)

    @property
    def left(self) -> float:
        return _margin(self.rows)

    def at(self, column: float, row: float) -> XY:
        """Rows are counted from the top."""
        return self.left + column * self.side, (len(self.rows) - row) * self.side

    def around(self, column: int, row: int, width: int = 1) -> list[XY]:
        corners = ((0, 1), (width, 1), (width, 0), (0, 0))
        return [self.at(column + across, row + down) for across, down in corners]


def picture(run: Run[Step], index: int) -> Picture:
    table = counts(run, index)
    return Picture(table.caption, scene(Moment(run, index)), table)


def scene(now: Moment) -> Scene:
    grid = _window(now)
    found = {
        (column, row): times
        for row, word in enumerate(grid.rows)
        for column, after in enumerate(grid.columns)
        if (times := now.step.counts[word, after])
    }
    most = max(now.run.steps[-1].counts.values())
    regions = [
        Region([grid.around(*cell) for cell in found if found[cell] == times], 0, shade)
        for times in sorted(set(found.values()))
        if (shade := round(_DARKEST * times / most, 2))
    ]
    numbers = [Note(grid.at(x + 0.5, y + 0.5), str(times)) for (x, y), times in found.items()]
    width, top = grid.at(len(grid.columns), 0)
    return replace(
        diagram(width, top + _margin(grid.columns), _description(now, grid)),
        regions=regions,
        lines=[_ruling(grid), *_marks(now, grid)],
        notes=[*_headings(now, grid), *numbers],
    )


def _window(now: Moment) -> _Grid:
    """Of a large table, the part that this step uses, and then whatever comes first."""
    rows, columns = ([pair[side] for pair in now.pairs] for side in (0, 1))
    if now.step.move == "write":
        row = now.row(rows[0])
        columns += sorted(row, key=lambda word: -row[word])

    def part(wanted: list[str], everything: list[str]) -> list[str]:
        kept = set([*dict.fromkeys(wanted + everything)][:MOST_SHOWN])
        return [word for word in everything if word in kept]

    return _Grid(part(rows, now.rows), part(columns, now.columns))


def _margin(words: Sequence[str]) -> float:
    return LETTER * max(len(label(word)) for word in words) + LINE + 2 * _GAP


def _ruling(grid: _Grid) -> Lines:
    across, down = len(grid.columns), len(grid.rows)
    ends = [(grid.at(x, 0), grid.at(x, down)) for x in range(across + 1)]
    ends += [(grid.at(0, y), grid.at(across, y)) for y in range(down + 1)]
    return Lines("spoke", ends, [NO_GROUP] * len(ends))


def _marks(now: Moment, grid: _Grid) -> list[Lines]:
    """A box round each pair that this step uses, and round the row that it chose from."""
    cells = [
        (grid.columns.index(after), grid.rows.index(word))
        for word, after in dict.fromkeys(now.pairs)
        if word in grid.rows and after in grid.columns
    ]
    boxes = _edges([grid.around(*cell) for cell in cells])
    writing = now.step.move == "write"
    row = _edges([grid.around(0, y, len(grid.columns)) for _, y in cells if writing])
    return [Lines("series", row, [1] * len(row)), Lines("bold", boxes, [1] * len(boxes))]


def _edges(loops: Sequence[list[XY]]) -> list[tuple[XY, XY]]:
    return [edge for loop in loops for edge in pairwise([*loop, loop[0]])]


def _headings(now: Moment, grid: _Grid) -> list[Note]:
    firsts, seconds = ({pair[side] for pair in now.pairs} for side in (0, 1))
    middle, top = grid.at(len(grid.columns) / 2, 0)
    above = tell("Next word")
    if len(grid.columns) < len(now.columns):
        above = tell("Next word ({shown} of {count})", shown=MOST_SHOWN, count=len(now.columns))
    notes = [
        Note((middle, top + _margin(grid.columns) - LINE / 2), above, bold=True),
        Note((LINE / 2, top / 2), tell("This word"), bold=True, upright=True),
    ]
    for y, word in enumerate(grid.rows):
        at = grid.left - _GAP, grid.at(0, y + 0.5)[1]
        notes.append(Note(at, label(word), "end", word in firsts or None))
    for x, word in enumerate(grid.columns):
        at = grid.at(x + 0.5, 0)[0], top + _GAP
        notes.append(Note(at, label(word), "start", word in seconds or None, upright=True))
    return notes


def _description(now: Moment, grid: _Grid) -> str:
    told = tell(
        "A table of counts, with {count} rows for a word and as many columns for the next word.",
        count=len(grid.rows),
    )
    boxed = [
        tell("{word} then {after}", word=quoted(word), after=quoted(after))
        for word, after in dict.fromkeys(now.pairs)
    ]
    return f"{told} {tell('Boxed: {pairs}.', pairs=listed(boxed))}" if boxed else told
