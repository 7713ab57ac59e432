from playwright.sync_api import expect

from courses import follow_guide
from playing import middle, press


def test_typing_or_dragging_the_outlier_moves_the_mean_and_leaves_the_median(visit, bundled_site):
    page = visit(bundled_site / "student/typical-wage/index.html")
    chart = page.locator(".live-data")
    expect(chart.locator(".readout")).to_have_text(["Mean: $1,200", "Median: $820"])
    owner = chart.get_by_label("Kit, Weekly pay")
    owner.fill("7400")
    expect(chart.locator(".readout")).to_have_text(["Mean: $1,400", "Median: $820"])

    dot = chart.locator(".handle").last
    dot.scroll_into_view_if_needed()
    x, y = middle(dot)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 120, y + 10, steps=4)
    page.mouse.up()
    expect(owner).not_to_have_value("7400")
    mean = f"{(8000 + int(owner.input_value())) / 11:,.2f}".removesuffix(".00")
    expect(chart.locator(".readout")).to_have_text([f"Mean: ${mean}", "Median: $820"])
    expect(chart.locator(".picture svg")).to_contain_text(f"Mean: ${mean}")


def test_money_is_marked_with_or_without_its_symbol(visit, bundled_site):
    page = visit(bundled_site / "student/typical-wage/index.html")
    question = page.locator(".response", has=page.get_by_role("button", name="Check")).first
    question.locator("input").fill("13200")
    press(question, "Check")
    expect(question).to_contain_text("That is the total")
    question.locator("input").fill("$1,200")
    press(question, "Check")
    expect(question).to_contain_text("Correct")


def test_the_guides_binary_search_runs_in_the_browser(visit, course):
    follow_guide(course).built("--only", "pages")
    stepper = visit(course.out / "student/halving/index.html").locator(".stepper")
    stepper.get_by_label("Look for").fill("3")
    expect(stepper.locator(".sentence")).to_contain_text("Look for 3.")
    for value in (16, 5, 2):
        press(stepper, "Next")
        expect(stepper.locator(".sentence")).to_contain_text(f"The middle box holds {value}.")
    expect(stepper.locator(".sentence")).to_contain_text("3 is not in the list")
