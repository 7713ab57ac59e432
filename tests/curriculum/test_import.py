import csv
import io
import json
import re
import zipfile
from pathlib import Path

import pytest

from courses import (
    Course,
    Page,
    everything_in,
    example_in_docs,
    lessonpress,
    shared,
    snapshot,
    text_of,
)
from lessonpress.cache import Cache
from lessonpress.curricula.known import known_frameworks
from lessonpress.curricula.near_misses import is_unlisted
from lessonpress.document.blocks import plain_text
from lessonpress.packs.curriculum import achievement_standards
from lessonpress.press.opening import staff_edition, themed_course
from lessonpress.problems import Report
from lessonpress.sources import Sources
from moderating import with_kit

HEADER = "code,years,strand,description\n"
OURS = f"{HEADER}SM-01,7-8,Data,Chart data\nSM-02,9,Data,Trace a loop\n"
WORKBOOK = "acara_v9_curriculum-workbook.xlsx"


def bring(course, content, *options, name="ours.csv"):
    file = content if isinstance(content, Path) else course.root.parent / name
    if file is not content:
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return lessonpress("curriculum", "import", course.root, file, *options)


def stored(course, name="ours"):
    return json.loads((course.root / f"curricula/{name}.json").read_bytes())["statements"]


def facts(entry):
    return [entry[key] for key in ("code", "years", "subject", "strand", "wording")]


def edit(course, old, new, name="ours"):
    path = course.root / f"curricula/{name}.json"
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def citing(course, *links, **keys):
    return course.lesson({"title": "T", "stages": [{"title": "S"}], "curriculum": [*links], **keys})


def staff_page(course, *links):
    return citing(course, *links).built("--only", "pages").text("index.html", "staff")


def standards_of(course, *links, **keys):
    sources, report = Sources(citing(course, *links, **keys).root), Report()
    with themed_course(sources, report) as read:
        edition = staff_edition(read, sources, "one", Cache(course.root), report)
        return plain_text(achievement_standards(edition))


def published(name):
    return list(csv.reader(shared(f"data/curricula/{name}.csv").read_text("utf-8").splitlines()))[
        1:
    ]


def workbook(*rows, extra="", **others):
    """The least that a spreadsheet program would open. `others` are further sheets."""
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    sheets = {"Ours": rows, **others}

    def links(to, targets):
        each = (f'<Relationship Id="{n}" Type="{kind}/{to}" Target="{t}"/>' for n, t in targets)
        return f"<Relationships>{''.join(each)}</Relationships>"

    def row(number, cells):
        each = (
            f'<c r="{letter}{number}" t="inlineStr"><is><t>{cell}</t></is></c>'
            for letter, cell in zip("ABCD", cells, strict=False)
        )
        return f'<row r="{number}">{"".join(each)}</row>'

    listed = "".join(f'<sheet name="{n}" sheetId="{i}" r:id="{n}"/>' for i, n in enumerate(sheets))
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("_rels/.rels", links("officeDocument", [("a", "xl/workbook.xml")]))
        book = f'<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>'
        archive.writestr("xl/workbook.xml", book)
        files = [(name, f"worksheets/{name}.xml") for name in sheets]
        archive.writestr("xl/_rels/workbook.xml.rels", links("worksheet", files))
        for name, path in files:
            cells = "".join(row(*each) for each in enumerate(sheets[name], 1)) + extra
            archive.writestr(f"xl/{path}", f"<worksheet><sheetData>{cells}</sheetData></worksheet>")
    return file.getvalue()


