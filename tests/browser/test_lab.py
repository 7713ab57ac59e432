import re

import pytest
from playwright.sync_api import expect

from browsing import serving
from courses import Course
from guarding import assert_kept_in, listening, reaching_out
from playing import assert_accessible, press, question, run_code, says, write_code

SOLUTION = "def f(X, y, T):\n    return [2 * t[0] for t in T]\n"
DATA = {
    "train": {"columns": ["x", "y"], "rows": [[1, 2], [2, 4], [3, 6]]},
    "test": {"columns": ["x", "y"], "rows": [[4, 8.01357], [6, 12.02468]]},
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Only the second lab has a time limit that a test reaches."""
    course = Course(tmp_path_factory.mktemp("labs"))
    course.write("labs/fit/starter.py", "def f(X, y, T):\n    return [10, 10]\n")
    course.write("labs/fit/solution.py", SOLUTION)
    lab = {"lab": "Fit", "code": "fit", "function": "f", "marks": 10}
    lab |= {"train": "train", "held_out": "test", "label": "y"}
    labs = (lab | {"minutes": 2, "seconds": 60}, lab | {"lab": "Fit fast", "seconds": 1})
    return course.content(*labs, data=DATA, runs={}).built("--only", "pages").out / "student"


def body(*lines):
    return "def f(X, y, T):\n" + "".join(f"    {line}\n" for line in lines)


# `test_lab_faults` has those that any Python finds alike.
FAULTS = [
    (body("import os", "os._exit(1)"), "Line 3: Python itself stopped"),
    (body("n = 0", "", "return y"), "Line 4: Your result has 3 values, but there are 2 rows"),
    (body("return f(X, y, T)"), re.compile("Line 2: (RecursionError|Python itself stopped)")),
]


def test_each_fault_is_explained_at_its_line_and_the_next_run_works(visit, site):
    page = visit(site / "one/index.html", 390)
    endless = body("n = 0", "return sum(range(10**13))")
    run_code(question(page, 2), endless, "Line 3: Your code was still running")
    lab = question(page, 1)
    for code, words in FAULTS:
        run_code(lab, code, words)
        assert "\n".join(lab.locator(".cm-line").all_text_contents()) == code
    assert_accessible(page)
    lab.get_by_role("button", name="Go to line").click()
    assert page.evaluate("getSelection().toString()").strip() in code
    run_code(lab, SOLUTION, "Target met")


def test_stop_ends_a_run_that_python_cannot_interrupt_and_no_state_is_left(visit, site):
    page = visit(site / "one/index.html")
    lab = question(page, 1)
    write_code(lab, body("import math", "math.pi = 3", "return sum(range(10**13))"))
    press(lab, "Run")
    says(lab, "Running")
    assert_accessible(page)
    page.wait_for_timeout(300)
    press(lab, "Stop")
    says(lab, "You stopped it")
    run_code(lab, body("import math", "print(math.pi)", "return [8, 12]"), "Target met")
    expect(lab.get_by_role("group", name="What it printed")).to_contain_text("3.14159")


def test_numpy_is_fetched_only_for_code_that_uses_it_and_each_run_starts_alike(visit, site):
    page, fetched = visit(site / "one/index.html"), []
    page.on("request", lambda request: fetched.append(request.url))
    lab = question(page, 1)
    output = lab.get_by_role("group", name="What it printed")
    leaves = "import os, random\nprint(set('abcdefgh'), os.listdir('/tmp'), random.random())\n"
    run_code(lab, f"{leaves}open('/tmp/left', 'w')\n{body('return [0, 0]')}", "R² =")
    before, luck = output.inner_text().rsplit(maxsplit=1)
    assert [url for url in fetched if "/assets/pyodide-" in url]
    assert not [url for url in fetched if "/assets/numpy-" in url]
    run_code(lab, leaves + body("import numpy", "return 2 * numpy.ravel(T)"), "Target met")
    assert output.inner_text().startswith(before)
    assert luck not in output.inner_text()


def test_tab_indents_and_escape_lets_the_keyboard_out(visit, site):
    page = visit(site / "one/index.html")
    lab = question(page, 1)
    write_code(lab, "def f():")
    for key in ("Enter", "Tab", "x", "Escape", "Tab"):
        page.keyboard.press(key)
    expect(lab.get_by_role("button", name="Run", exact=True)).to_be_focused()
    page.reload()
    assert lab.locator(".cm-line").all_text_contents() == ["def f():", "        x"]
    keyword = lab.locator(".cm-line span", has_text="def")
    assert keyword.evaluate(
        "e => getComputedStyle(e).color != getComputedStyle(e.parentNode).color"
    )


def test_the_clock_starts_on_request_survives_a_reload_and_fixes_the_timed_score(visit, site):
    page = visit(site / "one/index.html")
    lab = question(page, 1)
    expect(lab.get_by_role("timer")).to_be_hidden()
    press(lab, "Start the 2-minute clock")
    # 1 − (0.98643² + 1.02468²) / (2 × 2.005555²)
    run_code(lab, body("return [9, 11]"), "R² = 0.75, 8 of 10 points")
    page.reload()
    expect(lab.get_by_role("timer")).to_contain_text("1:")
    page.evaluate("const now = Date.now; Date.now = () => now() + 120_000")
    expect(lab.locator(".clock")).to_contain_text("timed score is fixed: R² = 0.75")
    run_code(lab, SOLUTION, "10 of 10 points")
    expect(lab.locator(".clock")).to_contain_text("timed score is fixed: R² = 0.75")
    assert_accessible(page)
    press(lab, "Back to the starter code")
    press(lab, "Bring back my best code")
    expect(lab.get_by_role("textbox")).to_contain_text("2 * t[0]")


SPY = """
const send = MessagePort.prototype.postMessage;
MessagePort.prototype.postMessage = function (message, ports) {
  (window.sent ??= []).push(JSON.stringify(message));
  send.call(this, message, ports);
};
"""


def test_code_reaches_no_network_page_storage_or_held_out_label(visit, site):
    with listening() as (url, heard), serving(site) as root:
        page = visit(f"{root}/one/index.html")
        page.evaluate(f"() => {{ {SPY} }}")
        lab = question(page, 1)
        run_code(lab, reaching_out(url), "Target met")
        printed, sent = lab.locator(".printed-output").inner_text(), "".join(page.evaluate("sent"))
        page.evaluate("url => fetch(url, { mode: 'no-cors' })", f"{url}/from-the-page")
    assert heard == ["/from-the-page"]
    assert_kept_in(printed)
    assert "[[4],[6]]" in sent
    assert not any(digits in sent for digits in ("01357", "02468"))
