"""Files as people really type and save them."""

import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from courses import REPOSITORY, lessonpress
from lessonpress.problems import Place
from lessonpress.spec.located import decode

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


BLOCKS = REPOSITORY / "tests/everything/lessons/blocks"
SOURCE = (BLOCKS / "lesson.yaml").read_text("utf-8").split("\n")
JUNK = [
    "",
    "[]",
    "{}",
    "x",
    "-1",
    "0",
    "[x]",
    "{a: b}",
    "[[1]]",
    '""',
    "'{{ x }}'",
    "{{ x }}",
    "[{}]",
]


@settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, len(SOURCE) - 1), st.integers(0, 5), st.sampled_from([None, *JUNK]))
def test_a_damaged_lesson_builds_or_gets_a_located_error(course, row, colon, junk):
    lines = list(SOURCE)
    parts = lines[row].split(": ")
    at = 1 + colon % max(len(parts) - 1, 1)
    tail = parts[at][len(parts[at].split(",")[0].rstrip("}")) :] if at < len(parts) else ""
    lines[row] = "" if junk is None else ": ".join([*parts[:at], junk + tail, *parts[at + 1 :]])
    course.write("course.yaml", "title: C\nlevels: [Low, High]")
    course.write("lessons/one/island.svg", (BLOCKS / "island.svg").read_bytes())
    outcome = course.lesson("\n".join(lines).replace("[talk]", "[]")).check()
    assert outcome.status == (1 if outcome.errors else 0)


@given(
    st.lists(st.sampled_from(["Q 12", "-7 °C", "12 cm²", "£8.25", "é", ": ", "\n- "]), min_size=1)
)
@example([Path(__file__).with_name("tidier-as-1252.yaml").read_text("utf-8")])
def test_utf_8_is_never_taken_for_windows_1252(pieces):
    text = " ".join(pieces)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        assert decode(text.encode(encoding), Place("file")) == text
