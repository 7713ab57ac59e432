"""The same ten lessons, written for Lessonpress, MkDocs and Quarto.

Each has 1,450 words, a k-means run on 60 points, four matplotlib figures and three computed tables:
the centres, the rounds, and the first ten points.
"""

import random
import shutil
from pathlib import Path

import yaml

LESSONS, WORD, EDITED = 10, "lighthouse", "lesson-3"
"""`WORD` comes once in each lesson, and an edit adds a letter to it."""
CLOUDS = ((2, 2), (7, 3), (4, 8))
STEPS = ("start", "assign 1", "round 1", "end")
TABLES = ("centres", "trace", "cases")
_VOCABULARY = (
    "each site joins the nearest centre and then every centre moves to its own mean until nothing "
    "changes while a survey team compares depth with coral cover before choosing where to dive"
)

_WORKING = """
import io

import numpy as np
from matplotlib.figure import Figure


def run(points, centres):
    points, centres = np.array(points), np.array(centres)
    steps, groups = [(centres, np.full(len(points), -1))], None
    while True:
        before, groups = groups, ((points[:, None] - centres) ** 2).sum(2).argmin(1)
        steps.append((centres, groups))
        if np.array_equal(before, groups):
            return points, steps
        centres = np.array([points[groups == g].mean(0) for g in range(len(centres))])
        steps.append((centres, groups))


def figure(made, number):
    points, steps = made
    centres, groups = steps[(0, 1, 2, -1)[number]]
    drawn = Figure((3.4, 3))
    axes = drawn.subplots()
    axes.scatter(*points.T, c=groups, s=12)
    axes.scatter(*centres.T, marker="x", c="black")
    axes.set(xlabel="x", ylabel="y")
    svg = io.StringIO()
    drawn.savefig(svg, format="svg")
    return svg.getvalue()[svg.getvalue().index("<svg") :]


def table(made, kind):
    points, steps = made
    centres, groups = steps[-1]
    if kind == "centres":
        rows = [("Group", "Centre", "Size")]
        rows += [("ABC"[g], c.round(2), (groups == g).sum()) for g, c in enumerate(centres)]
    elif kind == "trace":
        rows = [("Round", "Centres", "Inertia")]
        for n, (c, g) in enumerate(steps[1::2], 1):
            rows.append((n, c.round(2).tolist(), round(((points - c[g]) ** 2).sum(), 2)))
    else:
        rows = [("Point", "Position", "Group")]
        rows += [(n, p, "ABC"[g]) for n, (p, g) in enumerate(zip(points[:10], groups), 1)]
    rows.insert(1, ["---"] * 3)
    return "\\n".join("| " + " | ".join(map(str, row)) + " |" for row in rows)
"""

_MKDOCS = """
site_name: Benchmark
theme: {name: material, font: false}
hooks: [hook.py]
markdown_extensions: [tables, pymdownx.superfences]
plugins:
  - search
  - markdown-exec
  - exporter: {formats: {pdf: {concurrency: 2}}}
"""
_HOOK = """
from functools import partialmethod

import working  # MkDocs has this folder on the path only while it loads the hook.
from playwright.async_api import BrowserType

BrowserType.launch = partialmethod(BrowserType.launch, executable_path={!r})
"""
_QUARTO = """
project: {type: website}
website: {title: Benchmark}
execute: {freeze: auto, echo: false}
format: {html: default, typst: default}
"""


def for_lessonpress(root: Path, lessons: int = LESSONS) -> Path:
    """Each of these returns the file that is edited."""
    _write(root / "course.yaml", "title: Benchmark\n")
    for number in range(lessons):
        points, centres, paragraphs = _material(number)
        shown = [{"figure": {"run": "r", "at": at, "print_table": False}} for at in STEPS]
        shown += [{"table": {"run": "r", "kind": kind}} for kind in TABLES]
        shown[-1]["table"]["points"] = list(range(1, 11))
        lesson = {
            "title": f"Lesson {number}",
            "data": {"d": {"columns": ["x", "y"], "rows": points}},
            "runs": {"r": {"algorithm": "kmeans", "data": "d", "centres": centres}},
            "stages": [{"title": "Work", "content": _interleaved(paragraphs, shown)}],
        }
        text = yaml.safe_dump(lesson, sort_keys=False, default_flow_style=None)
        _write(root / f"lessons/lesson-{number}/lesson.yaml", text)
    return root / f"lessons/{EDITED}/lesson.yaml"


def for_mkdocs(root: Path) -> Path:
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    _write(root / "mkdocs.yml", _MKDOCS)
    _write(root / "hook.py", _HOOK.format(chromium))
    _write(root / "working.py", _WORKING)
    for number in range(LESSONS):
        fence = f'```python exec="true" session="s{number}"{{}}\n{{}}\n```'.format
        points, centres, paragraphs = _material(number)
        start = fence("", f"import working\nmade = working.run({points}, {centres})")
        shown = [fence(' html="true"', f"print(working.figure(made, {n}))") for n in range(4)]
        shown += [fence("", f"print(working.table(made, {kind!r}))") for kind in TABLES]
        parts = [f"# Lesson {number}", start, *_interleaved(paragraphs, shown)]
        _write(root / f"docs/lesson-{number}.md", "\n\n".join(parts))
    return root / f"docs/{EDITED}.md"


def for_quarto(root: Path) -> Path:
    _write(root / "_quarto.yml", _QUARTO)
    _write(root / "working.py", _WORKING)
    for number in range(LESSONS):
        fence = "```{{python}}\n{}\n```".format
        points, centres, paragraphs = _material(number)
        imports = "import working\nfrom IPython.display import SVG, Markdown"
        start = fence(f"{imports}\nmade = working.run({points}, {centres})")
        shown = [fence(f"SVG(working.figure(made, {n}))") for n in range(4)]
        shown += [fence(f"Markdown(working.table(made, {kind!r}))") for kind in TABLES]
        parts = [f"---\ntitle: Lesson {number}\n---", start, *_interleaved(paragraphs, shown)]
        _write(root / f"lesson-{number}.qmd", "\n\n".join(parts))
    return root / f"{EDITED}.qmd"


def _material(seed: int) -> tuple[list[list[float]], list[list[float]], list[str]]:
    dice = random.Random(seed)
    points = [[round(dice.gauss(at, 1), 1) for at in cloud] for cloud in CLOUDS for _ in range(20)]
    words = dice.choices(_VOCABULARY.split(), k=1450)
    words[75] = WORD
    paragraphs = [" ".join(words[n : n + 50]).capitalize() + "." for n in range(0, 1450, 50)]
    return points, [[*points[row]] for row in (0, 20, 40)], paragraphs


def _interleaved(paragraphs: list[str], shown: list) -> list:
    parts = list(paragraphs)
    for number, each in enumerate(shown, 1):
        parts.insert(5 * number - 1, each)
    return parts


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
