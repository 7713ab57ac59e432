"""Files as people really type and save them."""

import csv
import json
import re
from pathlib import Path

import pytest
import yaml
from fontTools.ttLib import TTFont
from hypothesis import example, given
from hypothesis import strategies as st

from courses import REPOSITORY, lessonpress, shared
from lessonpress.problems import Place, Report
from lessonpress.resources import FONTS
from lessonpress.spec.located import decode
from lessonpress.spec.yaml_reader import read_yaml

LESSON = "title: Café 1.10\nyear: Years 7 and 8\nstages:\n  - title: No\n    content: [1:30, off]\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_yaml_keeps_what_was_typed(course, encoding, newline):
    course.write("lessons/one/lesson.yml", LESSON.replace("\n", newline).encode(encoding))
    assert "Years 7–8 Café 1.10 No 1:30 off" in course.built("--only", "pages").text("index.html")


def mean_of(course, table):
    course.write("lessons/one/d.csv", table).content(
        data={"d": {"file": "d.csv", "columns": ["sea depth", "cover"]}},
        runs={"r": {"algorithm": "kmeans", "data": "d", "k": 1}},
    )
    return lessonpress("run", course.root, "one", "r", "--json")


@pytest.mark.parametrize(
    "table",
    [
        "sea depth,cover\n1.5,2\n2.5,1004\n",
        "\ufeffSea_Depth , COVER\r\n1.5, 2\r\n\r\n2.5, 1004\r\n,\r\n",
        "sea depth;cover\n1,5;2\n2,5;1004\n",
        'Survey, 2027\n\ncover,note,sea depth\n2,"a, b",1.5\n"1,004",,2.5\n',
        "sea depth\tcover\n1.5\t2\n2.5\t1004\n".encode("utf-16"),
    ],
)
def test_csv_as_spreadsheets_save_it(course, table):
    assert json.loads(mean_of(course, table).out)["centres"] == {"A": [2, 503]}


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("sea depth;cover\n1;2\n1,540;3\n", "d.csv:3:1: error: under 'sea depth', the comma"),
        ("sea depth,cover\n1,2\n3,\n", "d.csv:3:2: error: this row has no value for 'cover'"),
        (
            "sea depth,cover\n1,2\n3,lots\n",
            "d.csv:3:2: error: under 'cover', 'lots' is not a number",
        ),
        ("site,sea depth,cover\na,1,2\nTotal,1,2\n", "d.csv:3:1: error: 'Total' looks like"),
        ("sea depth,cover\n1,5,2,5\n", "d.csv:2:1: error: this row has 4 cells"),
        ("sea depth,covers\n1,2\n", "no column 'cover'\n  hint: Did you mean 'covers'?"),
    ],
)
def test_a_doubtful_csv_gets_a_message_and_no_guess(course, table, message):
    outcome = mean_of(course, table)
    assert (outcome.status, outcome.out) == (1, "")
    assert message in outcome.err


def test_clouds_follow_their_seed_and_their_recipe(course):
    def centre(seed):
        cloud = {"centre": [5, -20], "spread": [1, 2], "count": 2500}
        course.content(
            data={"d": {"columns": ["x", "y"], "seed": seed, "clouds": [cloud]}},
            runs={"r": {"algorithm": "kmeans", "data": "d", "k": 1}},
        )
        return json.loads(lessonpress("run", course.root, "one", "r", "--json").out)

    assert centre(1) == centre(1) != centre(2)
    assert centre(1)["centres"]["A"] == pytest.approx([5, -20], abs=0.15)
    assert centre(1)["inertia"] / 2500 == pytest.approx(1 + 4, rel=0.1)


TYPED = [
    pytest.param(wrong, right.replace("\\|", "|"), id=wrong)
    for wrong, right in re.findall(
        r"(?m)^\| `(.*?)` \| `(.*?)` \|$",
        (REPOSITORY / "docs/lesson-format.md").read_text("utf-8").partition("## Typing YAML")[2],
    )
]


@pytest.mark.parametrize(("wrong", "right"), TYPED)
def test_each_slip_in_the_docs_is_named_and_its_repair_keeps_every_character(wrong, right):
    def read(line):
        report = Report()
        with report.catching():
            return read_yaml(f"first:\n  {line}\n".encode(), Place("f"), report)["first"], report
        return None, report

    [problem] = read(wrong)[1].problems
    assert problem.place.line == 2
    assert "not valid YAML" not in problem.fact
    assert re.search('quotes|"', problem.hint)
    value, report = read(right)
    assert (value, report.problems) == (yaml.safe_load(right), set())


@pytest.mark.parametrize(
    "typed",
    [
        "summary: Problem #A  # error: starts a comment",
        "summary: Use cluster  #2 here  # error: starts a comment",
        "summary: “{{ 1 + 1 }}”  # error: curly quotes",
        'summary: "Why”  # error: curly quotes',
        "summary: [Link](https://example.org) here  # error: cannot start with [",
        "objectives: [“Yes, it is”, “No”]  # error: curly quotes",
        "objectives: [$1,500,$2,500]  # error: one number or two",
        "objectives: {a: Use #2 here}  # error: starts a comment",
        "year:9  # error: a space after its colon",
        "minutes: 1 hour  # error: such as 45",
        "summary: Look at this,\n  and say: why  # error: carries on the value above",
        "summary: Two lines\nof text  # error: neither a key nor part of the value",
        "plans:\n  – a: 1  # error: not the hyphen",
        "teacher:\n  support:\n    - 'Step 1': add them  # error: the colon after 'Step 1'",
        'summary: "Why  # error: not closed until line 5\nyear: 9\nsubject: "Maths"',
        "summary: 'Why  # error: not closed until line 4\nsubject: It's maths",
        "objectives:\n  - One\n  -Two: a  # error: a space after its hyphen",
        "```  # error: not part of a lesson",
    ],
)
def test_other_slips_are_named(course, typed):
    course.assert_marked_errors(f"title: T\nstages: [{{title: S}}]\n{typed}\n")


