import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from lessonpress.figures.canvas import Canvas

PLACES = st.tuples(*[st.sampled_from([2, 32, 132, 32.5, 132.5, 7.125, 0])] * 2)


def lines_in(svg):
    """Read as the SVG standard says, with y upwards again."""
    lines, x, y = [], 0, 0
    for command, numbers in re.findall(r"([MLHV])([^A-Z]+)", re.search(r' d="([^"]*)', svg)[1]):
        start, values = (x, y), [float(each) for each in numbers.split()]
        x, y = {"H": (*values, y), "V": (x, *values)}.get(command, values)
        lines += [(start[0], 200 - start[1], x, 200 - y)] * (command != "M")
    return lines


@given(st.lists(st.tuples(PLACES, PLACES), min_size=1, max_size=4))
@example([((132, 5), (32, 70))])
def test_shortening_a_path_moves_no_line(ends):
    canvas = Canvas(200, 200)
    canvas.segments(ends, "#000000", 1)
    assert lines_in(canvas.svg()) == [pytest.approx((*a, *b), abs=0.011) for a, b in ends]
