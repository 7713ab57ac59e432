"""Plays the lessons on nearest neighbours."""

from playwright.sync_api import expect

from playing import assert_accessible, check, drag, fill_cells, on_map, press, question, says


def test_the_eggs_are_picked_outvoted_and_tricked(visit, bundled_site):
    page = visit(bundled_site / "student/ask-the-neighbours/index.html")
    press(page, "Start")
    press(page, "Next screen")
    press(page, "Next screen")
    nearest = question(page, 5)
    expect(nearest.locator(".picture")).to_contain_text("New egg")
    for egg in ((7, 3), (8, 1), (5, 1)):
        page.mouse.click(*on_map(nearest, *egg))
    check(nearest, "Correct")
    fill_cells(question(page, 6), 1, 0)
    check(question(page, 6), "asked only the nearest egg")

    press(page, "Next screen")
    stepper = page.locator(".stepper")
    press(stepper, "Run to the end")
    expect(stepper.locator(".readout")).to_have_text("Guess: Lava")
    stepper.get_by_label("Neighbours to ask").fill("1")
    stepper.get_by_label("Shading").select_option("on")
    expect(stepper.locator(".picture")).to_contain_text("Guesses Frost")
    expect(stepper.locator(".readout")).to_have_text("Guess: Frost")
    stepper.get_by_role("button", name="Move A").press("ArrowDown")
    expect(stepper.get_by_label("New eggs, A, Stripes")).to_have_value("1")
    expect(stepper.locator(".readout")).to_have_text("Guess: Lava")
    assert_accessible(page)

    press(page, "Next screen")
    trick = question(page, 8)
    drag(page, on_map(trick, 2, 2), on_map(trick, 8.2, 4.8))
    press(trick, "Run it")
    says(trick, "1 of 2 stars")
    drag(page, on_map(trick, 8, 5), on_map(trick, 6.2, 6.8))
    press(trick, "Run it")
    says(trick, "You did it!")


def test_a_multiplier_moves_the_trophy_until_the_gaps_are_scaled(visit, bundled_site):
    page = visit(bundled_site / "student/fair-rulers/index.html", 390)
    stepper = page.locator(".stepper")
    press(stepper, "Run to the end")
    expect(stepper.locator(".readout")).to_contain_text("Bev")
    stepper.get_by_label("Multiply by, Mass").fill("1000")
    expect(stepper.locator(".readout")).to_contain_text("Con")
    stepper.get_by_label("Scaling").select_option("range")
    expect(stepper.locator(".readout")).to_contain_text("Lan")
    assert_accessible(page)
