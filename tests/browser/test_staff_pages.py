"""The list of what to print, and the projector view."""

import math
import re

from playwright.sync_api import expect
from pptx import Presentation

from courses import example_in_docs, pdf_pages
from playing import assert_accessible, press

REEF = "staff/reef-clusters"


def listed(page):
    """Each row's link and cells, by its title."""
    rows = page.locator(".print-list tbody tr:visible").evaluate_all(
        "rows => rows.map(r => [r.querySelector('a').text, r.querySelector('a').getAttribute("
        "'href').replace(/[?]v=[0-9a-f]+/, ''), "
        "...[...r.querySelectorAll('td')].map(each => each.innerText)])"
    )
    return {title: rest for title, *rest in rows}


def test_the_print_list_counts_real_pages_and_copies_for_the_class(visit, bundled_site):
    folder = bundled_site / REEF
    page = visit(folder / "index.html", 390)
    assert page.locator("h2").first.inner_text() == "What to print"
    assert listed(page)["Worksheet"] == ["worksheet.pdf", "4", "Double-sided", "1 per student"]
    page.get_by_label("Students in the class").fill("27")
    rows = listed(page)
    assert len(rows) == 12
    for file, pages, _, _ in rows.values():
        assert "#" in file or int(pages) == len(pdf_pages(folder / file))
    cases, tickets = pdf_pages(folder / "cards.pdf")
    copies = math.ceil(27 / tickets.count("go wrong")), math.ceil(27 / 2 / cases.count("Case 1"))
    assert rows["Exit tickets"] == ["cards.pdf#page=2", "1", "Single-sided", str(copies[0])]
    assert rows["Case cards"][-1] == str(copies[1])
    assert [rows[name][-1] for name in ("Worksheet", "Answers", "Large print")] == [
        "27",
        "1",
        "As needed",
    ]
    total = 27 * 2 + 27 + sum(copies) + math.ceil(int(rows["Answers"][1]) / 2) + 1
    expect(page.get_by_text(f"That is {total} sheets of paper.")).to_be_visible()
    count = len(Presentation(folder / "slides.pptx").slides)
    expect(page.locator(".print-list li:visible", has_text=f"{count} slides")).to_have_count(1)
    page.get_by_label("Students in the class").fill("lots")
    expect(page.get_by_text("Type a whole number")).to_be_visible()
    assert listed(page)["Worksheet"][-1] == "1 per student"


def test_timings_stages_and_downloads_follow_the_plan_and_survive_a_reload(visit, bundled_site):
    page = visit(bundled_site / REEF / "index.html")
    page.get_by_label("Students in the class").fill("30")
    page.get_by_label("Students in the class").blur()
    page.get_by_role("combobox").first.select_option(label="2 periods of 60 minutes")
    for _ in range(2):
        rows = listed(page)
        assert rows["Worksheet"][::3] == ["worksheet-two-periods.pdf", "30"]
        assert rows["Run sheet"][:2] == ["run-sheet.pdf#page=4", "2"]
        expect(page.get_by_text("add all_sheets: true").locator("visible=true")).to_have_count(1)
        slides = page.get_by_role("link", name="Slides", exact=True)
        expect(slides).to_have_attribute("href", re.compile(r"^slides-two-periods\.pptx\?"))
        assert page.locator("#plans h3:visible").all_inner_texts() == ["2 periods of 60 minutes"]
        stages = page.locator("#stages > section:visible")
        assert [
            each.removeprefix("stage-") for each in stages.evaluate_all("s => s.map(e => e.id)")
        ] == (
            [
                "ready",
                "propose",
                "nearest",
                "trace",
                "export",
                "reopen",
                "ruler",
                "starts",
                "report",
                "peer-test",
            ]
        )
        expect(page.locator("#stage-ruler .when")).to_have_text("Period 2, 4–19 min")
        page.reload()
    assert "Period 1" in pdf_pages(bundled_site / REEF / "run-sheet.pdf")[3]


def test_without_scripts_every_plans_list_can_be_opened(visit, bundled_site):
    page = visit(bundled_site / REEF / "index.html", java_script_enabled=False)
    page.locator(".print-list summary", has_text="45 minutes").click()
    expect(page.locator('a[href^="worksheet-45-minutes.pdf"]')).to_be_visible()
    expect(page.locator("#stage-explain")).to_be_visible()


def test_slides_fit_the_projector_and_a_long_listing_is_paged_through(visit, bundled_site):
    page = visit("about:blank")
    page.set_viewport_size({"width": 1280, "height": 720})
    walk = """async () => {
      const deck = document.querySelector('.slides'), found = [];
      for (const slide of [...deck.children].slice(1)) {
        await new Promise(done => {
          addEventListener('hashchange', done, { once: true });
          location.hash = slide.id;
        });
        const last = (slide.querySelector('.picture') ?? slide).getBoundingClientRect();
        const size = parseFloat(getComputedStyle(slide).fontSize);
        if (last.bottom > deck.clientHeight + 1 || deck.scrollWidth > innerWidth || size < 16) {
          found.push(slide.id);
        }
      }
      return [deck.children.length > 3, found];
    }"""
    for path in bundled_site.glob("staff/*/projector.html"):
        page.goto(path.as_uri())
        is_paged = path.parent.name in ("segmenter-lab", "kmeans-tutorial")
        assert page.evaluate(walk) == [True, ["stage-4"] * is_paged], path
    page.goto(f"{(bundled_site / 'staff/segmenter-lab/projector.html').as_uri()}#stage-4")
    last_line = "document.querySelector('#stage-4 pre').getBoundingClientRect().bottom < 670"
    assert not page.evaluate(last_line)
    page.keyboard.press("PageDown")
    assert page.evaluate(last_line)
    assert page.url.endswith("#stage-4")


def test_the_projector_hides_notes_and_answers_and_runs_a_translated_stepper(visit, course):
    course.write("theme/words.toml", example_in_docs("branding", "toml"))
    question = {"question": "Where is A?", "answer": "At {{ plain.centres.A }}"}
    stages = [{"title": "Go", "ask": "Why so?", "content": [question, {"stepper": "plain"}]}]
    page = visit(
        course.content(stages=stages).built("--only", "pages").out / "staff/one/projector.html"
    )
    shown = page.locator(".slides > section:visible")
    page.keyboard.press("ArrowRight")
    expect(shown).to_have_text(
        re.compile(r"^\s*Question 1\s*Go\s*Where is A\?\s*$"), use_inner_text=True
    )
    press(page, "Notes")
    expect(shown.get_by_text("Why so?")).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("PageDown")
    expect(shown).to_contain_text("At (2, 2.67)")
    expect(shown.get_by_text("Why so?")).to_be_hidden()
    press(page, "Next slide")
    press(shown, "Next")
    shown.get_by_label("Weight, x").fill("3")
    # 3 × (0 + 1 + 4 + 4 + 1 + 0) + (0 + 0 + 4 + 1 + 1 + 0)
    expect(shown).to_contain_text("Inertia: 36")
    expect(shown).to_contain_text("Chaque point rejoint le pôle le plus proche.")
    page.keyboard.press("ArrowLeft")
    expect(shown.get_by_label("Weight, x")).to_be_visible()
    page.reload()
    expect(page.get_by_role("navigation")).to_contain_text("4 of 5")
