import re

import pytest
from PIL import Image

from courses import REPOSITORY
from lessonpress.kernel.loading import algorithm_names, load_algorithm
from lessonpress.spec import assessment, content, curriculum_link, data_set, lesson, tasks
from lessonpress.spec.part import Part, keys_of

PAGES = (
    "lesson-format",
    "activities",
    "labs",
    "lookup",
    "data",
    "expressions",
    "chart",
    "pack",
    "versions",
    "branding",
    "curriculum",
    "exemplars",
)
FORMAT = "".join((REPOSITORY / f"docs/{page}.md").read_text("utf-8") for page in PAGES)


@pytest.mark.parametrize(
    "example",
    re.findall(r"```yaml\n(.*?)```", FORMAT, re.DOTALL),
    ids=lambda text: text.split(":")[0],
)
def test_every_example_builds(course, example):
    needed = {"title": "title: T\n", "stages": "stages: [{title: S}]\n"}
    course.lesson(
        example + "".join(v for k, v in needed.items() if not re.search(f"(?m)^{k}:", example))
    )
    course.write("lessons/one/survey.csv", "depth,cover\n1,2\n")
    for name, code in re.findall(r"```python\n# (labs/.*?)\n(.*?)```", FORMAT, re.DOTALL):
        course.write(name, code)
    Image.new("RGB", (40, 30)).save(course.root / "lessons/one/reef.png")
    outcome = course.build()
    assert (outcome.status, outcome.err) == (0, "")


def test_every_key_is_documented():
    kinds = [
        v
        for m in (assessment, content, curriculum_link, data_set, lesson, tasks)
        for v in vars(m).values()
        if isinstance(v, type)
    ]
    keys = {key for kind in kinds if issubclass(kind, Part) for key in keys_of(kind)}
    assert not {
        key for key in keys - {"settings"} if not re.search(f"`{key}[`:]|{key}: |{key}:\n", FORMAT)
    }


@pytest.mark.parametrize("name", algorithm_names())
def test_every_setting_table_and_mistake_is_documented(name):
    page, algorithm = (REPOSITORY / f"docs/{name}.md").read_text("utf-8"), load_algorithm(name)
    for key in (
        *(each.name for each in (*algorithm.settings, *algorithm.mistakes)),
        *algorithm.tables,
    ):
        assert f"| `{key}`" in page
