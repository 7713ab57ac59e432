"""Each version's data is read from its printed sheet, and its key is checked against that."""

import json
import re
from fractions import Fraction

import pdfplumber
import pytest
import yaml

from courses import REPOSITORY, SIX, lessonpress, pdf_pages, snapshot, text_of
from printing import assert_inside_margins

CLOUDS = """
title: Clouds
data:
  sites:
    columns: [x, y]
    decimals: 0
    clouds: [{centre: [3, 3], count: 4, spread: 1.5}, {centre: [7, 7], count: 4, spread: 1.5}]
    recipe:
      between: [0, 10]
      shuffle: all
      constraints:
        - plain.rounds == 3
        - plain.ties == 0
        - places(plain.centres) <= 1
runs:
  plain: {algorithm: kmeans, data: sites, centres: [[1, 1], [4, 5]]}
claims:
  - {says: A is the smaller., check: plain.sizes.A <= plain.sizes.B}
stages:
  - title: Trace
    content:
      - table: {data: sites}
      - Point 1 is at {{ plain.point(1).position }}.
      - {question: Centre A, kind: point, answer: "{{ plain.centres.A }}", marks: 1}
      - {question: Who is in B, answer: "They are {{ plain.members.B }}.", marks: 1}
      - {question: Name it, answer: It is called k-means., marks: 1}
"""


def by_hand(rows, centres, weights=(1, 1)):
    """k-means in exact fractions: the centres, each row's group, the rounds and the ties."""
    groups, rounds, ties = None, 0, 0
    while True:
        rounds += 1
        gaps = [
            [sum(w * (a - b) ** 2 for w, a, b in zip(weights, r, c, strict=True)) for c in centres]
            for r in rows
        ]
        ties += sum(each.count(min(each)) > 1 for each in gaps)
        before, groups = groups, [each.index(min(each)) for each in gaps]
        if groups == before:
            return centres, groups, rounds, ties, sum(map(min, gaps))
        members = ([r for r, g in zip(rows, groups, strict=True) if g == n] for n in (0, 1))
        centres = [[Fraction(sum(c), len(m)) for c in zip(*m, strict=True)] for m in members]


def numbers(text):
    return [Fraction(each) for each in re.findall(r"\d+(?:\.\d+)?", text)]


def make(course, *options, lesson="one"):
    return lessonpress("versions", course.root, lesson, "--out", course.out, *options)


def sheets_in(path):
    """The pages of each version, by its letter."""
    sheets = {}
    for page in pdf_pages(path):
        sheets.setdefault(re.search(r"Version (\w+) · Page", page)[1], []).append(page)
    return sheets


def rows_under(header, text, count):
    cells = numbers(text.partition(header)[2])[: count * 3]
    assert cells[::3] == list(range(1, count + 1))
    return [cells[first + 1 : first + 3] for first in range(0, count * 3, 3)]


def key_values(path):
    """What each [n] stands for, by version. It reads the columns by where their headings start."""
    values, letters, edges = {}, [], []
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            words = page.crop((0, 0, page.width, page.height - 56)).extract_words()
            row = None
            for index, word in enumerate(words):
                if word["text"] == "Value":
                    heads = [w for w in words[index + 1 :] if abs(w["top"] - word["top"]) < 2]
                    letters = [w["text"] for w in heads[1::2]]
                    edges, row = [w["x1"] for w in heads[1::2]], None
                    starts = [w["x0"] for w in heads[::2]]
                elif edges and re.fullmatch(r"\[\d+\]", word["text"]) and word["x0"] < starts[0]:
                    row = word["text"]
                elif row and word["x1"] > starts[0]:
                    column = max(n for n, start in enumerate(starts) if word["x1"] > start)
                    cell = values.setdefault(letters[column], {})
                    cell[row] = f"{cell.get(row, '')} {word['text']}".strip()
    return values


def key_for(path, letter):
    """The key's notes, with that version's values put in."""
    notes = text_of(path).partition("in every version.")[2].partition("Values for each")[0]
    values = key_values(path)[letter]
    return re.sub(r"\[\d+\]", lambda found: values[found[0]], notes)


