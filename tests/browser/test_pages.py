import pytest
from playwright.sync_api import expect

from courses import pdf_pages
from playing import violations

OPEN_ALL = "document.querySelectorAll('details').forEach(each => each.open = true)"


@pytest.mark.parametrize("site", ["bundled_site", "everything_site", "example_site"])
def test_every_page_fits_a_phone_and_a_laptop(visit, request, site):
    pages = sorted(request.getfixturevalue(site).rglob("index.html"))
    assert len(pages) >= 4
    page = visit("about:blank")
    for path in pages:
        page.goto(path.as_uri())
        page.evaluate(OPEN_ALL)
        for width in (390, 1280):
            page.set_viewport_size({"width": width, "height": 900})
            assert page.evaluate("document.documentElement.scrollWidth") == width, path


@pytest.mark.parametrize(
    ("site", "folder", "width"),
    [
        ("bundled_site", "student", 1280),
        ("bundled_site", "student/reef-clusters", 390),
        ("bundled_site", "staff/music-groups", 1280),
        ("everything_site", "staff", 390),
        ("everything_site", "student/blocks", 1280),
        ("everything_site", "staff/blocks", 390),
    ],
)
def test_each_kind_of_page_is_accessible(visit, request, site, folder, width):
    page = visit(request.getfixturevalue(site) / folder / "index.html", width)
    page.evaluate(OPEN_ALL)
    assert violations(page) == []


def test_a_stepper_is_accessible_while_predicting_loading_and_failing(visit, course):
    page = visit(course.content({"stepper": "plain"}).built().out / "student/one/index.html", 390)
    page.get_by_role("button", name="Predict").click()
    page.get_by_label("Weight, x").fill("-1")
    assert violations(page) == []
    expect(page.get_by_role("alert")).to_contain_text("negative")
    assert violations(page) == []


def test_without_scripts_a_stepper_shows_its_paper_form(visit, bundled_site):
    page = visit(bundled_site / "student/reef-clusters/index.html", 390, java_script_enabled=False)
    assert page.get_by_role("button").count() == 0
    for stepper in page.locator(".stepper").all():
        expect(stepper.get_by_role("img")).to_be_visible()
    expect(page.get_by_role("table", name="Trace table")).to_be_visible()


def test_a_page_printed_from_the_browser_is_a_paper_lesson(visit, bundled_site, tmp_path):
    page = visit(bundled_site / "student/reef-clusters/index.html")
    page.pdf(path=tmp_path / "page.pdf")
    text = " ".join(pdf_pages(tmp_path / "page.pdf"))
    assert "Trace table" in text
    assert "Centre B 9 7" in text
    assert not any(words in text for words in ("Restart", "Download the", "Description and table"))
    page.emulate_media(media="print")
    expect(page.locator(".answer-space hr").first).to_be_visible()


def test_a_wide_steppers_labels_can_be_read_on_a_phone(visit, bundled_site):
    page = visit(bundled_site / "student/reef-clusters/index.html", 390)
    picture = page.locator("#stage-counterexample .picture svg")
    size = picture.evaluate("svg => svg.getScreenCTM().a * svg.getAttribute('font-size')")
    assert size >= 11
