from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from courses import activities_in, everything_in
from lessonpress.algorithms.chart import ALGORITHM
from lessonpress.algorithms.chart.settings import KINDS, OF_ONE_COLUMN, OF_PAIRS
from lessonpress.kernel.algorithm import execute
from lessonpress.kernel.data import Column, data_of
from lessonpress.kernel.settings import SettingError
from lessonpress.kernel.statistics import MEASURES

COLUMNS = {
    "day": ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
    "sky": ["Sun", "Rain", "Sun", "Sun", "Rain", "Sun", "Fog"],
    "year": ["1801", "1811", "1831", "1841", "1851", "1861", "1871"],
    "n": [1, 2, 3, 4, 5, 6, 7],
    "sold": [10, 12, 12, 15, 19, 20, 45],
}


def drawn(**settings):
    data = data_of([Column(name, values, name) for name, values in COLUMNS.items()])
    return execute(ALGORITHM, data, settings, {}).picture(0)


def lines(picture, role):
    return [ends for each in picture.scene.lines if each.role == role for ends in each.ends]


def test_a_dot_plot_stacks_equal_values_and_marks_its_averages():
    picture = drawn(kind="Dot plot", x="sold", marks=["mean", "median"])
    (dots,) = picture.scene.dots
    assert [x for x, _ in dots.at] == COLUMNS["sold"]
    assert len(set(dots.at)) == 7
    assert [start[0] for start, _ in lines(picture, "mark")] == [19, 15]
    assert picture.scene.description.endswith("from 10 to 45. Mean: 19. Median: 15.")
    assert ["12", "2"] in picture.table.rows


@pytest.mark.parametrize(("outliers", "whisker"), [("false", 45), ("true", 20)])
def test_a_box_plot(outliers, whisker):
    picture = drawn(kind="box", x="sold", outliers=outliers)
    assert [(b.corner[0], b.opposite[0]) for b in picture.scene.boxes] == [(12, 15), (15, 20)]
    assert max(x for ends in lines(picture, "outline") for x, _ in ends) == whisker
    assert picture.table.rows[0][1:6] == ["10", "12", "15", "20", "45"]


def test_a_histogram_puts_a_boundary_in_the_class_above_and_keeps_empty_classes():
    picture = drawn(kind="histogram", x="sold", width=10)
    assert [row[1] for row in picture.table.rows] == ["5", "1", "0", "1"]
    tops = [(b.corner[0], *b.opposite) for b in picture.scene.boxes]
    assert tops == [(10, 20, 5), (20, 30, 1), (40, 50, 1)]


def test_bars_count_rows_and_start_at_zero():
    picture = drawn(kind="bar", x="sky", y_range=[2, 5])
    assert picture.table.rows == [["Sun", "4"], ["Rain", "2"], ["Fog", "1"]]
    assert [box.opposite[1] for box in picture.scene.boxes] == [4, 2, 1]
    assert picture.scene.y.low == 0


def test_a_line_chart_keeps_the_order_of_its_words():
    ends = lines(drawn(kind="line", x="day", y="sold"), "series")
    assert [start[1] for start, _ in ends] == COLUMNS["sold"][:-1]


def test_years_that_are_words_keep_their_scale_and_can_be_marked():
    picture = drawn(kind="line", x="year", y="sold", x_marks={"Act": 1833})
    assert [start[0] for start, _ in lines(picture, "series")][:3] == [1801, 1811, 1831]
    assert [(start[0], end[0]) for start, end in lines(picture, "mark")] == [(1833, 1833)]


def test_the_line_of_best_fit_is_drawn_where_its_legend_says():
    picture = drawn(kind="scatter", x="n", y="sold", marks="best_fit")
    assert picture.scene.legend[0].label == "Line of best fit: y = 4.57x + 0.71"
    ((start, end),) = lines(picture, "mark")
    for x, y in (start, end):
        assert y == pytest.approx(128 / 28 * (x - 4) + 19)


