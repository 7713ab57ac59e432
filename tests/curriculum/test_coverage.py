import csv
import json
import os
import re
import shutil
from xml.etree import ElementTree

import pdfplumber
import pytest
from pypdf import PdfReader

from courses import Page, snapshot, text_of
from lessonpress.cache import Cache
from lessonpress.document.blocks import Image, Imprint, Table, plain_text, walk
from lessonpress.packs.coverage.order import earlier_lessons
from lessonpress.packs.coverage.page import Coverage, coverage_document
from lessonpress.packs.coverage.tally import tally
from lessonpress.sources import Sources
from lessonpress.writers.pdf import prepare_pdf

MAP = "pages,coverage.pdf,coverage.csv"


@pytest.fixture(autouse=True)
def _one_process(monkeypatch):
    """Starting Pythons would take most of these tests' time."""
    monkeypatch.setattr(os, "cpu_count", lambda: 1)


def lesson(title, *links, **keys):
    return {"title": title, "stages": [{"title": "S"}], "curriculum": [*links], **keys}


def rows_of(site):
    return list(csv.DictReader((site / "staff/coverage.csv").read_text("utf-8-sig").splitlines()))


def test_the_map_traces_a_code_to_its_evidence_and_gives_no_level_away(course):
    def exemplar(name, origin):
        judgement = {"level": "Zenith", "quote": name, "why": "It says so.", "next": "Why?"}
        return {
            "id": name,
            "origin": origin,
            "response": name,
            "judgements": {"tracing": judgement, "other": judgement},
        }

    criteria = {
        n: {"title": n.title(), "descriptors": {"Zenith": "Good"}} for n in ("tracing", "other")
    }
    traced = {
        "code": "AC9TDI8P06",
        "evidence": "A trace",
        "criteria": "tracing",
        "checked": "2027-01-04",
    }
    course.lesson(
        lesson(
            "Loops",
            traced,
            "AC9TDI8P02",
            rubric={"levels": ["Zenith"], "criteria": criteria},
            exemplars=[
                exemplar("Quokka", "student"),
                exemplar("Wombat", "model-written"),
            ],
        )
    ).built("--only", f"{MAP},moderation-samples.pdf")

    # ACARA lists 73 codes, and 18 of them are for Years 7 and 8.
    unnamed, named, *gaps = rows_of(course.out)
    assert len(gaps) == 71
    assert {row["Coverage"] for row in gaps} == {"Not covered"}
    assert [row["Years"] for row in gaps[:17]].count("Years 7–8") == 16
    assert (unnamed["Code"], unnamed["Criterion"], unnamed["Exemplars"]) == ("AC9TDI8P02", "", "")
    kit = course.text("moderation-samples.pdf", "staff")
    labels = [re.findall(r"Sample \d", kit[: kit.index(each)])[-1] for each in ("Quokka", "Wombat")]
    assert set(named.pop("Exemplars").split("; ")) == {
        f"A student's work: {labels[0]}",
        f"Model-written: {labels[1]}",
    }
    told = ["AC9TDI8P06", "Partly covered", "Loops", "A trace", "Tracing", "2027-01-04"]
    assert [*named.values()][:6] == told
    for name in ("coverage.html", "coverage.pdf", "coverage.csv"):
        path = course.out / "staff" / name
        text = path.read_text("utf-8") if name.endswith("csv") else text_of(path)
        assert "Coverage is partial." in text
        assert "checked these links on 2027-01-04. One of them has no date" in text
        assert "No curriculum authority endorses" in text
        assert not re.search("Zenith|Quokka|Wombat", text)
        assert labels[0] in " ".join(text.split())
        assert "AC9TDI8K01" in text
        assert ("AC9TDI10K01" in text) == name.endswith("csv")
    assert "Years 7–8 18 2 16" in text_of(course.out / "staff/coverage.html")
    assert ("a", {"href": "coverage.html"}) in Page(course.out / "staff/index.html").tags
    assert b"overage" not in (course.out / "student/index.html").read_bytes()
    assert not list(course.out.glob("student/coverage*"))


def test_the_map_is_always_of_the_whole_course_and_never_out_of_date(course, monkeypatch, tmp_path):
    maths = {"code": "AC9M8N01", "evidence": r"Finding $\bar{x}^2$", "summary": "*Surds*"}
    course.lesson(lesson("First", maths)).built("--only", MAP)
    course.lesson(lesson("Second", "AC9TDI8P06", prerequisites=["one"]), "two").built("--only", MAP)
    course.lesson(lesson("Second", "AC9TDI8P02", prerequisites=["one"]), "two")
    assert "Built 1 lesson; 1 up to date." in course.build("--only", MAP).out
    incremental = snapshot(course.out)
    shutil.rmtree(course.out)
    monkeypatch.setenv("LESSONPRESS_CACHE", str(tmp_path / "cold"))
    assert snapshot(course.built("--only", MAP).out) == incremental

    course.lesson(lesson("Second", "AC9TDI8P03"), "two").built("--only", "coverage.csv")
    assert [row["Code"] for row in rows_of(course.out) if row["Lesson"]] == [
        "AC9TDI8P03",
        "AC9M8N01",
    ]
    page = course.out / "staff/coverage.html"
    assert "Second" in text_of(page)
    links = {each["href"].partition("?")[0] for tag, each in Page(page).tags if tag == "a"}
    assert links >= {"one/index.html", "coverage.csv"}
    assert not links & {"two/index.html", "coverage.pdf"}
    assert not (course.out / "staff/coverage.pdf").exists()


