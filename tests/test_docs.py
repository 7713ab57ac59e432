import re
import shlex
from contextlib import chdir

import pytest
from PIL import Image

from courses import REPOSITORY, lessonpress, text_of
from lessonpress.authoring.json_schema import meanings
from lessonpress.authoring.reference import reference
from lessonpress.kernel.loading import algorithm_names, load_algorithm
from lessonpress.spec.part import Part

DOCS = {path.stem: path.read_text("utf-8") for path in sorted(REPOSITORY.glob("docs/*.md"))}


def examples(language):
    """One that starts by naming its file is part of a guide, which `follow_guide` builds."""
    return [
        pytest.param(example, id=f"{name}-{number}")
        for name, text in DOCS.items()
        for number, example in enumerate(
            re.findall(f"(?s)```{language}\n(?!# \\S+\n)(.*?)```", text), 1
        )
    ]


def completed(example, **needed):
    absent = (key for key in needed if not re.search(f"(?m)^{key}:", example))
    return example + "".join(f"{key}: {needed[key]}\n" for key in absent)


def assert_builds(course):
    outcome = course.build("--only", "pages,worksheet.pdf,answers.pdf")
    assert (outcome.status, outcome.err) == (0, "")


@pytest.mark.parametrize("example", examples("yaml"))
def test_every_example_of_a_lesson_builds(course, example):
    course.lesson(completed(example, title="T", stages="[{title: S}]"))
    course.write("lessons/one/survey.csv", "depth,cover\n1,2\n")
    for name, code in re.findall(r"(?s)```python\n# (labs/.*?)\n(.*?)```", DOCS["labs"]):
        course.write(name, code)
    Image.new("RGB", (40, 30)).save(course.root / "lessons/one/reef.png")
    assert_builds(course)


@pytest.mark.parametrize("example", examples("yml"))
def test_every_example_of_a_course_builds(course, example):
    course.write("course.yaml", completed(example, title="T"))
    for name in re.findall(r"[\w-]+", " ".join(re.findall(r"lessons: (.*)", example))) or ["one"]:
        course.lesson("title: T\nstages: [{title: S}]", name)
    Image.new("RGB", (40, 30)).save(course.root / "logo.png")
    assert_builds(course)


def test_the_tutorial_ends_in_a_worksheet_and_its_key(tmp_path):
    """Each edit is checked, as the preview would."""
    here, queue = tmp_path, tmp_path / "my-course/lessons/canteen/queue.csv"
    for kind, how, name, text in re.findall(
        r"(?s)```(\w+)(?: (file|add)=(\S+))?\n(.*?)```", DOCS["tutorial"]
    ):
        if how:
            with (here / name).open("a" if how == "add" else "w", encoding="utf-8") as file:
                file.write(text)
            assert lessonpress("check", here).err == ""
        if kind == "text":
            data = queue.read_text()
            queue.write_text(data.replace("17", "2"))
            assert text in lessonpress("check", here).err
            queue.write_text(data)
        for command, *words in map(shlex.split, text.splitlines() if kind == "sh" else ()):
            here = here / words[0] if command == "cd" else here
            with chdir(here):
                assert command == "cd" or words == ["serve"] or lessonpress(*words).status == 0
    sheet, key, _ = (text_of(here / n) for n in re.findall(r"`(build/.*?)`", DOCS["tutorial"]))
    assert "What is the mean wait?" in sheet
    assert "7 min" not in sheet
    assert re.search(r"mean wait\?.*\b7 min.*median wait\?.*\b5 min", key)


def test_the_reference_is_current():
    assert DOCS["reference"] == reference(), "run: make reference"


def test_every_key_has_its_meaning():
    def parts(kind):
        return [kind, *(each for below in kind.__subclasses__() for each in parts(below))]

    for kind in parts(Part)[1:]:
        own = kind.__annotations__.keys() & kind.model_fields.keys() - {"settings"}
        keys = {kind.model_fields[name].alias or name for name in own}
        assert keys == meanings(kind).keys()
        assert all(f"| `{key}` |" in DOCS["reference"] for key in keys)


def test_links_between_pages_lead_somewhere():
    def anchors(text):
        headings = re.findall(r"(?m)^#+ (.*)", text)
        return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}

    broken = [
        f"{name}: {page}#{anchor}"
        for name, text in DOCS.items()
        for page, anchor in re.findall(r"\]\((?:([\w-]+)\.md)?(?:#([\w-]+))?\)", text)
        if (page or name) not in DOCS or (anchor and anchor not in anchors(DOCS[page or name]))
    ]
    assert broken == []


@pytest.mark.parametrize("name", algorithm_names())
def test_every_setting_table_and_mistake_is_documented(name):
    algorithm = load_algorithm(name)
    for key in (
        *(each.name for each in (*algorithm.settings, *algorithm.mistakes)),
        *algorithm.tables,
    ):
        assert f"| `{key}`" in DOCS[name]
