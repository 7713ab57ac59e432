from dataclasses import replace

from lessonpress.kernel.data import Data
from lessonpress.kernel.labels import with_labels_placed
from lessonpress.kernel.scatter import scatter
from lessonpress.kernel.scene import Dots, Lines, diagram

WORDS = {"point": "point", "points": "points", "Point": "Point", "Points": "Points"}


def test_labels_in_a_crowd_take_different_corners_and_then_give_way():
    data = Data(["x", "y"], ["x", "y"], [[5, 5]] * 6 + [[9, 9]])
    (dots,) = with_labels_placed(scatter(data, WORDS).scene).dots
    assert len(set(dots.offsets[:4]) - {None}) == 4
    assert dots.offsets[4:] == [None, None, dots.offsets[0]]


def test_a_centres_letter_keeps_off_a_border():
    centre, border = (
        Dots("centre", [(50, 50)], [0], ["A"]),
        Lines("bold", [((0, 59), (99, 59))], [0]),
    )
    scene = replace(diagram(100, 100, ""), dots=[centre], lines=[border])
    assert with_labels_placed(scene).dots[0].offsets[0][1] < 0


def test_a_points_label_keeps_off_a_route_but_is_never_lost_to_one():
    place = Dots("point", [(50, 50)], [0], ["Figs"])
    slants = [((50, 50), (50 + 40 * x, 50 + 20 * y)) for x in (1, -1) for y in (-1, 1)]

    def offset(ends):
        scene = replace(diagram(100, 100, ""), dots=[place], lines=[Lines("trail", ends, [0] * 4)])
        return with_labels_placed(scene).dots[0].offsets[0]

    assert offset([])[1] < 0 < offset(slants[:1])[1]
    assert offset(slants) == offset([])


def test_a_large_data_set_is_drawn_as_a_sample_on_axes_that_hold_it_all():
    picture = scatter(Data(["x", "y"], ["x", "y"], [[0, 0], [90, 1]] * 2000), WORDS)
    assert len(picture.scene.dots[0].at) == 2000
    assert picture.scene.x.high > 90
    assert 900 < picture.scene.dots[0].at.count((90, 1)) < 1100, "alternate rows hid a cluster"
    assert "1 in 2 is drawn" in picture.caption