def test_acaras_workbook_matches_the_published_lists_and_is_quoted_with_its_credit(course):
    assert standards_of(course, "AC9TDI10P02") == ""
    catalogue = known_frameworks(Sources(course.root), Report())["acara"]
    outcome = bring(course, shared(f"data/curricula/{WORKBOOK}"))
    assert (outcome.status, outcome.err) == (0, "")
    entries = stored(course, "acara")
    codes = [each for each in entries if each["code"]]
    assert len(codes) == 2678
    technologies = published("acara_v9_digital_technologies")
    assert len(technologies) == 73
    assert [facts(each) for each in codes if "TDI" in each["code"]] == technologies
    maths = [facts(each) for each in codes if each["subject"] == "Mathematics"]
    assert maths == published("acara_v9_mathematics")
    assert not [each for each in entries if "<p" in each["wording"]]

    # Each real code is accepted before an import, and has one achievement standard after it.
    assert all(catalogue.find(e["code"]) or is_unlisted(e["code"], catalogue) for e in codes)
    acara = known_frameworks(Sources(course.root), Report())["acara"]
    of_bands = {(each.subject, each.years): each for each in acara.codes.values()}
    assert {len(acara.standards(each)) for each in of_bands.values()} == {1}

    *_, year_8, year_10 = published("acara_v9_digital_technologies_achievement_standards")
    quoted = standards_of(course, "AC9TDI10P02", "AC9TDI10P08")
    assert quoted.count(year_10[4]) == 1
    assert year_8[4] not in quoted
    page = staff_page(course, {"code": "AC9TDI10P14", "summary": "Ours"}, "AC9M3N02")
    assert f"“{technologies[-1][4]}”" in page
    assert "Ours" not in page
    assert "\\frac" not in page
    for text in (quoted, page):
        assert re.search(r"\(ACARA\).*CC BY 4.0.*not been modified.*ACARA does not endorse", text)
        assert "https://www.australiancurriculum.edu.au/" in text
    assert "Did you mean 'AC9S9U07'?" in citing(course, "AC9S9U7").check().err


def test_the_published_csv_files_join_their_catalogues_and_claim_no_source(course):
    for file in sorted(shared("data/curricula").glob("*.csv")):
        outcome = bring(course, file)
        assert (outcome.status, outcome.err) == (0, "")
    counts = {path.stem: len(stored(course, path.stem)) for path in course.root.glob("curricula/*")}
    assert counts == {"acara": 73 + 6 + 240, "csta": 120, "england": 25}
    standard = published("acara_v9_digital_technologies_achievement_standards")[4][4]
    assert standard in standards_of(course, "AC9TDI8P06")
    page = staff_page(course, "KS1-2")
    assert published("england_computing")[1][4] in page
    assert "That file names no source. The official text, which may differ, is © Crown" in page


def test_a_real_case_package_gives_codes_years_and_its_own_credit(course):
    file = shared("data/curricula/case_sample_opensalt.json")
    package = json.loads(file.read_bytes())
    assert bring(course, file, "--name", "ratios").status == 0
    assert [(e["code"], e["wording"], f"0{e['years']}") for e in stored(course, "ratios")] == [
        (
            item["humanCodingScheme"],
            " ".join(item["fullStatement"].split()),
            item["educationalLevel"],
        )
        for item in package["CFItems"]
    ]
    page = staff_page(course, "ccss.math.content.6.rp.a.3a")
    assert f"Source: {package['CFDocument']['creator']}. No licence is stated." in page
    assert "in What Standards Could Be" in citing(course, "CCSS.Math.Content.6.EE.A.1").check().err


def test_case_items_take_their_strand_and_years_from_above_and_only_web_links_are_kept(course):
    def item(name, wording, **more):
        return {"identifier": name, "fullStatement": wording, **more}

    def child(name, parent):
        ends = {"originNodeURI": {"identifier": name}, "destinationNodeURI": {"identifier": parent}}
        return {"associationType": "isChildOf", **ends}

    document = {"title": "Ours", "uri": "javascript:alert(1)", "licenseURI": {"title": "CC0"}}
    items = [
        item("g", "Grade 7", educationLevel=["07", "08"]),
        item("d", "Data"),
        item("a", "Sort", humanCodingScheme="D.1"),
        item("e", "For example", humanCodingScheme="D.1e", CFItemType="Elaboration"),
        item("b", "Other", humanCodingScheme="D.1"),
    ]
    links = [child("a", "d"), child("d", "g"), child("b", "b")]
    text = json.dumps({"CFDocument": document, "CFItems": items, "CFAssociations": links}, indent=1)
    outcome = bring(course, text, name="case.json")
    last = text[: text.rindex("humanCodingScheme")].count("\n") + 1
    assert f"case.json:{last}:1: warning: repeated code 'D.1'" in outcome.err
    assert [facts(each) for each in stored(course)] == [["D.1", "7-8", "", "Data", "Sort"]]
    assert "Licence: CC0." in staff_page(course, "D.1")
    assert b"javascript" not in snapshot(course.root)["curricula/ours.json"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "ours.csv",
            "Our curriculum\n\nRef;Year level;Outcome\r\nSM-01;Years 7 and 8;Café, bar\r\n".encode(
                "cp1252"
            ),
        ),
        ("ours.txt", "Statement\tCode\tGrades\nCafé,\xa0 bar\t SM-01\t7-Aug\n".encode("utf-16")),
        ("ours.csv", '\ufeffcode,years,text\nSM-01,8/07/2027,"Café, bar"\ncode,years,text\n'),
        (
            "ours.csv",
            'code,years,text\nSM-01,7,"Café, bar"\nsm-01,8,"Café, bar"\nAC9M7N01_E1,7,x\n',
        ),
        (
            "ours.xlsx",
            workbook(["Ours"], ["Code", "Band", "Wording"], ["SM-01", "7–8", "Café, bar"]),
        ),
        ("ours.csv", 'Outcome code,Year group,Objective\nSM-01,8-July,"Café, bar"\n'),
    ],
    ids=["european", "unicode-text", "dates", "a-row-a-year", "workbook", "long-month"],
)
def test_a_table_is_read_as_people_save_it(course, name, content):
    outcome = bring(course, content, name=name)
    assert (outcome.status, outcome.err) == (0, "")
    assert [facts(each) for each in stored(course)] == [["SM-01", "7-8", "", "", "Café, bar"]]


