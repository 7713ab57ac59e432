"""A stepper whose runs all came with the page."""

from playwright.sync_api import expect

from playing import assert_accessible, press


def test_the_network_plays_its_recorded_runs_with_no_python(visit, bundled_site):
    page, asked = visit(bundled_site / "student/tiny-network/index.html"), []
    page.on("request", lambda request: asked.append(request.url))
    stepper = page.locator(".stepper")
    press(stepper, "Run to the end")
    expect(stepper).to_contain_text("Cases right: 4 of 4")
    stepper.get_by_label("Hidden units").focus()
    for label, value, result in (
        ("Hidden units", "0", "0 of 4"),
        ("Hidden units", "2", "4 of 4"),
        ("Random start", "4", "3 of 4"),
        ("Hidden units", "4", "4 of 4"),
        ("Activation", "none", "0 of 4"),
    ):
        stepper.get_by_label(label, exact=True).select_option(value)
        expect(stepper.locator(".telling")).to_contain_text(f"Cases right: {result}")
    expect(stepper.get_by_role("img", name="A curve of the loss")).to_be_visible()
    assert_accessible(page)
    press(stepper, "Undo my changes")
    expect(stepper.get_by_label("Hidden units")).to_have_value("2")
    assert not [each for each in asked if each.endswith(".js")]
    assert len(page.frames) == 1