@given(
    st.sampled_from(KINDS),
    st.lists(st.tuples(st.integers(-50, 50), st.integers(-900, 900)), min_size=1, max_size=8),
    st.sampled_from(["", "$", "cm"]),
    st.sampled_from([1, 0.001, 1e6]),
)
def test_any_data_is_refused_or_drawn_inside_its_axes_with_every_statistic(kind, rows, unit, scale):
    x, y = ([value * scale for value in each] for each in zip(*rows, strict=True))
    data = data_of([Column("a", x, "a", unit), Column("b", y, "b", unit)])
    paired = kind in ("line", "scatter")
    settings = {"kind": kind, "x": "a", "marks": ["mean", "mode", *["best_fit"] * paired]}
    settings["statistics"] = ["count", "mode", *MEASURES, *OF_PAIRS * paired]
    with suppress(SettingError):
        run = execute(ALGORITHM, data, settings | ({} if kind in OF_ONE_COLUMN else {"y": "b"}), {})
        frame = ALGORITHM.frame(run, 0)
        assert frame.readouts["count"].value == str(len(rows))
        for at in (at for dots in frame.scene.dots for at in dots.at):
            for value, axis in zip(at, (frame.scene.x, frame.scene.y), strict=True):
                assert -1e-6 <= axis.along(value) <= axis.length + 1e-6


def lesson(course, *content):
    rows = [[1, 731, "Zeb"], [2, 742, "Yan"], [3, 777, "Xi"]]
    data = {"d": {"columns": ["n", "sold", "seller"], "rows": rows}}
    return course.lesson(
        {"title": "T", "data": data, "stages": [{"title": "S", "content": content}]}
    )


def test_blank_axes_tell_students_nothing_of_the_data(course):
    chart = {"chart": "box", "data": "d", "x": "sold", "marks": "mean", "blank": True}
    lesson(course, {"question": "Draw it.", "content": [chart]})
    course.built("--only", "pages,worksheet.pdf,worksheet.docx,answers.pdf")
    assert "Mean: 750" in course.text("answers.pdf", "staff")
    assert "731 731 742 777 777" in course.text("answers.pdf", "staff")
    student = everything_in(course.out / "student/one")
    assert b"Blank axes to draw on" in student
    assert b"Mean: 750" not in student
    assert "777" not in course.text("index.html") + course.text("worksheet.pdf")


def test_a_live_chart_does_not_print_what_students_are_to_draw(course):
    chart = {"chart": "dot", "data": "d", "x": "sold", "marks": "mean"}
    lesson(course, chart | {"live": True}).built("--only", "worksheet.pdf")
    assert "Mean: 750" in course.text("worksheet.pdf")
    lesson(course, chart | {"blank": True}, chart | {"live": True}).built("--only", "worksheet.pdf")
    assert "Mean: 750" not in course.text("worksheet.pdf")


def test_a_live_chart_sends_only_the_columns_that_it_shows(course):
    chart = {"chart": "dot", "data": "d", "x": "sold", "live": True, "paper": False}
    chart["marks"] = {"Target": "700 + 60"}
    lesson(course, "Look.", chart).built("--only", "pages,worksheet.pdf")
    (sent,) = activities_in(course.out / "student/one/index.html")
    assert sent["playback"]["recipe"]["data"]["rows"] == [[731], [742], [777]]
    assert "Target: 760" in str(sent)
    assert "Zeb" not in str(sent)
    assert "sold" not in course.text("worksheet.pdf")


def test_each_fault_is_reported_at_its_line(course):
    course.assert_marked_errors("""
        title: T
        data:
          d: {columns: [who, a, b], units: {a: m, b: s}, rows: [[Al, 1, 2], [Al, 3, 4]]}
        stages:
          - title: S
            content:
              - {chart: pie, data: d}  # error: unknown chart 'pie'
              - {chart: dot, data: d}  # error: needs 'x'
              - {chart: dot, data: d, x: who}  # error: holds words
              - {chart: dot, data: d, x: [a, b]}  # error: different units
              - {chart: bar, data: d, x: who, y: a}  # error: no one height
              - {chart: box, data: d, x: a, marks: best_fit}  # error: has no best_fit
              - {chart: histogram, data: d, x: a, width: 0.001}  # error: over the limit
              - {chart: dot, data: d, x: a, live: true, marks: {Top: max(d.a)}}  # error: stay still
    """)
