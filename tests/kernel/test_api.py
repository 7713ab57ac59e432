"""What the guide promises a course's own algorithm, beyond its worked example."""

from courses import REPOSITORY
from lessonpress.kernel import api

ECHO = """
from dataclasses import replace
from lessonpress.kernel.api import *

def steps(data, settings):
    yield {"said": settings["say"]}

def frame(run, index):
    places = [(0, 0), tuple(run.settings["to"])]
    dots, lines = Dots("point", places, [0, 1], ["Here", "There"]), Lines("series", [places], [0])
    plot = Scene(*axes_around(run.data.labels, places), "A walk", [dots], [lines])
    boxes, notes = [Box((0, 0), (60, 20), 0, "Wall")], [Note((30, 30), run.settings["say"])]
    sketch = replace(diagram(100, 40, "A wall"), boxes=boxes, notes=notes)
    return Frame("Start", "Shout.", scene=sketch if run.settings["say"] else plot)

ALGORITHM = Algorithm(
    steps=steps,
    frame=frame,
    settings=[Phrase(name="say", label="Say"), PerColumn(name="to", label="To", default=[3, 4])],
    working=lambda run, steps, rows: [Passage("Listen", "It comes back.", ["1 + 1 = 2"])],
)
"""


def test_an_algorithm_can_take_a_phrase_and_draw_its_own_scenes(course):
    course.write("algorithms/echo.py", ECHO)
    content = [
        {"figure": {"run": "quiet"}},
        {"figure": {"run": "loud"}},
        {"worked_example": "loud"},
    ]
    lesson = {
        "title": "Echo",
        "data": {"d": {"columns": ["x", "y"], "rows": [[1, 2]]}},
        "runs": {
            "quiet": {"algorithm": "echo", "data": "d", "to": [5, 6]},
            "loud": {"like": "quiet", "say": "Cooee there"},
        },
        "stages": [{"title": "S", "content": content}],
    }
    text = course.lesson(lesson).built("--only", "worksheet.pdf").text("worksheet.pdf")
    for words in ("Here", "There", "Wall", "Cooee there", "Listen. It comes back. 1 + 1 = 2"):
        assert words in text


def test_the_guide_names_all_of_the_api():
    guide = (REPOSITORY / "docs/own-algorithms.md").read_text("utf-8")
    assert [
        name for name in api.__all__ if f"`{name}" not in guide and f"{name}(" not in guide
    ] == []
