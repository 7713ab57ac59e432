from hypothesis import given
from hypothesis import strategies as st

from lessonpress.kernel.axes import axes_around

coordinate = st.integers(-(10**9), 10**9).flatmap(
    lambda n: st.sampled_from([n / 10**6, n / 1000, float(n), float(n % 20)])
)


@given(st.lists(st.tuples(coordinate, coordinate), min_size=1, max_size=6))
def test_axes_hold_every_place_on_a_countable_grid(places):
    for axis, values in zip(
        axes_around(["x", "y"], places), zip(*places, strict=True), strict=True
    ):
        assert axis.low <= min(values) <= max(values) < axis.high
        assert 1 <= round((axis.high - axis.low) / axis.step) <= 30
        assert all(axis.low <= at <= axis.high for at, _ in axis.ticks)


def test_small_whole_numbers_get_unit_squares_from_the_origin():
    x, y = axes_around(["x", "y"], [(1, 2), (9, 7)])
    assert (x.low, x.high, x.step, y.low, y.high, y.step) == (0, 10, 1, 0, 8, 1)