def test_a_sheet_with_a_misspelt_heading_is_not_left_out_silently(course):
    slipped = [["Code", "Descripton"], ["SM-02", "Seek"]]
    content = workbook(["Code", "Description"], ["SM-01", "Sort"], Senior=slipped, Blank=[])
    outcome = bring(course, content, name="ours.xlsx")
    assert "ours.xlsx[Senior]:1:1: warning: this sheet is left out" in outcome.err
    assert outcome.err.count("warning:") == 1
    assert [each["code"] for each in stored(course)] == ["SM-01"]


@pytest.mark.parametrize(
    ("headings", "meant"),
    [
        ("Notes,Yr group", ["years"]),
        ("Notes,Key Stage", ["years"]),
        ("Yaers,Strnad", ["years", "strand"]),
        ("Notes,Hours", []),
        ("Years,Key Stage", []),
    ],
)
def test_an_unknown_heading_is_warned_of_if_its_column_is_lacking(course, headings, meant):
    outcome = bring(course, f"code,text,{headings}\nSM-01,Sort,7,7\n")
    assert outcome.status == 0
    assert re.findall(r"ours.csv:1:[34]: warning: .*\n.* the '(\w+)' column", outcome.err) == meant


def test_a_topic_may_be_called_mean_but_a_row_of_totals_is_no_code(course):
    table = "topic,code,text\nMean,SM-01,Find it\nMedian,SM-02,Find that\n"
    assert bring(course, table).status == 0
    assert [each["strand"] for each in stored(course)] == ["Mean", "Median"]
    assert "4:1: error: 'Total' looks like a summary" in bring(course, f"{table},Total,2\n").err


FAR = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
BAD = {
    "ours.csv:4:1: error: repeated code 'sm-01': it is on line 2": f"{OURS}sm-01,7,Data,Other\n",
    "ours.csv:4:1: error: this row has wording but no code": f"{OURS},7,Data,Lost\n",
    "ours.csv:4:1: error: this row has 5 cells": f"{OURS}SM-03,7,Data,Sort, then search\n",
    "ours.csv:4:1: error: the code '7-Jan' is a date": f"{OURS}7-Jan,7,Data,Sort\n",
    "ours.csv:2:1: error: this is not CSV": OURS.replace("Chart", '"Chart'),
    "ours.csv:2:3: error: 'file:///a' is not the address": "code,text,link\nA,B,file:///a\n",
    "ours.csv:2:1: error: this wording is over the limit": f"code,text\nA,{'b' * 10_001}\n",
    "ours.csv:1:1: error: no row has the headings": "a,b\n1,2\n",
    "ours.csv:1:1: error: this file has no statement": HEADER,
    "ours.csv:1:1: error: this file is over the limit of 25 MB": bytes(25_000_001),
    "ours.csv:1:1: error: this file is over the limit of 1,100,000": b"\n" * 1_100_001,
    "ours.xlsx:1:1: error: this cannot be read as a workbook": OURS,
    "ours.xlsx:1:1: error: this workbook is too large": workbook(["code", "text"], extra=FAR),
    "ours.xlsx[Ours]:2:1: error: this row has wording": workbook(["code", "text"], ["", "Lost"]),
    "ours.json:2:13: error: this is not valid JSON": '{\n"CFItems": [',
    "ours.json:1:1: error: this is nested too deeply": "[" * 100_000,
    "ours.json:1:1: error: this is not a CASE package": "[1]",
    "ours.json:2:1: error: 'A' has no 'fullState": '{"CFItems": [\n{"humanCodingScheme": "A"}]}',
}


