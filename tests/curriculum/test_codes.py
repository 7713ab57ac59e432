"""The catalogues, and how a lesson's codes are checked against them."""

import csv

import pytest

from courses import shared
from lessonpress.curricula.bands import read_band
from lessonpress.curricula.catalogue import catalogues
from lessonpress.resources import CATALOGUES

LISTS = {
    "acara": ("acara_v9_digital_technologies", "acara_v9_mathematics"),
    "csta": ("csta_2017_identifiers",),
    "england": ("england_computing",),
}


def citing(course, *links, **keys):
    return course.lesson({"title": "T", "stages": [{"title": "S"}], "curriculum": [*links], **keys})


@pytest.mark.parametrize("name", LISTS)
def test_a_catalogue_has_the_published_facts_and_none_of_the_wording(name):
    files = (shared(f"data/curricula/{file}.csv") for file in LISTS[name])
    rows = [row for file in files for row in csv.reader(file.read_text("utf-8").splitlines()[1:])]
    assert [list(each[:4]) for each in catalogues()[name].statements] == [row[:4] for row in rows]
    shipped = " ".join(catalogues()[name].summaries.values()).lower()
    runs = (
        words[n : n + 4]
        for row in rows
        for words in [row[4].split()]
        for n in range(len(words) - 3)
    )
    assert not [run for run in runs if " ".join(run).lower() in shipped]
    assert not [
        row for row in rows if row[4] and row[4] in (CATALOGUES / f"{name}.toml").read_text("utf-8")
    ]


@pytest.mark.parametrize(
    ("typed", "band"),
    [
        ("Years 9 and 10", (9, 10)),
        ("Y7", (7, 7)),
        ("K–2", (0, 2)),
        ("Foundation Year", (0, 0)),
        ("6th grade", (6, 6)),
        ("09,10,11", (9, 11)),
        ("Stage 4", None),
        ("Vocational, ages 16 and up", None),
        ("2027", None),
    ],
)
def test_years_are_read_as_people_write_them(typed, band):
    assert read_band(typed) == band


def test_a_near_miss_is_an_error_with_the_nearest_code(course):
    course.assert_marked_errors("""
        title: T
        year: 9
        stages: [{title: S}]
        curriculum:
          - AC9TDI10P15  # error: unknown code ... Australian Curriculum ... 'AC9TDI10P14'
          - AC9TDI10P2  # error: Did you mean 'AC9TDI10P02'?
          - AC9TDI9P02  # error: Did you mean 'AC9TDI10P02'?
          - ACTDI10P08  # error: Did you mean 'AC9TDI10P08'?
          - AC9TD110P08  # error: Did you mean 'AC9TDI10P08'?
          - ac9m9st06  # error: Did you mean 'AC9M9ST05'?
          - 3A-AP-24  # error: CSTA ... Did you mean '3A-AP-23'?
          - 3A.DA.11  # error: Did you mean '3A-DA-11'?
          - KS3-10  # error: England ... Did you mean 'KS3-1'?
          - CSTA 3A-DA-11  # error: {code: 3A-DA-11, framework: csta}
          - {code: 3A-DA-11, framework: acara}  # error: Did you mean 'framework: csta'?
          - {code: 3A-DA-11, framework: CSTA 2017}  # error: unknown framework ... 'csta'
          - {code: AC9TDI10P03, framework: AC v9}  # error: unknown framework ... 'acara'
          - {code: OURS-1, framework: england}  # error: unknown code 'OURS-1'
          - {code: ""}  # error: not a code
          - {code: OURS-1, criteria: reasonning}  # error: unknown criterion ... 'reasoning'
        rubric:
          levels: [A]
          criteria: {reasoning: {title: R, descriptors: {A: Good}}}
    """)


def test_a_schools_own_code_and_an_unlisted_subjects_build_as_typed(course):
    own = {"code": "KS3-10", "framework": "St Mary's science"}
    outcome = citing(course, "Ours-1", "ACTDIP037", "AC9TDE10P02", own).build("--only", "pages")
    assert (outcome.status, outcome.err) == (0, "")
    page = course.text("index.html", "staff")
    assert "Ours-1, ACTDIP037, AC9TDE10P02, KS3-10 are in no catalogue" in page


def test_case_and_spelling_do_not_matter_and_a_summary_says_that_it_is_one(course):
    own = {"code": "ks3-2", "framework": "England", "summary": "Know some algorithms."}
    outcome = citing(course, "ac9tdi8p06", "AC9M5N010", own).build("--only", "pages")
    assert (outcome.status, outcome.err) == (0, "")
    page = course.text("index.html", "staff")
    assert "AC9TDI8P06 Years 7–8 Summary, not the official wording: Step through" in page
    assert "AC9M5N10 Year 5" in page
    assert "KS3-2 Years 7–9 Summary, not the official wording: Know some algorithms." in page
    assert "Ids such as KS3-1 are Lessonpress's own" in page


@pytest.mark.parametrize(
    ("year", "warns"), [("8", True), ("Years 11-12", True), ("7-9", False), ("Vocational", False)]
)
def test_a_code_outside_the_lessons_years_is_a_warning(course, year, warns):
    outcome = citing(course, "AC9TDI10P02", year=year).check()
    assert outcome.status == 0
    assert (":5:3: warning: AC9TDI10P02 is for year band 9-10" in outcome.err) == warns
    assert bool(outcome.err) == warns
