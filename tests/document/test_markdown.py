import pytest

from courses import Page


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("It costs $5 and $10, or $3-$4.", "It costs $5 and $10, or $3-$4."),
        ("2*3*4 and ____ or ____", "2*3*4 and ____ or ____"),
        ("Price ($) and cost ($)", "Price ($) and cost ($)"),
        (r"$\val{0 - 3}^2 - \val{0 - 2} = \val{0 - 1}$", "(−3)2−(−2)=−1"),
        ("At {{ plain.start.A }}.", "At (1, 2)."),
        ("> 5", "> 5"),
        ("2024.", "2024."),
        (r"\{\{ plain.inertia }} `{{ x }}`", "{{ plain.inertia }} {{ x }}"),
        ("**{{ plain.inertia }}**", "8.67"),
        (r"$\frac{{a}}{b}$ and $50% + \val{plain.inertia}$", "ab and 50%+8.67"),
    ],
)
def test_prose_means_what_a_teacher_meant(course, typed, shown):
    assert f"Stage {shown} Version" in course.content(typed).built("--only", "pages").text(
        "index.html"
    )


def test_maths_is_mathml_with_a_spoken_form(course):
    course.content(r"$d^2 = \frac{a + 1}{b}$").built("--only", "pages")
    tags = Page(course.out / "student/one/index.html").tags
    assert {"msup", "mfrac"} <= {tag for tag, _ in tags}
    assert dict(tags)["math"]["alttext"] == "d squared = (a + 1) over b"


def test_a_table_may_start_an_item_of_a_list(course):
    course.content("- | a | b |\n  |---|---|\n  | 1 | 2 |\n").built("--only", "pages")
    assert "Stage a b 1 2 Version" in course.text("index.html")
