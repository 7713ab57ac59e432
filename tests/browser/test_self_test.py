"""Each failure is really caused: by the browser's settings, the server's headers or a lost file."""

import pytest
from playwright.sync_api import expect

from browsing import chromium_path, serving
from courses import Course, text_of
from hosting import failures, findings
from playing import assert_accessible

POLICY = "Content-Security-Policy"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("self-test"))
    return course.content({"stepper": "plain"}).built("--only", "pages").out / "student"


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    """It has no Python."""
    course = Course(tmp_path_factory.mktemp("plain"))
    return course.content({"question": "Why?"}).built("--only", "pages").out


def test_without_scripts_it_says_to_turn_them_on(visit, site):
    found = findings(visit(site / "self-test.html", java_script_enabled=False))
    assert found.pop("Scripts").startswith("Failed JavaScript is turned off. Allow it")
    assert set(found.values()) == {"Not checked"}


def test_a_script_that_the_server_spoils_is_named(visit, site):
    with serving(site, [("X-Content-Type-Options", "nosniff")]) as root:
        found = failures(visit(f"{root}/self-test.html"))
    (script,) = site.glob("assets/self-test-*.js")
    assert f"assets/{script.name}" in found["Scripts"]
    assert "text/javascript" in found["Scripts"]
    assert "turned off" not in found["Scripts"]


def test_a_browser_without_storage_or_webassembly_is_told_of_each(browser, site):
    flags = ["--disable-local-storage", "--js-flags=--jitless"]
    with browser.browser_type.launch(executable_path=chromium_path(), args=flags) as locked:
        page = locked.new_page(viewport={"width": 390, "height": 900})
        page.goto((site / "self-test.html").as_uri())
        found = failures(page)
        assert_accessible(page)
        expect(page.get_by_role("status")).to_contain_text("needs attention")
    assert list(found) == ["Storage", "WebAssembly", "Python"]
    assert "Allow this site to save data" in found["Storage"]
    assert "Lockdown Mode" in found["WebAssembly"]
    assert "Turn WebAssembly on" in found["Python"]


def test_a_strict_policy_is_named(visit, site):
    with serving(site, [(POLICY, "default-src 'self'")]) as root:
        found = failures(visit(f"{root}/self-test.html"))
    assert list(found) == ["Styles", "WebAssembly", "Python"]
    assert all(POLICY in advice for advice in found.values())


def test_a_policy_that_stops_python_in_silence_is_named_too(visit, site):
    policy = "script-src 'self' 'wasm-unsafe-eval'"
    with serving(site, [(POLICY, policy)]) as root:
        page = visit("about:blank")
        page.clock.install()
        with page.expect_console_message(lambda message: "inline script" in message.text):
            page.goto(f"{root}/self-test.html")
        page.clock.fast_forward(10_000)
        found = failures(page)
    assert list(found) == ["Python"]
    assert POLICY in found["Python"]


def test_a_missing_runtime_file_is_named(visit, course):
    site = course.content({"stepper": "plain"}).built("--only", "pages").out / "student"
    (runtime,) = site.glob("assets/pyodide-*.js")
    runtime.unlink()
    found = failures(visit(site / "self-test.html"))
    assert list(found) == ["Python"]
    assert f"assets/{runtime.name} did not load. Copy the whole site again" in found["Python"]


def test_a_staff_site_with_no_login_fails(visit, plain):
    with serving(plain) as root:
        found = failures(visit(f"{root}/staff/self-test.html"))
    assert list(found) == ["Login"]
    assert "Put a password on the whole staff folder" in found["Login"]


def test_a_folder_with_no_python_passes_and_nothing_is_left_in_storage(visit, plain):
    page = visit(plain / "student/one/index.html", 390)
    page.get_by_role("link", name="Self-test").click()
    page.wait_for_url("**/self-test.html")
    assert findings(page)["Python"] == "Not checked No lesson in this site needs it."
    expect(page.get_by_role("status")).to_contain_text("Nothing failed")
    assert page.evaluate("[localStorage.length, sessionStorage.length]") == [0, 0]


def test_what_the_page_on_storage_says_is_so(visit, plain):
    with serving(plain) as root:
        page, asked = visit("about:blank", 390), []
        page.on("request", lambda each: asked.append((each.method, each.url, each.post_data)))
        page.goto(f"{root}/student/one/index.html")
        page.get_by_role("textbox").first.fill("zqsecret")
        page.get_by_role("link", name="What this site stores").click()
        page.wait_for_url("**/privacy.html")
        expect(page.locator(".lead")).to_contain_text("Nothing that you type here is sent")
        assert_accessible(page)
        assert "zqsecret" in page.evaluate("JSON.stringify(sessionStorage)")
        assert page.context.storage_state(indexed_db=True) == {"cookies": [], "origins": []}
    assert {method for method, _, _ in asked} == {"GET"}
    assert "zqsecret" not in str(asked)


def test_every_staff_page_and_no_other_has_noindex_and_the_warning(bundled_site):
    pages = list(bundled_site.glob("st*/**/*.html"))
    assert {"student.html", "projector.html", "coverage.html"} <= {path.name for path in pages}
    for path in pages:
        staff, html = path.is_relative_to(bundled_site / "staff"), path.read_text("utf-8")
        assert ('<meta name="robots" content="noindex">' in html) == staff, path
        assert ("belongs behind a login" in html) == staff, path


def test_a_schools_own_header_keeps_the_warning(course):
    own = '{% extends "default/base.html" %}{% block header %}Our crest{% endblock %}'
    course.write("theme/templates/base.html", own).content("Hello").built("--only", "pages")
    assert "behind a login. Our crest" in text_of(course.out / "staff/one/index.html")