def test_each_version_meets_the_recipe_and_its_key_follows_its_own_data(course):
    outcome = make(course.lesson(CLOUDS), "--count", 5)
    assert "the same answer in every version: 3." in outcome.out
    sheets, seen = sheets_in(course.out / "one-versions.pdf"), []
    assert list(sheets) == list("ABCDE")
    for letter, (front, back) in sheets.items():
        assert "Page 1 of 2" in front
        assert "Space for working" in back
        rows = rows_under("Point x y", front, 8)
        centres, groups, rounds, ties, _ = by_hand(rows, [[1, 1], [4, 5]])
        assert all(value.denominator == 1 and 0 <= value <= 10 for row in rows for value in row)
        assert (rounds, ties) == (3, 0)
        assert all((value * 10).denominator == 1 for centre in centres for value in centre)
        assert groups.count(0) <= 4
        assert "Point 1 is at ({}, {}).".format(*rows[0]) in front
        key = key_for(course.out / "one-versions-key.pdf", letter)
        assert numbers(re.search(r"1\. ?(\(.*?\))", key)[1]) == centres[0]
        in_b = [number for number, group in enumerate(groups, 1) if group]
        assert numbers(re.search(r"They are (.*?)\.", key)[1]) == in_b
        assert rows not in seen
        seen.append(rows)
    course.built("--only", "worksheet.pdf")
    on_site = rows_under("Point x y", course.text("worksheet.pdf"), 8)
    centres, _, rounds, _, _ = by_hand(on_site, [[1, 1], [4, 5]])
    assert (rounds, on_site in seen) == (3, False)
    ran = json.loads(lessonpress("run", course.root, "one", "plain", "--json").out)
    assert ran["centres"]["A"] == pytest.approx(centres[0])


def test_reef_clusters_for_a_class(course):
    course.root = REPOSITORY / "content"
    outcome = make(course, "--count", 7, lesson="reef-clusters")
    assert (outcome.status, outcome.err) == (0, "")
    path, key_path = (course.out / f"reef-clusters-versions{end}.pdf" for end in ("", "-key"))
    groupings = set()
    for letter, pages in sheets_in(path).items():
        assert len(pages) == 4
        survey = rows_under("Site Depth (m) Coral score", pages[0], 10)
        key = key_for(key_path, letter)
        for weight in (1, 4):
            centres, groups, rounds, ties, inertia = by_hand(survey, [[3, 3], [7, 6]], (weight, 1))
            sides = ([n for n, g in enumerate(groups, 1) if g == side] for side in (0, 1))
            listed = " ".join(f"{', '.join(map(str, s[:-1]))} and {s[-1]}" for s in sides)
            assert f" {weight} {listed} {float(inertia):g} " in key
            assert all(f"({float(x):g}, {float(y):g})" in key for x, y in centres)
            assert (ties, weight == 4 or rounds == 3) == (0, True)
            groupings.add(tuple(groups))
        assert "Edit the sites" in pages[0]
    assert len(groupings) > 8
    assert len(pdf_pages(key_path)) <= 4
    assert len({*re.findall(r"set (\w{3}-\w{3})", text_of(path) + text_of(key_path))}) == 1
    assert_inside_margins(key_path)


def test_versions_repeat_and_an_earlier_set_is_kept(course):
    assert make(course.lesson(CLOUDS)).status == 0
    first, two = snapshot(course.out), sheets_in(course.out / "one-versions.pdf")
    assert list(two) == ["A", "B"]
    make(course)
    assert snapshot(course.out) == first
    assert "set-aside" in make(course, "--count", 28).out
    assert snapshot(next(course.out.glob("set-aside/*"))) == first
    more = sheets_in(course.out / "one-versions.pdf")
    assert list(more)[-3:] == ["Z", "AA", "AB"]
    assert rows_under("Point x y", more["B"][0], 8) == rows_under("Point x y", two["B"][0], 8)


def test_the_key_never_goes_into_a_student_site(course, tmp_path):
    course.lesson(CLOUDS).built("--only", "pages")
    (course.out / "student").rename(tmp_path / "public_html")
    for out in (course.out / "student/one", tmp_path / "public_html/tests"):
        outcome = lessonpress("versions", course.root, "one", "--out", out)
        assert (outcome.status, "not for students" in outcome.err, out.exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("ties == 0", "inertia < 0", 12, "meets 'plain.inertia < 0', in 300 tries"),
        ("<= plain.sizes.B", "> 8", 17, "the claim 'A is the smaller.'"),
        ("ties == 0", "tie == 0", 12, "plain has no 'tie'"),
        ("plain.ties == 0", "1 == 1", 12, "nothing to do with 'sites'"),
        ("[0, 10]", "[10, 0]", 8, "this range is backwards"),
        ("[0, 10]", "[50, 60]", 8, "row 1 cannot be drawn within this range"),
        ("[0, 10]", "{z: [0, 1]}", 8, "unknown column of numbers 'z'"),
        ("shuffle: all", "shuffle: [2, 9]", 9, "there is no row 9"),
        ("shuffle: all", "vary: 1", 9, "nothing to vary"),
    ],
)
def test_a_recipe_that_cannot_be_met_is_named_at_its_line(
    course, monkeypatch, old, new, line, words
):
    monkeypatch.setattr("lessonpress.compute.recipes.MOST_TRIES", 300)
    ((found, text),) = course.lesson(CLOUDS.replace(old, new)).check().errors
    assert (found, words in text) == (line, True), text


def varied(course, *items, rows=SIX, **recipe):
    named = [
        [name, *row] for name, row in zip(["Ana", "Bo", "Cy", "Di", "Ed", "Flo"], rows, strict=True)
    ]
    six = {"columns": ["who", "x", "y"], "names": "who", "rows": named}
    data = {"six": six | {"recipe": recipe or {"vary": 1}}}
    return course.content({"table": {"data": "six"}}, *items, data=data)


