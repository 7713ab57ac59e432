from playwright.sync_api import expect

from courses import follow_guide
from playing import assert_accessible, check, middle, press, question


def drag(page, dot, across, down):
    dot.evaluate("dot => dot.scrollIntoView({ block: 'center' })")
    x, y = middle(dot)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + across, y + down, steps=4)
    page.mouse.up()


def test_typing_or_dragging_the_outlier_moves_the_mean_and_leaves_the_median(visit, bundled_site):
    page = visit(bundled_site / "student/typical-wage/index.html")
    chart = page.locator(".live-data")
    expect(chart.locator(".readout")).to_have_text(["Mean: $1,200", "Median: $820"])
    owner = chart.get_by_label("Kit, Weekly pay")
    owner.fill("7400")
    expect(chart.locator(".readout")).to_have_text(["Mean: $1,400", "Median: $820"])

    drag(page, chart.locator(".handle").last, -120, 10)
    expect(owner).not_to_have_value("7400")
    mean = f"{(8000 + int(owner.input_value())) / 11:,.2f}".removesuffix(".00")
    expect(chart.locator(".readout")).to_have_text([f"Mean: ${mean}", "Median: $820"])
    expect(chart.locator(".picture svg")).to_contain_text(f"Mean: ${mean}")


def test_money_is_marked_with_or_without_its_symbol(visit, bundled_site):
    page = visit(bundled_site / "student/typical-wage/index.html")
    for typed, verdict in (("13200", "That is the total"), ("$1,200", "Correct")):
        question(page, 3).locator("input").fill(typed)
        check(question(page, 3), verdict)


def test_a_near_fraction_and_a_list_in_the_wrong_order_are_not_right(visit, course):
    table = "| Pass | List | Why |\n|---|---|---|\n| One | %s | %s |"
    course.content(
        {
            "question": "P?",
            "kind": "number",
            "answer": "{{ fraction(6/11) }}",
            "self_marking": True,
        },
        {
            "question": "Sort.",
            "kind": "table",
            "content": table % ("", ""),
            "answer": table % ("1, 4, 2", "The largest value moves right each time"),
            "self_marking": True,
        },
    )
    page = visit(course.built("--only", "pages").out / "student/one/index.html")
    question(page, 2).get_by_role("textbox").last.fill("big ones go right")
    for number, typed, verdict in (
        (1, "13/24", "Not yet"),
        (1, "12/22", "Correct"),
        (1, "0.5", "more decimal places"),
        (1, "0.55", "Correct"),
        (2, "1, 2, 4", "Not yet"),
        (2, "1 4 2", "Correct"),
    ):
        question(page, number).get_by_role("textbox").first.fill(typed)
        check(question(page, number), verdict)


def test_the_guides_binary_search_runs_in_the_browser(visit, course):
    follow_guide(course).built("--only", "pages")
    stepper = visit(course.out / "student/halving/index.html").locator(".stepper")
    stepper.get_by_label("Look for").fill("3")
    expect(stepper.locator(".sentence")).to_contain_text("Look for 3.")
    for value in (16, 5, 2):
        press(stepper, "Next")
        expect(stepper.locator(".sentence")).to_contain_text(f"The middle box holds {value}.")
        expect(stepper.locator(".readout").last).to_have_text(f"Value: {value}")
    expect(stepper.locator(".sentence")).to_contain_text("3 is not in the list")


def test_every_kind_of_chart_follows_a_drag(visit, course):
    rows = [["Ash", 1, 10], ["Elm", 2, 40], ["Fir", 3, 20], ["Oak", 4, 70]]
    axes = {"box": {"x": "m"}, "histogram": {"x": "m"}, "scatter": {"x": "n", "y": "m"}}
    axes |= {kind: {"x": "tree", "y": "m"} for kind in ("bar", "line")}
    live = {"data": "d", "live": True, "statistics": "sum"}
    data = {"d": {"columns": ["tree", "n", "m"], "rows": rows}}
    course.content(*({"chart": k, **a, **live} for k, a in axes.items()), data=data, runs={})
    page = visit(course.built("--only", "pages").out / "student/one/index.html")
    expect(page.locator(".live-data .readout")).to_have_text(["Total: 140"] * 5)
    for chart in page.locator(".live-data").all():
        drag(page, chart.locator(".handle").last, -60, 40)
        last = chart.locator(".fields input").last
        expect(last).not_to_have_value("70")
        expect(chart.locator(".readout")).to_have_text(f"Total: {70 + int(last.input_value())}")
    assert_accessible(page)