@pytest.mark.parametrize("error", BAD)
def test_a_bad_file_is_refused_at_its_line_and_changes_nothing(course, error):
    bring(course, OURS)
    before = snapshot(course.root)
    outcome = bring(course, BAD[error], name=re.match(r"[\w.]+", error)[0])
    assert outcome.status == 1
    assert error in outcome.err
    assert snapshot(course.root) == before


def test_a_wrong_call_has_status_2(course, tmp_path):
    assert bring(course, tmp_path / "absent.csv").status == 2
    assert bring(course, OURS, name="ours.pdf").status == 2
    assert bring(course, OURS, "--name", "../up").status == 2
    assert bring(course, OURS, "--link", "javascript:alert(1)").status == 2
    assert list(snapshot(course.root)) == ["course.yaml"]


def test_importing_again_keeps_edits_and_the_page_owns_up_to_them(course):
    bring(course, OURS, "--attribution", "St Mary's", "--link", "https://example.edu/c")
    assert "has not been modified" in staff_page(course, "SM-01", "SM-02")
    edit(course, "Chart data", "Chart our data")
    outcome = bring(course, f"{HEADER}SM-01,7-8,Data,Graph data\nSM-02,9,Data,Trace two loops\n")
    assert "ours.json:8:14: warning: your edit to SM-01 is kept" in outcome.err
    assert "1 changed, 1 kept as you edited them" in outcome.out
    page = course.built("--only", "pages").text("index.html", "staff")
    assert re.search("“Chart our data”.*“Trace two loops”", page)
    assert re.search("Source: St Mary's.*Modified since it was imported: SM-01\\.", page)
    assert ("a", {"href": "https://example.edu/c"}) in Page(
        course.out / "staff/one/index.html"
    ).tags

    bring(course, f"{HEADER}SM-02,,,\nSM-03,9,Data,Search\n")
    kept = ["Chart our data", "Trace two loops", "Search"]
    assert [each["wording"] for each in stored(course)] == kept
    bring(course, OURS, "--replace")
    assert [each["wording"] for each in stored(course)] == ["Chart data", "Trace a loop"]


def test_a_code_that_two_frameworks_share_must_name_one(course):
    outcome = bring(course, "code,subject,description\nKS3-1,Science,Name the planets\n")
    assert "warning: 'england' has 1 of these codes too" in outcome.err
    assert "'KS3-1' is a code of england and ours" in citing(course, "KS3-1").check().err
    page = staff_page(course, {"code": "KS3-1", "framework": "ours"})
    assert "“Name the planets”" in page
    assert "That file names no source. No licence is stated." in page


FORMAT_1 = """{"format": 1, "title": "Ours",
  "sources": {"a.csv": {"attribution": "Us", "licence": "CC0", "link": "https://example.edu/"}},
  "statements": [
    {"code": "SM-01", "years": "7-8", "subject": "", "strand": "Data", "wording": "Chart data",
     "source": "a.csv", "seal": "a11a4c73"}]}"""


def test_format_1_still_opens(course):
    page = staff_page(course.write("curricula/ours.json", FORMAT_1), "SM-01")
    assert re.search("“Chart data”.*Source: Us. Licence: CC0. .* not been modified", page)


@pytest.mark.parametrize(
    ("old", "new", "line", "error"),
    [
        ('"format": 1', '"format": 2', 1, "format 1 only"),
        ('"wording"', '"wordng"', 4, "Did you mean 'wording'?"),
        ('"7-8"', "7", 4, "'years' needs text"),
        ("https:", "javascript:", 2, "not the address of a web page"),
        ('data",', 'data"', 5, "not valid JSON"),
    ],
)
def test_a_slip_in_a_stored_curriculum_is_reported_at_its_line(course, old, new, line, error):
    outcome = citing(course.write("curricula/ours.json", FORMAT_1.replace(old, new))).check()
    assert [(number, error in text) for number, text in outcome.errors] == [(line, True)]


