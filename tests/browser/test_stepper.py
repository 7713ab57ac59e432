import json
from contextlib import nullcontext
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import serving
from lessonpress.algorithms.kmeans import steps
from playing import middle, press

EIGHT = [[1, 1], [1, 6], [2, 2], [2, 7], [4, 1], [4, 6], [5, 2], [5, 7]]
RUNS = {
    "plain": {"algorithm": "kmeans", "data": "sites", "centres": [[2, 2], [4, 6]]},
    "heavy": {"like": "plain", "weights": [9, 1]},
    "three": {"like": "heavy", "k": 3},
}
COUNTDOWN = """
from lessonpress.kernel.api import Algorithm, Frame, Whole

def steps(data, settings):
    for left in range(5, settings["last"] - 1, -1):
        yield {"left": left}

def frame(run, index):
    return Frame("Sharing", f"A share is {60 // run.steps[index]['left']}.")

last = Whole(name="last", label="Last", default=1, least=-5, most=5)
ALGORITHM = Algorithm(steps=steps, frame=frame, settings=[last])
"""


@pytest.fixture
def site(course):
    data = {"sites": {"columns": ["depth", "cover"], "rows": EIGHT}}
    course.content(*({"stepper": name} for name in RUNS), data=data, runs=RUNS)
    return course.built("--only", "pages").out / "student"


def every_step(stepper):
    """All that each step shows: its words, table, code and picture."""
    stepper.get_by_role("button", name="Restart").dispatch_event("click")
    seen = []
    while True:
        expect(stepper.locator(".position")).to_contain_text(f"Step {len(seen) + 1} of")
        parts = [stepper.locator(part).inner_html() for part in (".telling", ".step-details")]
        marks = stepper.locator(".picture svg").inner_html()
        seen.append((*parts, marks))
        if stepper.get_by_role("button", name="Next").get_attribute("aria-disabled") == "true":
            return seen
        press(stepper, "Next")


@pytest.mark.parametrize("hosted", [False, True], ids=["file", "careless server"])
def test_pyodide_recomputes_the_steps_that_the_build_made(visit, site, hosted):
    with serving(site) if hosted else nullcontext(site.as_uri()) as root:
        page = visit(f"{root}/one/index.html")
        plain, heavy, three = page.locator(".stepper").all()
        before = every_step(plain)
        plain.get_by_label("Weight, depth").fill("9")
        assert not plain.locator(".readout", has_text="22").is_visible(), (
            "the old result is showing"
        )
        expect(plain.locator(".readout")).to_have_text("Inertia: 70")
        assert every_step(plain) == every_step(heavy) != before
        plain.get_by_label("Number of groups").fill("3")
        expect(plain.get_by_label("Starting centres, C, depth")).to_be_visible()
        assert every_step(plain) == every_step(three)
        press(plain, "Undo my changes")
        assert every_step(plain) == before


def test_the_site_holds_the_very_file_that_the_build_ran(site):
    (script,) = site.glob("assets/kmeans-*.js")
    files = json.loads(script.read_text().partition("=")[2].rstrip(";\n"))
    assert files["lessonpress/algorithms/kmeans/steps.py"] == Path(steps.__file__).read_text(
        "utf-8"
    )


