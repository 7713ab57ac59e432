"""Generated courses to time."""

import random
from pathlib import Path

import xlsxwriter
import yaml

_SENTENCE = "each site joins the nearest centre and then every centre moves to its own mean"
WORDS = _SENTENCE.split()


def generated_course(root: Path, lessons: int, points: int = 60, words: int = 1450) -> Path:
    """Each lesson has its own cloud and run, four figures, three tables and a stepper."""
    (root / "lessons").mkdir(parents=True)
    (root / "course.yaml").write_text("title: Benchmark\n")
    for number in range(lessons):
        (root / "lessons" / f"lesson-{number}").mkdir()
        text = yaml.safe_dump(_lesson(number, points, words), sort_keys=False)
        (root / "lessons" / f"lesson-{number}" / "lesson.yaml").write_text(text)
    return root


def _lesson(seed: int, points: int, words: int) -> dict[str, object]:
    dice = random.Random(seed)
    clouds = [{"centre": [x, y], "count": points // 3} for x, y in ((2, 2), (7, 3), (4, 8))]
    blocks: list[object] = [" ".join(dice.choices(WORDS, k=50)) + "." for _ in range(words // 50)]
    blocks += [{"figure": {"run": "r", "at": at}} for at in ("start", "assign 1", "round 1", "end")]
    blocks += [{"table": {"run": "r", "kind": kind}} for kind in ("centres", "trace")]
    if points <= 1000:
        blocks += [{"table": "r"}, {"stepper": {"run": "r", "paper": False}}]
    question = {"question": "What is the inertia?", "kind": "number", "answer": "{{ r.inertia }}"}
    return {
        "title": f"Lesson {seed}",
        "data": {"d": {"columns": ["x", "y"], "seed": seed, "clouds": clouds}},
        "runs": {"r": {"algorithm": "kmeans", "data": "d", "k": 3, "start": "random"}},
        "stages": [{"title": "Work", "ask": "Why?", "content": [*blocks, question]}],
    }


SURVEY = """
title: Survey
data:
  all: {file: survey.xlsx, columns: [town, hours, rate]}
  paid: {from: all, add: {pay: hours * rate}, keep: hours > 5}
  towns: {from: paid, group: town, summary: {typical: median(pay)}, sort: typical}
stages:
  - title: Look
    content:
      - The mean is {{ mean(paid.pay) }}, and the quartiles are {{ quartiles(paid.pay) }}.
      - table: {data: towns}
      - {chart: bar, data: towns}
      - {chart: histogram, data: paid, x: pay, marks: median}
      - {chart: box, data: paid, x: pay, by: town}
"""


def survey_course(root: Path, rows: int) -> Path:
    """One lesson that derives two data sets from a workbook, and draws three charts."""
    (lesson := root / "lessons/survey").mkdir(parents=True)
    (root / "course.yaml").write_text("title: Survey", "utf-8")
    (lesson / "lesson.yaml").write_text(SURVEY, "utf-8")
    dice = random.Random(rows)
    with xlsxwriter.Workbook(lesson / "survey.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Town", "Hours", "Rate ($)"])
        for row in range(1, rows + 1):
            town = dice.choice(["North", "South", "East", "West"])
            sheet.write_row(row, 0, [town, dice.randint(1, 45), dice.randint(2000, 6000) / 100])
    return root


def descent_course(root: Path, steps: int) -> Path:
    """One lesson with a trace table of every step, a loss curve and a stepper."""
    dice = random.Random(steps)
    rows = [[x, round(3 * x + dice.uniform(-2, 2), 1)] for x in range(1, 13)]
    shown = [{"table": {"run": "r", "kind": "trace"}}, {"figure": {"run": "r", "kind": "loss"}}]
    lesson = {
        "title": "Downhill",
        "data": {"d": {"columns": ["x", "y"], "rows": rows}},
        "runs": {"r": {"algorithm": "descent", "data": "d", "rate": 0.001, "steps": steps}},
        "stages": [
            {"title": "Work", "content": ["The mean error falls.", *shown, {"stepper": "r"}]}
        ],
    }
    (folder := root / "lessons/downhill").mkdir(parents=True)
    (root / "course.yaml").write_text("title: Descent", "utf-8")
    (folder / "lesson.yaml").write_text(yaml.safe_dump(lesson, sort_keys=False), "utf-8")
    return root
