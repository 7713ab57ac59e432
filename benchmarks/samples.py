"""Generated courses to time."""

import random
from pathlib import Path

import yaml

WORDS = [
    "each",
    "site",
    "joins",
    "the",
    "nearest",
    "centre",
    "and",
    "then",
    "every",
    "centre",
    "moves",
    "to",
    "its",
    "own",
    "mean",
]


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
