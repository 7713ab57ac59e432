import pytest
from playwright.sync_api import expect

from courses import pdf_pages
from playing import violations


@pytest.mark.parametrize("width", [390, 1280])
@pytest.mark.parametrize("site", ["bundled_site", "everything_site", "example_site"])
def test_every_page_is_accessible_and_fits_its_screen(visit, request, site, width):
    pages = sorted(request.getfixturevalue(site).rglob("index.html"))
    assert len(pages) >= 4
    for path in pages:
        page = visit(path, width)
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert violations(page) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") == width, path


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
    assert not any(words in text for words in ("Restart", "Downloads", "Description and table"))
    page.emulate_media(media="print")
    expect(page.locator(".answer-space hr").first).to_be_visible()


def test_a_wide_steppers_labels_can_be_read_on_a_phone(visit, bundled_site):
    page = visit(bundled_site / "student/reef-clusters/index.html", 390)
    picture = page.locator("#stage-counterexample .picture svg")
    size = picture.evaluate("svg => svg.getScreenCTM().a * svg.getAttribute('font-size')")
    assert size >= 11
