from hypothesis import given
from hypothesis import strategies as st
from matplotlib.path import Path

from lessonpress.kernel.axes import Axis
from lessonpress.kernel.regions import group_regions, level_regions, middles

X, Y = Axis("x", -2, 8, 1, 200, ()), Axis("y", 0, 2, 0.5, 100, ())
GRIDS = st.lists(st.lists(st.integers(-1, 2), min_size=5, max_size=5), min_size=4, max_size=4)


def area(region):
    """The shoelace formula, by which a clockwise hole counts as negative."""
    sides = [side for loop in region.loops for side in zip(loop, [*loop[1:], loop[0]], strict=True)]
    return sum(a * d - c * b for (a, b), (c, d) in sides) / 2


def covers(region, place):
    return sum(Path([*loop, loop[0]]).contains_point(place) for loop in region.loops) % 2 == 1


@given(GRIDS)
def test_each_cell_lies_in_its_own_groups_region_and_no_other(cells):
    regions = group_regions(cells, X, Y)
    for row, up in zip(cells, middles(Y, 4), strict=True):
        for cell, across in zip(row, middles(X, 5), strict=True):
            found = [each.group for each in regions if covers(each, (across, up))]
            assert found == ([cell] if cell >= 0 else [])
    assert sum(map(area, regions)) == sum(cell >= 0 for row in cells for cell in row)


def test_higher_levels_lie_on_lower_ones_with_only_their_corners_kept():
    low, high = level_regions([[0, 0, 0, 0, -1], [0, 1, 1, 0, -1]], X, Y, [0.2, 0.6, 1])
    assert (low.shade, sorted(low.loops[0])) == (0.2, [(-2, 0), (-2, 2), (6, 0), (6, 2)])
    assert (high.shade, sorted(high.loops[0])) == (0.6, [(0, 1), (0, 2), (4, 1), (4, 2)])
