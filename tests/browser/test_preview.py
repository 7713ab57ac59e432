import re
import subprocess
import sys
import time
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from courses import text_of

DRAFT = "draft: true\ntitle: Next\nstages: [{title: S, content: 'It is {{ %s }}.'}]\n"


@pytest.fixture
def port(course, tmp_path):
    course.lesson("title: One\nstages: [{title: S}]\n").lesson(DRAFT % "maen(1)", "next")
    command = [sys.executable, "-m", "lessonpress", "serve", course.root, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as server:
        yield next(int(m[1]) for line in server.stdout if (m := re.search(r":(\d+)/", line)))
        server.terminate()


def test_the_preview_shows_a_drafts_problems_and_then_the_draft(visit, course, port):
    page = visit(f"http://127.0.0.1:{port}/")
    expect(page.locator("#preview")).to_contain_text("lesson.yaml:3:")
    expect(page.locator("#preview")).to_contain_text("unknown function 'maen'")
    expect(page.get_by_role("link", name="One", exact=True).first).to_be_visible()

    page.goto(f"http://127.0.0.1:{port}/student/next/")
    course.lesson(DRAFT % "mean(1, 4)", "next")
    expect(page.locator("main")).to_contain_text("It is 2.5.")
    expect(page.locator("#preview")).not_to_contain_text("maen")
    assert not (course.root.parent / "build").exists()

    under_another_name = HTTPConnection("127.0.0.1", port)
    under_another_name.request("GET", "/staff/index.html", headers={"Host": "example.test"})
    assert under_another_name.getresponse().status == 403


def test_a_download_is_never_older_than_the_page_that_links_to_it(course, port):
    def fetched(name):
        server = HTTPConnection("127.0.0.1", port)
        server.request("GET", f"/student/one/{name}")
        return server.getresponse().read()

    for word in (b"Wombat", b"Numbat"):
        course.content(word.decode(), {"question": "Why?"})
        while word not in (page := fetched("index.html")):
            time.sleep(0.02)
        assert b'href="worksheet.pdf?v=' in page
        assert b"<td>0</td>" not in fetched("../../staff/one/index.html")
        (saved := course.root.parent / "saved.pdf").write_bytes(fetched("worksheet.pdf"))
        assert word.decode() in text_of(saved)


def test_a_port_that_is_taken_ends_the_preview(course, port):
    command = [sys.executable, "-m", "lessonpress", "serve", course.root, "--port", str(port)]
    second = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (second.returncode, "Choose another with --port" in second.stderr) == (2, True)
