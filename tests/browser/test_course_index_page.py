import shutil

import pytest
from playwright.sync_api import expect

from browsing import serving
from courses import Course
from playing import violations

UNITS = "title: C\nunits: [{title: Land, lessons: [emu, kea]}, {title: Sea, lessons: [ray]}]\n"
SCREEN_ONLY = {"question": "Drag it.", "paper": False}
ODD_CODE = 'Our "code" <1>'


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("index")).write("course.yaml", UNITS)

    def add(name, *content, **keys):
        stages = [{"title": "Meet it", "id": "meet", "content": [*content], "ask": f"Ask{name}"}]
        course.lesson({"title": name.title(), "stages": stages} | keys, name)

    add("emu", "Emus run across the plains.", year="7-9", minutes=30, curriculum=ODD_CODE)
    add("kea", "Māori named it. `<img src=x>` Plains are rare.", SCREEN_ONLY, year=8, minutes=60)
    plans = {"long": {"minutes": 50, "periods": [{"meet": 50}, {"meet": 50}]}}
    add("ray", "It glides.", SCREEN_ONLY, year=10, plans=plans, teacher={"no_devices": "Mime."})
    add("yak", "It climbs.", year="Vocational", summary="High plains")
    return course.built("--only", "pages").out


def shows(page, *titles):
    links = page.locator(".lessons li > h3 > a:visible")
    expect(links).to_have_text(list(titles), timeout=10_000)


@pytest.mark.parametrize(("name", "scripts"), [("student", False), ("staff", True)])
def test_filters_combine_with_or_without_scripts(visit, site, name, scripts):
    page = visit(site / name / "index.html", 390, java_script_enabled=scripts)
    assert page.get_by_role("searchbox").is_visible() == scripts
    for label, option, kept in (
        ("Year", "Vocational", ["Yak"]),
        ("Length", "Up to 30 minutes", ["Emu"]),
        ("Length", "Up to 60 minutes", ["Emu", "Kea"]),
        ("Length", "Several periods", ["Ray"]),
        ("Curriculum code", ODD_CODE, ["Emu"]),
        ("Year", "Year 8", ["Emu", "Kea"]),
    ):
        page.get_by_role("button", name="Clear").click()
        page.get_by_label(label).select_option(label=option)
        shows(page, *kept)
    expect(page.get_by_role("heading", name="Sea")).to_be_hidden()
    page.get_by_label("Needs no devices").check()
    shows(page, "Emu")
    page.get_by_label("Year").select_option(label="Any")
    shows(page, "Emu", "Ray", "Yak")


def test_search_from_a_folder_leads_to_the_passage_and_back(visit, site):
    page = visit(site / "student/index.html", 390)
    box, status = page.get_by_role("searchbox"), page.get_by_role("status")
    box.fill("plain")
    expect(status).to_have_text("3 of 4 lessons.")
    assert page.locator("li > h3:visible").first.inner_text() == "Yak"
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    box.fill("askemu")
    expect(status).to_contain_text("No lesson matches")
    box.fill("glidez")
    shows(page, "Ray")
    expect(status).to_contain_text("similar")
    for typed, titles in (("slides", []), ("gildes", ["Ray"]), ("glades plaids", [])):
        box.fill(typed)
        shows(page, *titles)
    box.fill("MAORI plains")
    page.get_by_label("Year").select_option(label="Year 8")
    shows(page, "Kea")
    expect(page.locator(".excerpt mark")).to_have_text(["Māori", "Plains"])
    expect(page.locator(".excerpt")).to_contain_text("<img src=x>")
    page.get_by_role("link", name="Meet it").click()
    assert page.url.endswith("/kea/index.html#stage-meet")
    page.get_by_role("link", name="Next unit: Sea").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Ray")
    page.go_back()
    page.go_back()
    shows(page, "Kea")
    expect(page.get_by_label("Year")).to_have_value("year-8")


def test_staff_search_on_a_careless_server_says_when_a_lesson_is_missing(visit, site, tmp_path):
    shutil.copytree(site / "staff", tmp_path / "staff")
    next(tmp_path.glob("staff/yak/search-*.js")).unlink()
    with serving(tmp_path / "staff") as address:
        page = visit(f"{address}/index.html?q=askemu&year=year-3")
        shows(page, "Emu")
        expect(page.get_by_role("status")).to_contain_text("Reload the page")
        page.get_by_role("searchbox").fill("high")
        shows(page, "Yak")
