import re

from courses import pdf_pages, text_of


def test_reef_key_matches_values_worked_in_fractions(bundled_site):
    key = text_of(bundled_site / "staff/reef-clusters/answers-three-periods.pdf")
    for answer in (
        "3 (3, 7) 16 17 A",
        "Answer (2, 2.67)",
        "1 1, 2, 5, 6 and 8 3, 4, 7, 9 and 10 71.2",
        "4 1, 2, 3, 4 and 5 6, 7, 8, 9 and 10 151.2",
        "The inertia is 108",
        "(427 against 1540)",
    ):
        assert answer in key


def test_reef_short_plans_end_their_stages_at_the_set_minutes(bundled_site):
    guide = text_of(bundled_site / "staff/reef-clusters/teacher-guide.pdf")
    for plan, ends in (("45", "5 13 25 35 42 45"), ("60", "5 15 35 45 55 60")):
        table = guide.partition(f"worksheet-{plan}-minutes.pdf")[2].partition("worksheet-")[0]
        assert re.findall(r"\d+–(\d+) [A-Z]\w+ [a-z]", table) == ends.split()
    assert "No class has tried them" in guide
    assert "model-labelled" in guide


def test_every_reef_plan_keeps_a_prediction_a_journal_and_a_spoken_explanation(bundled_site):
    sheets = list(bundled_site.glob("staff/reef-clusters/worksheet*.pdf"))
    assert len(sheets) == 8
    for sheet in sheets:
        assert all(
            words in text_of(sheet) for words in ("Prediction: not marked", "Journal", "aloud")
        )


def test_a_single_periods_worksheet_fits_four_sides(bundled_site):
    sheets = bundled_site.glob("staff/*/worksheet*.pdf")
    pages = [len(pdf_pages(each)) for each in sheets if not re.search("period|large", each.name)]
    assert len(pages) > 15 * 2
    assert max(pages) <= 4


def test_no_markup_shows_as_text(bundled_site):
    for path in [*bundled_site.rglob("*.html"), *bundled_site.glob("staff/*/*.pdf")]:
        markup = (
            r"[{}|`]|\*\*\w" if "segmenter" in str(path) else r"[<>{}|`]|\*\*"
        )  # It has Python.
        assert not re.search(markup, text_of(path)), path


def test_the_music_worksheet_and_the_index_keep_the_algorithms_name_back(bundled_site):
    assert "k-means" not in text_of(bundled_site / "student/music-groups/worksheet.pdf")
    listing = text_of(bundled_site / "student/index.html").partition("Are clusters")[0]
    assert "same music" in listing
    assert "k-means" not in listing