@pytest.mark.parametrize(
    "task",
    [
        {"kind": "number", "answer": "8.67"},
        {"answer": "It settles in round 2."},
        {"answer": "$x = 2.5$"},
        {"answer": "Group A"},
        {"answer": "Because Cy is furthest from the rest."},
        {"answer": "{{ plain.inertia }}", "working": "Divide by 3."},
        {"kind": "choice", "options": ["1", "2"], "answer": "2"},
        {"kind": "table", "content": "|n|v|\n|-|-|\n|1||", "answer": "|n|v|\n|-|-|\n|1|7|"},
        {"kind": "order", "order": [f"{{{{ plain.point({n}).x }}}}" for n in (1, 2, 3)]},
        {"challenge": "Pick", "kind": "pick", "run": "plain", "points": [1, 2]},
    ],
    ids=lambda task: str(list(task.values())[-1])[:20],
)
def test_a_typed_value_in_an_answer_is_an_error_only_in_versions(course, task):
    varied(course, task if "challenge" in task else {"question": "What of it?", **task})
    assert course.check().status == 0
    outcome = make(course)
    assert outcome.status == 1
    assert all(re.search("cannot follow|nothing keeps it", text) for _, text in outcome.errors)
    assert not course.out.exists()


def test_numbers_that_are_not_values_are_allowed(course):
    answer = "Row 3 gives {{ plain.point(3).x }}, so $x^2$ as in question 2, for 2 marks: {{ 5 }}."
    outcome = make(varied(course, {"question": "What of row 3?", "answer": answer}))
    assert (outcome.status, outcome.err) == (0, "")


def test_typed_rows_stay_on_the_site_and_move_by_their_last_digit(course):
    rows = [[x + 0.5, y] for x, y in SIX]
    varied(course, rows=rows, vary={"x": 0.2}).built("--only", "worksheet.pdf")
    assert "Ana 1.5 2 Bo 2.5 2" in course.text("worksheet.pdf")
    make(course, "--count", 6)
    moves = set()
    for front, _ in sheets_in(course.out / "one-versions.pdf").values():
        cells = numbers(front.partition("Point x y")[2])[:12]
        assert cells[1::2] == [y for _, y in rows]
        moves |= {new - Fraction(x) for new, (x, _) in zip(cells[::2], rows, strict=True)}
    assert moves == {Fraction(tenths, 10) for tenths in range(-2, 3)}


def test_data_that_spoils_a_question_is_passed_over(course):
    options = ["{{ plain.point(1).x }}", "{{ plain.point(2).x }}"]
    question = {"question": "Ana?", "kind": "choice", "options": options, "answer": options[0]}
    assert make(varied(course, question), "--count", 12).status == 0
    for front, _ in sheets_in(course.out / "one-versions.pdf").values():
        first, second = re.search(r"Ana (\d) \d Bo (\d)", front).groups()
        assert first != second


def test_too_few_versions_no_recipe_and_a_wrong_call_are_refused(course, monkeypatch):
    monkeypatch.setattr("lessonpress.compute.recipes.MOST_TRIES", 100)
    assert "has no more versions" in make(varied(course, shuffle=[1, 2])).err
    assert make(course, "--count", 201).status == make(course, "--plan", "x").status == 2
    hidden = yaml.safe_load(CLOUDS) | {"stages": [{"title": "S", "content": ["Talk."]}]}
    assert "nothing on this worksheet shows the data" in make(course.lesson(hidden)).err
    assert "no data to vary" in make(course.content("Text")).err
    assert not course.out.exists()


def test_a_value_inside_maths_follows_each_version(course):
    lesson = yaml.safe_load(CLOUDS)
    lesson["stages"][0]["content"][1:] = [
        {"question": "Add up x", "kind": "number", "answer": r"$\val{sum(sites.x)}$", "marks": 1}
    ]
    outcome = make(course.lesson(lesson), "--count", 3)
    assert "the same answer in every version" not in outcome.out
    for letter, (front, _) in sheets_in(course.out / "one-versions.pdf").items():
        total = sum(x for x, _ in rows_under("Point x y", front, 8))
        assert key_values(course.out / "one-versions-key.pdf")[letter] == {"[1]": str(total)}


def test_the_key_has_the_marks_of_a_question_whose_parts_have_none(course):
    lesson = yaml.safe_load(CLOUDS)
    parts = [{"question": "Where is A?", "answer": "{{ plain.centres.A }}"}, {"question": "Why?"}]
    lesson["stages"][0]["content"][1:] = [{"question": "Look", "marks": 7, "parts": parts}]
    assert "the same answer in every version" not in make(course.lesson(lesson)).out
    for name in ("one-versions.pdf", "one-versions-key.pdf"):
        assert "[7 marks]" in text_of(course.out / name)