@pytest.mark.parametrize("dash", ["• ", "– ", "-"])
def test_a_word_processors_list_is_not_run_together(course, dash):
    course.lesson(f"title: T\nstages: [{{title: S}}]\nobjectives:\n  {dash}One\n  {dash}Two\n")
    [(line, message)] = course.check().errors
    assert (line, "a hyphen and a space" in message) == (4, True)


@pytest.mark.parametrize("style", ["'", '"', ">"])
def test_a_table_is_read_however_a_program_has_wrapped_it(style):
    table = "| Name | Size | Colour | Legs |\n|---|---|---|---|\n| Frog | 4 | green | 4 |"
    for width in range(8, 40):
        report = Report()
        typed = yaml.safe_dump({"text": table}, default_style=style, width=width)
        assert read_yaml(typed.encode(), Place("a"), report) == {"text": table}, typed
        assert not report.problems


@pytest.mark.parametrize("typed", ['"\n  |a|b|\n  |-|-|\n  |1|2|"', ">\n  |a|b|\n  |-|-|\n  |1|2|"])
def test_a_table_that_would_become_one_line_is_refused(course, typed):
    course.lesson(f"title: T\nstages: [{{title: S}}]\nsummary: {typed}\n")
    assert "would run together" in course.check().err


def test_accents_print_and_a_font_of_ones_own_adds_a_character(course):
    words = "Ōtautahi café Việt αβΩ"
    assert words in course.content(words).built("--only", "worksheet.pdf").text("worksheet.pdf")
    [(_, message)] = course.content("Hello 你").check().errors
    assert "fonts folder" in message
    font = TTFont(FONTS / "SourceSans3-Regular.ttf")
    for table in font["cmap"].tables:
        table.cmap[ord("你")] = table.cmap[ord("Z")]
    for record in font["name"].names:
        record.string = "Ours"
    (course.root / "fonts").mkdir()
    font.save(course.root / "fonts/ours.ttf")
    assert "Hello 你" in course.built("--only", "worksheet.pdf").text("worksheet.pdf")


GAPS = "kind,mass\nfrog,4\nfrog,\ntoad,absent\nNA,100\n,100\ntoad,#DIV/0!\ntoad,7?\ntoad,8\n"


def with_gaps(course, table=GAPS, **keys):
    data = {"d": {"file": "d.csv", "columns": ["kind", "mass"], **keys}}
    course.write("lessons/one/d.csv", table)
    return course.content("The mean is {{ mean(d.mass) }}.", data=data, runs={})


def test_a_cell_with_no_value_is_an_error_at_its_row(course):
    errors = with_gaps(course).check().errors
    assert [line for line, _ in errors] == [3, 4, 7, 8]
    assert all("missing: drop" in message for _, message in errors)
    words_only = with_gaps(course, "kind,mass\nfrog,4\nNA,2\n,3\n")
    assert [line for line, _ in words_only.check().errors] == [3, 4]


def test_dropped_rows_are_counted_in_the_guide_though_no_block_shows_them(course):
    with_gaps(course, missing="drop").built("--only", "pages")
    assert "The mean is 6." in course.text("index.html")
    assert "d.csv: 6 rows" in course.text("index.html", "staff")
    with_gaps(course, missing="drop", text="kind").built("--only", "pages")
    assert "The mean is 53." in course.text("index.html")


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ('kind,mass\nfrog,4\ntoad,"1,540"\n', "could mark decimals or thousands"),
        ("kind,mass\nfrog,4\ntoad,5 kg\n", "If kg is its unit"),
        ("kind,mass\nfrog,\ntoad,\n", "leaves none"),
        ("kind,mass\n", "has no rows"),
        ("", "a row of headings"),
    ],
)
def test_drop_takes_no_number_that_is_only_unclear_and_never_every_row(course, table, message):
    assert message in with_gaps(course, table, missing="drop").check().errors[0][1]


def test_penguins_lose_the_rows_that_lack_a_value(course):
    table = shared("data/tables/penguins.csv")
    rows = list(csv.DictReader(table.read_text().splitlines()))
    masses = [int(row["body_mass_g"]) for row in rows if "NA" not in row.values()]
    data = {"d": {"file": "d.csv", "columns": ["sex", "body mass g"], "missing": "drop"}}
    course.write("lessons/one/d.csv", table.read_bytes())
    course.content("Total {{ sum(d.body_mass_g) / 1000 }}", data=data, runs={})
    page = course.built("--only", "pages").text("index.html", "staff")
    assert f"Total {sum(masses) / 1000:.2f}" in page.replace(",", "")
    assert f"{len(rows) - len(masses)} rows" in page


@given(
    st.lists(st.sampled_from(["Q 12", "-7 °C", "12 cm²", "£8.25", "é", ": ", "\n- "]), min_size=1)
)
@example([Path(__file__).with_name("tidier-as-1252.yaml").read_text("utf-8")])
def test_utf_8_is_never_taken_for_windows_1252(pieces):
    text = " ".join(pieces)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        assert decode(text.encode(encoding), Place("file")) == text
