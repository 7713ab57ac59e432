"""Plays the lessons on distances and on the next word, with Python running in the page."""

from playwright.sync_api import expect

from playing import assert_accessible, check, drag, fill_cells, on_map, press, question, says


def test_the_camp_goes_from_corner_to_corner_and_the_nearest_follows(visit, bundled_site):
    page = visit(bundled_site / "student/how-far-apart/index.html")
    fill_cells(question(page, 4), 7, 4, 5, 6, 8)
    check(question(page, 4), "counted the squares that the line crosses")
    fill_cells(question(page, 4), 8, 5, 7, 6, 8)
    check(question(page, 4), "Correct")

    trouble = question(page, 8)
    drag(page, on_map(trouble, 6, 7), on_map(trouble, 9.3, 2.8))
    press(trouble, "Run it")
    says(trouble, "The shortest walk is to Nuts. The shortest flight is to Melons.")
    says(trouble, "You earned the star")

    robot = page.locator(".stepper")
    press(robot, "Run to the end")
    robot.get_by_label("Rule").select_option("both")
    expect(robot.locator(".sentence")).to_contain_text("Berries. The two rules disagree.")
    robot.get_by_role("button", name="Move Camp").press("ArrowDown")
    expect(robot.get_by_label("Camp, Up")).to_have_value("6")
    expect(robot.locator(".sentence")).to_contain_text("Melons. The two rules agree.")
    assert_accessible(page)


def test_students_roll_their_own_signs_and_edit_the_text(visit, bundled_site):
    page = visit(bundled_site / "student/next-word/index.html")
    fill_cells(question(page, 7), "emu", "has", "fur")
    check(question(page, 7), "took the likeliest word each time")

    rolling, editing = page.locator(".stepper").all()[1:]
    press(rolling, "Run to the end")
    built = rolling.locator(".telling").inner_text()
    rolling.get_by_label("Your own rolls").press_sequentially("5 2 6 1")
    expect(rolling.locator(".readout")).to_contain_text("The koala has feathers.")
    expect(rolling.get_by_label("Your own rolls")).to_have_value("5 2 6 1")
    rolling.get_by_label("Your own rolls").fill("")
    expect(rolling.locator(".telling")).to_have_text(built, use_inner_text=True)

    press(editing, "Run to the end")
    expect(editing.locator(".readout")).to_contain_text("The emu has fur.")
    editing.get_by_label("Start with").fill("A bilby")
    expect(editing.get_by_role("alert")).to_contain_text("does not have the word 'A'")
    text = editing.get_by_label("Edit the sentences")
    text.press("Control+End")
    text.press_sequentially("\nA bilby eats <b>bugs")
    expect(editing.locator(".readout")).to_contain_text("A bilby eats leaves.")
    expect(editing.locator(".picture")).to_contain_text("<b>bugs")
    assert_accessible(page)