def test_the_map_names_the_lessons_that_cite_no_code(course):
    course.lesson(lesson("Loops", "AC9TDI8P06")).lesson(lesson("Talk"), "two")
    text = text_of(course.built("--only", "pages").out / "staff/coverage.html")
    assert "Lessons that cite no code: Talk What the lessons cover" in text


def test_a_course_with_no_codes_or_prerequisites_has_no_map(course):
    course.lesson(lesson("Talk")).built("--only", MAP)
    assert not list(course.out.glob("staff/coverage*"))
    assert "Coverage" not in text_of(course.out / "staff/index.html")


def test_each_cycle_is_an_error_at_its_line_beside_any_other(course):
    course.lesson("title: B\nstages: [{title: S}]\nprerequisites: [a]\nleads_to: [c]\n", "b")
    course.lesson("title: A\nstages: [{title: S}]\n\nprerequisites: [c]\n", "a")
    course.lesson("title: C\nstages: [{title: S}]\ncolour: red\n\nleads_to: [c]\n", "c")
    outcome = course.check()
    assert outcome.status == 1
    assert [line for line, _ in outcome.errors] == [4, 3, 5]
    assert re.search(r"a/lesson.yaml:4:17: .*: c -> a -> b -> c\n.*b/lesson.yaml:3, ", outcome.err)
    assert "before itself: c -> c\n" in outcome.err


@pytest.mark.parametrize("count", [1, 5, 40])
def test_the_prerequisite_map_stays_readable_and_says_the_same_in_words(course, count):
    names = [f"l{n:02}" for n in range(count)]
    needs = {
        name: {names[m] for m in (n - 1, n - 3, n // 2) if 0 <= m < n}
        for n, name in enumerate(names)
    }
    outlines = {}
    for n, name in enumerate(names):
        course.write(f"lessons/{name}/lesson.yaml", "")
        after = [{"lesson": each, "line": 1, "column": 1} for each in needs[name]]
        title = f"{name} <&>" + " WWW and more" * (n % 4 * 3)
        outlines[name] = {
            "title": title,
            "year": "",
            "order": -n,
            "after": after,
            "before": [],
            "cited": [],
        }
    coverage = Coverage(
        outlines, earlier_lessons(outlines, Sources(course.root)), tally(outlines, {})
    )
    document = coverage_document(coverage, Imprint("C", "", "en", "Letter"), ())
    parts = list(walk(document.blocks))
    if count == 1:
        assert "No lesson depends on another." in plain_text(document.blocks)
        return
    (table,) = (each for each in parts if isinstance(each, Table))
    told = [[re.findall(r"l\d\d", plain_text(cell)) for cell in row] for row in table.rows]
    assert [(name, set(after)) for (name,), after in told] == list(needs.items())
    pictures = [ElementTree.fromstring(each.content) for each in parts if isinstance(each, Image)]
    assert sum(len(each.findall("{*}rect")) for each in pictures) == count
    arrows = {path.get("d") for each in pictures for path in each.findall("{*}path[@stroke]")}
    assert len(arrows) == sum(map(len, needs.values()))
    pdf = course.root / "map.pdf"
    pdf.write_bytes(prepare_pdf([document], Cache(course.root))().content)
    with pdfplumber.open(pdf) as pages:
        assert pages.pages[0].search("After 1")[0]["chars"][0]["size"] >= 9
    assert b"<pdfuaid:part>1<" in PdfReader(pdf).root_object["/Metadata"].get_data()


def test_the_map_follows_an_edit_to_an_imported_curriculum(course):
    course.lesson(lesson("T", "SM-01"))
    for wording in ("Trace a loop", "Trace two loops"):
        statements = [{"code": "SM-01", "wording": "Sort"}, {"code": "SM-02", "wording": wording}]
        course.write("curricula/ours.json", json.dumps({"format": 1, "statements": statements}))
        course.built("--only", "pages,coverage.csv")
        assert f"“{wording}”" in text_of(course.out / "staff/coverage.html")
        assert [row["Quoted wording"] for row in rows_of(course.out)] == ["Sort", wording]
