from playwright.sync_api import expect

from playing import assert_accessible


def test_the_coverage_map_is_reached_from_the_index_and_reads_on_a_phone(visit, bundled_site):
    page = visit(bundled_site / "staff/index.html", 390)
    page.get_by_role("link", name="Coverage map").click()
    expect(page.get_by_role("link", name="CSV")).to_be_visible()
    assert_accessible(page)
    title = page.locator(".pathways text", has_text="Are clusters found")
    assert title.evaluate("text => text.getScreenCTM().a * text.getAttribute('font-size')") >= 12
