from playwright.sync_api import expect

from playing import assert_accessible, press


def test_a_deeper_tree_does_better_in_rehearsal_and_worse_in_the_final(visit, bundled_site):
    page = visit(bundled_site / "student/twenty-questions/index.html", 390)
    replay = page.locator("#stage-final .stepper")
    scores = replay.locator(".readout strong")
    press(replay, "Run to the end")
    for depth, expected in (("2", ("17", "18")), ("8", ("20", "14"))):
        replay.get_by_role("spinbutton", name="Depth").fill(depth)
        expect(scores).to_contain_text([f"{right} of 20" for right in expected])
    tree = replay.get_by_role("img", name="A decision tree. Leaves: 9. Depth: 5.")
    assert tree.evaluate("svg => svg.getScreenCTM().a * svg.getAttribute('font-size')") >= 11
    assert_accessible(page)
