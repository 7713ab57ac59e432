import shutil
from contextlib import nullcontext, suppress

import pytest
from selenium.common import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from browsing import serving
from courses import Course
from guarding import assert_kept_in, listening, reaching_out
from lessonpress.writers.site_pages import POLICY

pytestmark = pytest.mark.engines

EIGHT = [[1, 1], [1, 6], [2, 2], [2, 7], [4, 1], [4, 6], [5, 2], [5, 7]]
DATA = {
    "sites": {"columns": ["depth", "cover"], "rows": EIGHT},
    "train": {"columns": ["x", "y"], "rows": [[1, 2], [2, 4], [3, 6]]},
    "test": {"columns": ["x", "y"], "rows": [[4, 8], [6, 12]]},
}
RUNS = {"plain": {"algorithm": "kmeans", "data": "sites", "centres": [[2, 2], [4, 6]]}}
SOLUTION = "def f(X, y, T): return [2 * t[0] for t in T]"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("engines"))
    course.write("labs/fit/starter.py", "def f(X, y, T):\n    return [10, 10]\n")
    course.write("labs/fit/solution.py", SOLUTION)
    lab = {"lab": "Fit", "code": "fit", "function": "f", "marks": 10, "seconds": 3}
    lab |= {"train": "train", "held_out": "test", "label": "y"}
    course.content({"stepper": "plain"}, lab, data=DATA, runs=RUNS)
    return course.built("--only", "pages").out / "student"


@pytest.fixture(params=["file", "careless server"])
def root(request, site):
    with nullcontext(site.as_uri()) if request.param == "file" else serving(site) as address:
        yield address


class Page:
    def __init__(self, driver, address):
        self.driver = driver
        driver.get(address)

    def find(self, selector, by="css selector"):
        found = self.driver.find_element(by, selector)
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", found)
        return found

    def press(self, name):
        self.find(f"//button[normalize-space()='{name}']", "xpath").click()

    def type(self, selector, text):
        field = self.find(selector)
        field.click()
        keys = ActionChains(self.driver).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL)
        keys.send_keys(text).perform()

    def text(self, selector):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        return " ".join(self.driver.execute_script(script, selector).split())

    def shows(self, selector, words):
        with suppress(TimeoutException):
            WebDriverWait(self.driver, 90, 0.1).until(lambda _: words in self.text(selector))
        assert words in self.text(selector), self.text(".python")

    def run(self, code, words):
        self.type(".cm-content", code)
        self.press("Run")
        self.shows(".lab .feedback", words)


def test_the_stepper_plays_and_python_recomputes_it(driver, root):
    page = Page(driver, f"{root}/one/index.html")
    page.press("Run to the end")
    page.shows(".readout", "Inertia: 22")
    page.type("[aria-label='Weight, depth']", "9")
    page.shows(".readout", "Inertia: 70")
    page.type("[aria-label='Weight, depth']", "-2")
    page.shows(".stepper [role=alert]", "cannot be negative")
    page.press("Undo my changes")
    page.press("Restart")
    a, b = (page.find(f"[aria-label^='Move {letter}']") for letter in "AB")
    square = (b.rect["x"] - a.rect["x"]) / 2
    ActionChains(driver).drag_and_drop_by_offset(a, -round(square), -round(2 * square)).perform()
    page.shows(".sentence", "A at (1, 4) and B at (4, 6)")
    page.find("[aria-label^='Move A']").send_keys(Keys.ARROW_UP)
    page.shows(".sentence", "A at (1, 4.5)")


def test_the_lab_explains_a_fault_stops_a_loop_scores_and_keeps_its_code(driver, root):
    page = Page(driver, f"{root}/one/index.html")
    page.run("def f(X, y, T): return nothing", "Line 1: NameError")
    page.run("while True: pass", "still running")
    page.run("def f(X, y, T): return f(X, y, T)", "Line 1")
    page.type(".cm-content", "import numpy; f = lambda X, y, T: list(2 * numpy.ravel(T))")
    page.press("Run")
    page.shows(".lab .feedback", "10 of 10 points")
    driver.refresh()
    page.shows(".cm-content", "numpy.ravel(T)")


def reach_out(driver, site):
    """What the listener heard from the lab's code, and what that code printed."""
    with listening() as (url, heard), serving(site) as root:
        page = Page(driver, f"{root}/one/index.html")
        page.type(".cm-content", f"exec({reaching_out(url)!r})")
        page.press("Run")
        page.shows(".lab .feedback", "Target met")
        script = "return fetch(arguments[0], { mode: 'no-cors' }).then(() => null)"
        driver.execute_script(script, f"{url}/from-the-page")
    heard.remove("/from-the-page")
    return heard, page.text(".printed-output")


def test_the_labs_code_reaches_no_network_page_or_storage(driver, site):
    heard, printed = reach_out(driver, site)
    assert heard == []
    assert_kept_in(printed)


def test_without_the_frames_policy_the_same_code_is_heard(driver, site, tmp_path):
    unguarded = shutil.copytree(site, tmp_path / "site")
    for script in unguarded.glob("assets/l*.js"):
        script.write_bytes(script.read_bytes().replace(b"Content-Security-Policy", b"x"))
    heard, _ = reach_out(driver, unguarded)
    assert {"/fetch", "/socket", "/module.js", "/xhr"} <= set(heard)


def test_the_self_test_passes_under_the_guides_policy(driver, site):
    with serving(site, [("Content-Security-Policy", POLICY)]) as root:
        page = Page(driver, f"{root}/self-test.html")
        page.shows("#python .detail", ".")
        page.shows("[role=status]", "Nothing failed")
        assert "started in" in page.text("#python")


def test_a_loop_that_python_cannot_interrupt_is_left_and_the_next_run_works(driver, site):
    """It comes last, since WebKit lets the abandoned worker run on."""
    page = Page(driver, (site / "one/index.html").as_uri())
    page.run("def f(X, y, T): return sum(range(10**13))", "still running")
    page.run(SOLUTION, "10 of 10 points")
