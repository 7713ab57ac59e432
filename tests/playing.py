"""Does what a student does on a lesson's page."""

import json

from playwright.sync_api import expect

from courses import REPOSITORY

AXE = REPOSITORY / "node_modules/axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=AXE)
    # The progress bar covers whatever is scrolled beneath it, and axe would count that as small.
    page.evaluate("document.querySelector('.work-bar')?.style.setProperty('position', 'static')")
    found = page.evaluate(
        "tags => axe.run({ runOnly: tags, iframes: false, resultTypes: ['violations'] })", WCAG
    )
    page.evaluate("document.querySelector('.work-bar')?.style.removeProperty('position')")
    assert found["passes"]
    return [
        (each["id"], [node["html"] for node in each["nodes"]][:3]) for each in found["violations"]
    ]


def assert_accessible(page):
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def question(page, number):
    return page.locator(f".question:has(> .label:text-is('{number}.'))")


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def says(task, words):
    expect(task.locator(".feedback")).to_contain_text(words)


def check(task, words):
    press(task, "Check")
    says(task, words)


def choose(task, option, words):
    task.get_by_label(option, exact=True).check()
    check(task, words)


def answer(task, typed, words):
    task.get_by_label("Your answer").fill(typed)
    check(task, words)


def fill_cells(task, *values):
    for field, value in zip(task.locator(".gap input").all(), values, strict=True):
        field.fill(str(value))


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_map(task, x, y):
    """Where a position is on screen, read from the numbers along the map's axes."""
    task.locator(".picture").evaluate("map => map.scrollIntoView({ block: 'center' })")
    ticks = task.locator(".picture svg > text").evaluate_all(
        """all => all.map(text => {
            const { e, f, a } = text.getScreenCTM(), at = name => a * text.getAttribute(name);
            return [text.textContent, e + at("x"), f + at("y") - 4 * a];
        })"""
    )
    (_, left, _), (_, _, bottom) = [tick for tick in ticks if tick[0] == "0"][:2]
    square = (next(tick for tick in ticks if tick[0] == "4")[1] - left) / 4
    return left + x * square, bottom - y * square


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=5)
    page.mouse.up()


def swipe(page, start, end):
    touch = page.context.new_cdp_session(page)
    for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
        x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def write_code(lab, code):
    lab.get_by_role("textbox").focus()
    lab.page.keyboard.press("Control+a")
    lab.page.keyboard.insert_text(code)


def run_code(lab, code, words):
    write_code(lab, code)
    lab.page.keyboard.press("Control+Enter")
    expect(lab.get_by_role("button", name="Run", exact=True)).to_be_enabled()
    says(lab, words)


def work_dialog(page):
    if not page.get_by_role("dialog").is_visible():
        press(page, "Save or open your work")
    return page.get_by_role("dialog")


def export(page, path, name=None):
    dialog = work_dialog(page)
    if name is not None:
        dialog.get_by_label("Your name").fill(name)
    with page.expect_download() as download:
        press(dialog, "Export project file")
    download.value.save_as(path)
    press(dialog, "Close")
    return json.loads(path.read_text("utf-8"))


def open_project(page, path, words):
    dialog = work_dialog(page)
    with page.expect_file_chooser() as chooser:
        press(dialog, "Open a project file")
    chooser.value.set_files(path)
    expect(dialog.get_by_role("status")).to_contain_text(words)
    press(dialog, "Close")