def test_imported_text_stays_text_in_every_format(course):
    hostile = "=1+1 <script>x</script> #(20+22) {{ 6*7 }} *a* $5 \\(\\href{a}{b}\\)"
    bring(course, f"{HEADER}SM-01,7,@Data,{hostile}\n1.10,7,Data,+2\n", "--title", "<b>Ours</b>")
    citing(course, "SM-01").built("--only", "pages,teacher-guide.pdf,coverage.pdf,coverage.csv")
    for name in ("coverage.html", "coverage.pdf", "one/index.html", "one/teacher-guide.pdf"):
        assert hostile.replace(" ", "") in text_of(course.out / "staff" / name).replace(" ", "")
    tags = Page(course.out / "staff/coverage.html").tags
    assert not {"script", "b"} & {tag for tag, attributes in tags if "src" not in attributes}
    rows = csv.DictReader((course.out / "staff/coverage.csv").read_text("utf-8-sig").splitlines())
    assert [(row["Code"], row["Strand"], row["Quoted wording"]) for row in rows] == [
        ("SM-01", "'@Data", f"'{hostile}"),
        ("'1.10", "Data", "'+2"),
    ]


def test_a_character_that_no_font_has_is_an_error_only_where_it_is_printed(course):
    bring(course, f"{OURS}SM-03,9,Data,Write 漢\n")
    assert citing(course, "SM-01").build("--only", "coverage.pdf").status == 0
    for code in ("SM-03", "SM-02"):  # The map quotes the rest of a cited band too.
        outcome = citing(course, code).check()
        assert re.search(r"ours.json:10:\d+: error: no font can print U\+6F22", outcome.err)
        assert len(outcome.errors) == 1


def test_the_example_in_the_docs_imports_and_the_kit_quotes_its_standard(tmp_path):
    course = Course(tmp_path)
    assert bring(course, example_in_docs("curriculum", "csv")).status == 0
    with_kit(course, curriculum=["SM-01"]).built("--only", "pages,moderation-samples.pdf")
    for name in ("moderation-samples.pdf", "moderation.html"):
        assert "By the end of Year 8 students can explain a chart." in course.text(name, "staff")
    assert b"end of Year 8" not in everything_in(course.out / "student")


def test_acaras_sheet_is_still_known_once_its_elaborations_are_deleted(course):
    rows = ["TECTDIY78,,,", "TECTDIY78K,Knowing,,", "AC9TDI8K01,,,<p>Ours</p>", "AC9TDI8K01_E1,,,"]
    header = "Learning Area,Subject,Level,Code,Strand,Sub-Strand,Content Description\n"
    outcome = bring(course, header + "".join(f"Tech,Digital,7-8,{row}\n" for row in rows))
    assert (outcome.status, outcome.err) == (0, "")
    expected = ["AC9TDI8K01", "7-8", "Digital", "Knowing", "Ours"]
    assert [facts(each) for each in stored(course, "acara")] == [expected]
    assert b"(ACARA)" in snapshot(course.root)["curricula/acara.json"]


def test_the_blanks_of_a_merged_cell_are_warned_of_and_a_standard_needs_no_strand(course):
    outcome = bring(course, f"{OURS}SM-03,,Data,Search\nAchievement standard,9,,By Year 9\n")
    assert "ours.csv:4:2: warning: the years column is empty for 1 of 3 codes" in outcome.err
    assert outcome.err.count("warning:") == 1
    assert facts(stored(course)[-1]) == ["", "9", "", "", "By Year 9"]


def test_the_kit_quotes_the_standard_of_the_lessons_own_year(course):
    bring(course, OURS + "".join(f",{n},Achievement standard,By Year {n}\n" for n in (7, 8, 9)))
    for year, quoted in ((8, ["8"]), (12, ["7", "8", "9"])):
        text = standards_of(course, "SM-01", "SM-02", year=year)
        assert re.findall(r"By Year (\d)", text) == quoted


def test_the_map_says_whose_each_gap_is_and_which_lack_wording(course):
    bring(course, "code,years,subject,text\nSM-01,7-9,Computing,Sort\nSM-02,7-9,Computing,Seek\n")
    citing(course, "SM-01", "KS3-1").built("--only", "pages")
    page = text_of(course.out / "staff/coverage.html")
    assert re.search("England: Computing, Years 7–9.*import it with.*ours: Computing, Years", page)
