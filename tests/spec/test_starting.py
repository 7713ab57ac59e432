"""What an author starts from, and the schema that their editor reads."""

import json
import re
from fnmatch import fnmatch

import pytest
import yaml
from jsonschema import Draft7Validator

from courses import REPOSITORY, lessonpress, snapshot, text_of


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    root = tmp_path_factory.mktemp("started") / "year 7 maths"
    assert lessonpress("init", "--empty", root).status == 0
    assert "lessonpress new" in lessonpress("check", root).err
    assert lessonpress("new", "paper-planes", root).status == 0
    return root


def test_a_new_lesson_builds_with_no_warning(started, tmp_path, monkeypatch):
    monkeypatch.chdir(started)
    outcome = lessonpress("build", "--out", tmp_path, "--only", "pages,answers.pdf")
    assert (outcome.status, outcome.err) == (0, "")
    assert "Year 7 maths" in text_of(tmp_path / "student/index.html")
    assert re.search(r"Paper planes.*\b9 m\b", text_of(tmp_path / "staff/paper-planes/answers.pdf"))


def test_the_settings_that_a_new_course_suggests_are_sound(course, started):
    suggested = (started / "course.yaml").read_text("utf-8").partition("lines.\n")[2]
    course.write("course.yaml", "title: T\n" + re.sub("(?m)^# ", "", suggested))
    assert "Harbour High" in course.content("Hi").built("--only", "pages").text("index.html")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("paper-planes", "overwrites nothing"),
        ("Paper-Planes", "overwrites nothing"),
        ("My lesson", "Try my-lesson."),
        ("../outside", "cannot be"),
        ("assets", "its own"),
        ("NUL", "Windows"),
    ],
)
def test_new_refuses_a_name_that_is_taken_or_unfit(started, name, message):
    before = snapshot(started.parent)
    outcome = lessonpress("new", name, started)
    assert outcome.status == 2
    assert message in outcome.err
    assert snapshot(started.parent) == before


def test_an_authors_own_files_stay_and_only_schema_renews_its_own(course):
    course.write(".vscode/settings.json", "mine").write(".schema/course.json", "old")
    assert lessonpress("init", "--empty", course.root).status == 2
    assert lessonpress("new", "a", course.root).status == 0
    assert (course.root / ".schema/course.json").read_text() == "old"
    assert lessonpress("schema", course.root).status == 0
    assert "title" in json.loads((course.root / ".schema/course.json").read_bytes())["properties"]
    assert (course.root / ".vscode/settings.json").read_text() == "mine"


def test_check_json_gives_each_problem_with_its_place(course):
    outcome = lessonpress("check", course.content("Hello").root, "--json")
    assert (outcome.status, json.loads(outcome.out)) == (0, {"ok": True, "problems": []})
    course.lesson("title: T\nstages:\n  - title: S\n    āsk: Why")
    outcome = lessonpress("check", course.root, "--json")
    problem = {
        "path": str(course.root / "lessons/one/lesson.yaml"),
        "line": 4,
        "column": 5,
        "severity": "error",
        "message": "unknown key 'āsk' in a stage",
        "hint": "Did you mean 'ask'?",
    }
    assert json.loads(outcome.out) == {"ok": False, "problems": [problem]}
    assert (outcome.status, outcome.err, outcome.out.isascii()) == (1, "", True)


class AsAnEditor(yaml.CSafeLoader):
    """YAML 1.2, in which a date and `No` are text."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, form) for tag, form in found if first in "tTfF" or not tag.endswith("bool")]
        for first, found in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }


AsAnEditor.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)


def faults(started, name, text):
    """By the schema that the course's settings give a file of that name."""
    mapped = json.loads((started / ".vscode/settings.json").read_bytes())["yaml.schemas"]
    [file] = (file for file, names in mapped.items() if any(fnmatch(name, n) for n in names))
    validator = Draft7Validator(json.loads((started / file).read_bytes()))
    return [each.json_path for each in validator.iter_errors(yaml.load(text, AsAnEditor))]


def test_the_schema_accepts_every_bundled_file_and_example(started):
    for root in (REPOSITORY / "content", REPOSITORY / "tests/everything", started):
        for path in (root / "course.yaml", *root.glob("lessons/*/lesson.yaml")):
            assert faults(started, path.name, path.read_text("utf-8")) == [], path
    for page in REPOSITORY.glob("docs/*.md"):
        for example in re.findall(r"(?s)```yaml\n(.*?)```", page.read_text("utf-8")):
            whole = "title: T\nstages: [{title: S}]\n" + example
            assert faults(started, "lesson.yaml", whole) == [], page


def test_the_comment_at_the_top_of_a_new_file_names_its_schema(started):
    for path in started.rglob("*.yaml"):
        named = path.read_text("utf-8").splitlines()[0].partition("$schema=")[2]
        schema = json.loads((path.parent / named).read_bytes())
        Draft7Validator.check_schema(schema)
        assert ("stages" in schema["properties"]) == (path.name == "lesson.yaml")


@pytest.mark.parametrize(
    "faulty",
    [
        "stages: [{title: S, aks: Why}]",
        "stages: [{title: S, minutes: soon}]",
        "stages: [{title: S, content: [{question: Q, kind: choise}]}]",
        "stages: [{title: S, content: [{figure: {run: r, rign: 3}}]}]",
        "stages: [{title: S, content: [{chart: dot, data: d, colour: red}]}]",
        "runs: {r: {algorithm: kmeans, data: d, centers: []}}",
    ],
)
def test_the_schema_faults_a_slip(started, faulty):
    assert faults(started, "lesson.yaml", "title: T\nstages: [{title: S}]\n" + faulty)
