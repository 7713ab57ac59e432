"""Units, previous and next links, and what search is given."""

import json
import re

import yaml

from courses import Page, text_of


def lesson(title, **keys):
    return {"title": title, "stages": [{"title": "Stage", "content": "Hello"}]} | keys


def with_units(course, **units):
    typed = [{"title": title, "lessons": lessons} for title, lessons in units.items()]
    return course.write("course.yaml", yaml.safe_dump({"title": "C", "units": typed}))


def signposts(course, name, site="student"):
    tags = Page(course.out / site / name / "index.html").tags
    return {a["rel"]: a["href"].split("/")[1] for tag, a in tags if tag == "a" and "rel" in a}


def searched(site, name="one"):
    (file,) = (site / name).glob("search-*.js")
    return json.loads(file.read_text().partition("=")[2].rstrip(";\n"))


def pressed(course):
    outcome = course.build("--only", "pages")
    assert outcome.status == 0, outcome.err
    return int(re.search(r"Built (\d+)", outcome.out)[1])


def test_units_set_the_order_and_an_edit_presses_only_the_lessons_that_show_it(course):
    for name, year in {"a": 12, "b": 5, "c": 9, "late": 10, "early": 7}.items():
        course.lesson(lesson(f"Title {name}", year=year), name)
    course.lesson(lesson("Title a", year=12, leads_to="late"), "a")
    course.lesson(lesson("Unfinished", draft=True), "d").lesson(lesson("Nor", draft=True), "e")
    with_units(course, First=["c", "d", "a"], Hidden=["e"], Second=["b"])
    assert pressed(course) == 5
    for site in ("student", "staff"):
        index = text_of(course.out / site / "index.html")
        assert re.findall(r"First|Second|Hidden|More lessons|Unfinished|(?<=Title )\w+", index) == [
            *("First", "c", "a", "Second", "b", "More lessons", "early", "late")
        ]
        assert signposts(course, "c", site) == {"next": "a"}
        assert signposts(course, "a", site) == {"prev": "c", "next": "b"}
        assert signposts(course, "late", site) == {"prev": "early"}
    assert "Lesson 2 of 2 in First Previous lesson Title c Next unit: Second Title b" in text_of(
        course.out / "student/a/index.html"
    )

    assert pressed(course.lesson(lesson("Title late", year=10, summary="Word"), "late")) == 1
    assert pressed(course.lesson(lesson("Renamed", year=10), "late")) == 3
    assert "Renamed" in text_of(course.out / "student/a/index.html")
    assert "Next lesson Renamed" in text_of(course.out / "staff/early/index.html")
    assert pressed(course.lesson(lesson("Renamed", year=6), "late")) == 3
    assert signposts(course, "b") == {"prev": "a", "next": "late"}
    assert len(list(course.out.glob("student/late/search-*.js"))) == 1


def test_the_staff_sites_student_view_leads_to_no_teachers_page(course):
    course.lesson(lesson("A", leads_to="b"), "a").lesson(lesson("B", prerequisites="a"), "b")
    pressed(course)
    for site, page, other in (
        ("staff/a", "student.html", "../b/"),
        ("staff/b", "student.html", "../a/"),
        ("staff/a", "index.html", "../b/"),
        ("student/a", "index.html", "../b/"),
    ):
        links = [a["href"] for tag, a in Page(course.out / site / page).tags if tag == "a"]
        assert [each for each in links if each.startswith(other)] == [other + page] * 2


def test_the_filter_lists_codes_by_year(course):
    codes = ["AC9M5SP02", "AC9M8ST01", "AC9M10A05"]
    pressed(course.lesson(lesson("A", curriculum=codes[::-1])).lesson(lesson("B"), "b"))
    assert " ".join(codes) in text_of(course.out / "student/index.html")


def test_a_unit_names_each_lesson_once_and_only_those_that_exist(course):
    course.lesson(lesson("One")).write(
        "course.yaml",
        "title: C\nunits:\n- {title: A, lessons: [one]}\n- {title: B, lessons: [onne]}\n"
        "- {title: C, lessons: [one]}\n",
    )
    (first, unknown), (second, repeated) = course.check().errors
    assert (first, second) == (4, 5)
    assert "unknown lesson 'onne'" in unknown
    assert "'one'?" in unknown
    assert "already in the unit 'A'" in repeated


def test_students_can_search_only_what_their_page_shows_as_it_opens(course):
    number = {"kind": "number", "answer": "7", "self_marking": True, "hint": "zqhint"}
    content = [
        "Some **wom**bats",
        {"question": "Quolls?", "explanation": "zqwhy", "mistakes": {"8": "zqslip"}} | number,
        {"question": "Bilbies?", "kind": "reveal", "answer": "zqrevealed"},
        {"question": "Numbats?", "answer": "zqkey"},
        {"text": "zqextension", "sheets": "extension"},
    ]
    stages = [{"title": "Look", "content": content, "ask": "zqask"}]
    course.lesson(lesson("One", stages=stages, teacher={"background": "zqprimer"}))
    course.built("--only", "pages")
    assert searched(course.out / "student")[1:] == [
        ["stage-look", "Look", "Some wombats Quolls? Bilbies? Numbats?"]
    ]
    staff = str(searched(course.out / "staff"))
    assert all(f"zq{word}" in staff for word in ("revealed", "key", "ask", "primer", "why"))
    assert not re.search(
        r"search-|index-\w+\.js|\.finder", (course.out / "student/one/index.html").read_text()
    )

    course.lesson(lesson("One", stages=stages, screens=True, objectives="Count"))
    assert searched(course.built("--only", "pages").out / "student")[1:] == [
        ["objectives", "What you will learn", "Count"],
        ["stage-look", "Look", ""],
    ]


def test_search_keeps_the_name_back_that_the_music_game_reveals(bundled_site):
    assert "k-means" not in str(searched(bundled_site / "student", "music-groups"))
    assert "k-means" in str(searched(bundled_site / "staff", "music-groups"))


def test_every_bundled_lesson_is_in_a_unit_and_the_lab_needs_devices(bundled_site):
    assert "More lessons" not in text_of(bundled_site / "student/index.html")
    tags = Page(bundled_site / "student/index.html").tags
    entries = [each for _, each in tags if "data-tags" in each]
    needing = [e["data-passages"] for e in entries if "devices-none" not in e["data-tags"]]
    assert "segmenter-lab" in [each.partition("/")[0] for each in needing]
