"""Areas of a picture, traced from a grid of cells."""

from collections import defaultdict
from collections.abc import Sequence

from lessonpress.kernel.axes import XY, Axis
from lessonpress.kernel.scene import Region

Cells = Sequence[Sequence[int]]
"""Rows from the bottom up, which together cover both axes. A negative cell is left empty."""
_Corner = tuple[int, int]


def middles(axis: Axis, count: int) -> list[float]:
    """Where to sample each of so many cells along an axis."""
    return [axis.low + (axis.high - axis.low) * (n + 0.5) / count for n in range(count)]


def group_regions(cells: Cells, x: Axis, y: Axis) -> list[Region]:
    """Each cell holds a group."""
    groups = sorted({cell for row in cells for cell in row if cell >= 0})
    return [
        Region(_loops([[cell == group for cell in row] for row in cells], x, y), group)
        for group in groups
    ]


def level_regions(
    cells: Cells, x: Axis, y: Axis, shades: Sequence[float], group: int = 0
) -> list[Region]:
    """Each cell holds an index into `shades`. Higher levels lie on lower ones, as on a map."""
    return [
        Region(loops, group, shade)
        for level, shade in enumerate(shades)
        if (loops := _loops([[cell >= level for cell in row] for row in cells], x, y))
    ]


def _loops(inside: Sequence[Sequence[bool]], x: Axis, y: Axis) -> list[list[XY]]:
    filled = {(c, r) for r, row in enumerate(inside) for c, cell in enumerate(row) if cell}
    onward: dict[_Corner, list[_Corner]] = defaultdict(list)
    for c, r in sorted(filled):
        corners = (c, r), (c + 1, r), (c + 1, r + 1), (c, r + 1), (c, r)
        for side, beside in enumerate(((c, r - 1), (c + 1, r), (c, r + 1), (c - 1, r))):
            if beside not in filled:
                onward[corners[side]].append(corners[side + 1])
    loops = []
    for start, ends in onward.items():
        while ends:
            loop = [start]
            while (corner := onward[loop[-1]].pop()) != start:
                loop.append(corner)
            across, up = len(inside[0]), len(inside)
            loops.append([(_at(x, c / across), _at(y, r / up)) for c, r in _turns(loop)])
    return loops


def _turns(loop: list[_Corner]) -> list[_Corner]:
    around = zip([loop[-1], *loop], loop, [*loop[1:], loop[0]], strict=False)
    return [at for (a, b), at, (c, d) in around if a != c and b != d]


def _at(axis: Axis, share: float) -> float:
    """To a thousandth of a square, since every page carries its first steps."""
    return float(
        f"{axis.low + round((axis.high - axis.low) * share / axis.step, 3) * axis.step:.12g}"
    )
