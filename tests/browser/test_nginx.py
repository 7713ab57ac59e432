"""The configuration in the hosting guide, on real nginx."""

import os
import re
import time

import pytest
from PIL import Image
from playwright.sync_api import expect

from courses import REPOSITORY, example_in_docs, follow_guide
from hosting import TEACHER, findings, nginx
from playing import press

GUIDE = example_in_docs("hosting", "nginx")
CARELESS = re.sub("add_header Cache-Control .*", "expires 10m;", GUIDE)
"""As GitHub Pages caches."""


def test_the_staff_folder_needs_its_password_and_python_starts_behind_it(visit, course, tmp_path):
    course.content({"stepper": "plain"}, {"question": "Why?", "answer": "So."})
    out = course.built("--only", "pages,answers.pdf").out
    policy = re.search("default-src .*", (REPOSITORY / "docs/hosting.md").read_text("utf-8"))[0]
    strict = GUIDE.replace(
        "auth_basic ", f'add_header Content-Security-Policy "{policy}"; auth_basic '
    )
    with nginx(strict + r"location ~ \.pdf$ { return 200; }", out, tmp_path) as root:
        student = visit(f"{root}/lessons")
        student.get_by_role("link", name="Six points").first.click()
        press(student.locator(".stepper"), "Run to the end")
        expect(student.locator(".sentence")).to_contain_text("settled")

        def statuses(page, site, address):
            files = (path.relative_to(out / site) for path in (out / site).rglob("*.*"))
            return {page.request.head(f"{root}/{address}/{name}").status for name in files}

        assert statuses(student, "student", "lessons") == {200}
        assert statuses(student, "staff", "lessons-staff") == {401}
        assert student.request.get(f"{root}/lessons/one/answers.pdf").status == 404

        teacher = visit(f"{root}/lessons-staff/self-test.html", http_credentials=TEACHER)
        assert {text.split()[0] for text in findings(teacher).values()} == {"Passed"}
        assert {"Python", "Login"} <= findings(teacher).keys()
        expect(teacher.locator(".policy")).to_have_text(policy)
        key = teacher.request.get(f"{root}/lessons-staff/one/answers.pdf")
        assert key.body() == (out / "staff/one/answers.pdf").read_bytes()
        assert key.headers["x-robots-tag"] == "noindex"


def publish(course, number):
    """A new edition of the page, the picture, the worksheet and the algorithm's script."""
    (code,) = course.root.glob("algorithms/*.py")
    code.write_text(f"{code.read_text('utf-8')}\n# Edition {number}\n", "utf-8")
    (lesson,) = course.root.glob("lessons/*/lesson.yaml")
    Image.new("RGB", (40, 30), (number, 0, 0)).save(lesson.with_name("reef.png"))
    text = lesson.read_text("utf-8").partition("  - title: Edition")[0]
    more = "content: [{image: reef.png, alt: A reef}, {question: Why}]"
    lesson.write_text(f"{text}  - title: Edition {number}\n    minutes: 5\n    {more}\n", "utf-8")
    course.built("--only", "pages,worksheet.pdf")
    # nginx tells editions apart by their size and their time, to the second.
    for path in course.out.glob("student/**/*.*"):
        os.utime(path, (time.time() - 1000 + number * 10,) * 2)
    return course.out / "student" / lesson.parent.name


FETCH = "async address => [...new Uint8Array(await (await fetch(address)).arrayBuffer())]"
NAMED = """() => [
    document.querySelector('a[href*=".pdf"]').getAttribute('href'),
    document.querySelector('figure img').getAttribute('src'),
    ...JSON.parse(document.querySelector('#settings').textContent).code
      .filter(address => address.includes('__')),
]"""


def files_as_the_browser_has_them(page):
    return {
        name.partition("?")[0]: bytes(page.evaluate(FETCH, name)) for name in page.evaluate(NAMED)
    }


@pytest.mark.parametrize("config", [GUIDE, CARELESS], ids=["the guide", "careless caching"])
def test_after_an_update_a_browser_has_only_new_files(visit, course, tmp_path, config):
    folder = publish(follow_guide(course), 1)
    with nginx(config, course.out, tmp_path) as root:
        address = f"{root}/lessons/{folder.name}/index.html"
        page = visit(address)
        old = files_as_the_browser_has_them(page)
        page.evaluate(FETCH, "worksheet.pdf")
        left_open = page.context.new_page()
        left_open.goto(address, wait_until="networkidle")
        left_open.get_by_label("Your answer").last.fill("My answer")
        page.goto("about:blank")

        publish(course, 2)
        arrivals = []
        page.on("response", lambda r: r.request.is_navigation_request() and arrivals.append(r))
        page.goto(address, wait_until="commit")
        expect(page.get_by_role("heading", name="Edition 2")).to_be_visible()
        page.wait_for_load_state()
        new = files_as_the_browser_has_them(page)
        assert len(new) == 3
        assert new == {name: (folder / name).read_bytes() for name in new}
        assert not set(new.values()) & set(old.values())
        # The cache really does hold the old page, and the old sheet under its bare name.
        assert len(arrivals) == (2 if config == CARELESS else 1)
        bare = bytes(page.evaluate(FETCH, "worksheet.pdf"))
        assert bare == (old if config == CARELESS else new)["worksheet.pdf"]

        asked = []
        left_open.on("request", lambda request: asked.append(request.url))
        left_open.on("dialog", lambda dialog: dialog.accept())
        left_open.get_by_role("link", name="PDF").click()
        expect(left_open.locator(".updated")).to_contain_text("has been updated")
        assert not [url for url in asked if ".pdf" in url]
        press(left_open, "Reload the page")
        expect(left_open.get_by_role("heading", name="Edition 2")).to_be_visible()
        expect(left_open.get_by_label("Your answer").last).to_have_value("My answer")
        with left_open.expect_download() as download:
            left_open.get_by_role("link", name="PDF").click()
        assert download.value.suggested_filename == "worksheet.pdf"
        assert download.value.path().read_bytes() == new["worksheet.pdf"]