def test_playback_and_prediction_by_keyboard_need_no_python(visit, site):
    page = visit(site / "one/index.html")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    stepper = page.locator(".stepper").first
    stepper.get_by_role("button", name="Next").focus()
    page.keyboard.press("Enter")
    expect(stepper.locator(".announcer")).to_have_text(
        "Step 2 of 4. Round 1: assign. Each point joins its nearest centre. "
        "A gets points 1, 3, 5 and 7. B gets points 2, 4, 6 and 8. Inertia: 32."
    )
    assert "groups = points.nearest(centres)" in stepper.locator("pre").inner_text()
    for key in ("Tab", "Enter", "ArrowDown", "ArrowDown", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(stepper.locator(".predicted")).to_have_text(
        "You predicted: A tie. What happened: A tie between A and B."
    )
    assert "totals[group] / size" in stepper.locator("pre").inner_text()
    for key in ("Tab", "Space"):
        page.keyboard.press(key)
    expect(stepper.locator(".sentence")).to_contain_text("the run has settled")
    press(stepper, "Back")
    expect(stepper.locator(".position")).to_have_text("Step 3 of 4")
    assert not [url for url in requests if url.endswith(".js")]


def test_centres_and_points_move_by_mouse_touch_and_keyboard(visit, site):
    page = visit(site / "one/index.html", width=390, has_touch=True)
    stepper = page.locator(".stepper").first
    sentence = stepper.locator(".sentence")
    press(stepper, "Run to the end")
    press(stepper, "Restart")
    a, b = (stepper.get_by_role("button", name=f"Move {letter}") for letter in "AB")
    a.scroll_into_view_if_needed()
    (ax, ay), (bx, by) = middle(a), middle(b)
    square = (bx - ax) / 2
    assert (ay - by) / 4 == pytest.approx(square, abs=0.1)

    page.mouse.move(ax, ay)
    page.mouse.down()
    page.mouse.move(ax - square, ay - 2 * square, steps=4)
    page.mouse.up()
    expect(sentence).to_contain_text("A at (1, 4) and B at (4, 6)")

    touch, (bx, by) = page.context.new_cdp_session(page), middle(b)
    for kind, share in (
        ("touchStart", 0),
        ("touchMove", 0.5),
        ("touchMove", 1),
        ("touchEnd", None),
    ):
        fingers = (
            [] if share is None else [{"x": bx + share * square, "y": by + 2 * share * square}]
        )
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(sentence).to_contain_text("B at (5, 4)")

    press(stepper, "Run to the end")
    expect(stepper.locator(".readout")).to_have_text("Inertia: 54")
    a.focus()
    page.keyboard.press("ArrowUp")
    expect(stepper.get_by_label("Starting centres, A, cover")).to_have_value("4.5")

    press(stepper, "Undo my changes")
    stepper.get_by_text("Edit the points").click()
    stepper.get_by_label("Edit the points, 1, cover").fill("-3")
    press(stepper, "Remove 8")
    press(stepper, "Add a row")
    stepper.get_by_label("Edit the points, 8, depth").fill("5")
    press(stepper, "Run to the end")
    # A has (1, −3), (2, 2), (4, 1) and (5, 2) twice.
    expect(stepper.locator(".step-details")).to_contain_text("To A (3.4, 0.8)")
    point = stepper.locator("div.handle").first
    point.scroll_into_view_if_needed()
    point.drag_to(stepper.locator("div.handle").nth(2), force=True)
    expect(stepper.get_by_label("Edit the points, 1, cover")).to_have_value("2")


def test_a_bad_value_is_explained_and_the_next_one_works(visit, site):
    stepper = visit(site / "one/index.html").locator(".stepper").first
    press(stepper, "Run to the end")
    stepper.get_by_label("Weight, depth").fill("-2")
    expect(stepper.get_by_role("alert")).to_contain_text("cannot be negative")
    expect(stepper.locator(".readout")).to_have_text("Inertia: 22")
    stepper.get_by_label("Weight, depth").fill("9")
    expect(stepper.locator(".readout")).to_have_text("Inertia: 70")
    expect(stepper.get_by_role("alert")).to_be_empty()


def test_an_edited_run_can_be_walked_either_way_and_its_axes_come_back(visit, course):
    data = {"line": {"columns": ["x", "y"], "rows": [[x, x % 2] for x in range(16)]}}
    long = {"algorithm": "kmeans", "data": "line", "centres": [[0, 0], [1, 0]]}
    runs = {"long": long, "light": {"like": "long", "weights": [1, 0]}}
    course.content({"stepper": "long"}, {"stepper": "light"}, data=data, runs=runs)
    page = visit(course.built("--only", "pages").out / "student/one/index.html")
    edited, built = page.locator(".stepper").all()

    def assert_alike_after(*buttons):
        for stepper in (edited, built):
            for name in buttons:
                press(stepper, name)
        for part in (".telling", ".step-details", ".picture svg"):
            expect(edited.locator(part)).to_have_text(built.locator(part).text_content())

    for stepper in (edited, built):
        press(stepper, "Run to the end")
    edited.get_by_label("Weight, y").fill("0")
    assert_alike_after()
    assert_alike_after("Back", "Back", "Back")
    assert_alike_after("Predict")
    assert_alike_after("Restart")

    picture, handle = edited.locator(".picture svg"), edited.get_by_role("button", name="Move B")
    edited.get_by_label("Starting centres, B, x").fill("900")
    expect(picture).to_contain_text("800")
    # A drag must not change the scale under the pointer, though all would now fit the first.
    handle.drag_to(edited.get_by_role("button", name="Move A"), force=True)
    expect(edited.locator(".sentence")).to_contain_text("B at (0, ")
    expect(picture).to_contain_text("800")
    edited.get_by_label("Starting centres, B, x").fill("1")
    edited.get_by_label("Starting centres, B, y").fill("0")
    assert_alike_after()


def test_a_step_that_cannot_be_drawn_is_reported_when_it_is_reached(visit, course):
    course.write("algorithms/countdown.py", COUNTDOWN)
    runs = {"down": {"algorithm": "countdown", "data": "six"}}
    course.content({"stepper": "down"}, runs=runs).built("--only", "pages")
    stepper = visit(course.out / "student/one/index.html").locator(".stepper")
    stepper.get_by_label("Last").fill("-1")
    expect(stepper.locator(".position")).to_have_text("Step 1 of 7")
    press(stepper, "Run to the end")
    expect(stepper.locator(".sentence")).to_have_text("A share is -60.")
    press(stepper, "Back")
    expect(stepper.get_by_role("alert")).to_contain_text("by zero")
    expect(stepper.locator(".position")).to_have_text("Step 7 of 7")
    expect(stepper.get_by_role("button", name="Next")).to_be_disabled()


def assert_fails_but_plays(stepper, reason):
    stepper.get_by_label("Weight, depth").fill("9")
    expect(stepper.locator(".python")).to_contain_text(reason)
    press(stepper, "Run to the end")
    expect(stepper.locator(".readout")).to_have_text("Inertia: 22")
    expect(stepper.get_by_label("Weight, depth")).to_have_value("1")


def test_a_missing_runtime_is_named_and_can_be_retried(visit, site):
    (runtime,) = site.glob("assets/numpy-*.js")
    away = runtime.rename(site / "away")
    stepper = visit(site / "one/index.html").locator(".stepper").first
    assert_fails_but_plays(stepper, f"assets/{runtime.name} did not load")
    away.rename(runtime)
    press(stepper, "Try again")
    stepper.get_by_label("Weight, depth").fill("9")
    expect(stepper.locator(".readout")).to_have_text("Inertia: 70")


def test_a_hosts_strict_policy_is_named(visit, site):
    with serving(site, [("Content-Security-Policy", "default-src 'self'")]) as root:
        stepper = visit(f"{root}/one/index.html").locator(".stepper").first
        assert_fails_but_plays(stepper, "Content-Security-Policy")


def test_a_lesson_chooses_its_panels_controls_and_words(visit, course):
    chosen = {"run": "plain", "panels": ["sentence"], "controls": ["weights.y"]}
    course.content({"stepper": chosen}, words={"centre": "<b>flag"}).built("--only", "pages")
    screen = visit(course.out / "student/one/index.html").locator(".stepper .screen")
    expect(screen.locator(".sentence")).to_contain_text("We start with 2 <b>flags")
    assert screen.locator("svg, pre, .readout, .step-details table, b").count() == 0
    assert [each.get_attribute("aria-label") for each in screen.locator("input").all()] == [
        "Weight, y"
    ]


def test_with_restart_a_change_goes_back_to_the_start_so_that_it_can_be_predicted(visit, course):
    course.content({"stepper": {"run": "plain", "restart": True}}).built("--only", "pages")
    stepper = visit(course.out / "student/one/index.html").locator(".stepper")
    press(stepper, "Run to the end")
    stepper.get_by_label("Starting centres, A, x").fill("4")
    expect(stepper.locator(".sentence")).to_contain_text("We start with 2 centres: A at (4, 2)")
