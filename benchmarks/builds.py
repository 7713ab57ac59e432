"""Times whole commands, start-up included. Each figure is the median of three, in seconds.

Words on the command line choose the rows whose names have them.
"""

import os
import re
import shutil
import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import equal_job
from measuring import peak_megabytes, seconds
from samples import descent_course, generated_course, survey_course

BUNDLED = Path(__file__).parents[1] / "content"
LESSONPRESS = [sys.executable, "-m", "lessonpress"]
COURSES: dict[str, Callable[[Path], object]] = {
    "The bundled course": lambda root: shutil.copytree(BUNDLED, root),
    "1 lesson of the equal job": lambda root: equal_job.for_lessonpress(root, 1),
    "30 of them": lambda root: equal_job.for_lessonpress(root, 30),
    "300 of them": lambda root: equal_job.for_lessonpress(root, 300),
    "1 lesson with a stepper, 60 points": lambda root: generated_course(root, 1),
    "The same, with 10 times the words": lambda root: generated_course(root, 1, 60, 14500),
    "The same, with 10 times the points": lambda root: generated_course(root, 1, 600),
    "1 lesson of gradient descent, 20 steps": lambda root: descent_course(root, 20),
    "The same, with 10 times the steps": lambda root: descent_course(root, 200),
    "1 lesson, 99,999 points": lambda root: generated_course(root, 1, 99_999),
    "Charts of a workbook, 200 rows": lambda root: survey_course(root, 200),
    "Charts of a workbook, 99,999 rows": lambda root: survey_course(root, 99_999),
}


def row(name: str, course: Path) -> str:
    out, cache = course.parent / "out", course.parent / "cache"
    os.environ["LESSONPRESS_CACHE"] = str(cache)
    lessons = sorted(course.glob("lessons/*/lesson.yaml"))
    lesson = max(lessons, key=lambda each: each.stat().st_size)

    def timed(prepare: Callable[[], object], *command: object) -> str:
        times = []
        for _ in range(1 if prepare is forget and len(lessons) > 10 else 3):
            prepare()
            times.append(seconds([*LESSONPRESS, *command]))
        return f"{statistics.median(times):.2f}"

    def forget() -> None:
        shutil.rmtree(out, ignore_errors=True)
        for each in cache.glob("*.lesson"):
            each.unlink()

    def edit() -> None:
        """One word, in students' text that is on every worksheet."""
        before = lesson.read_text("utf-8")
        word = "nearest centre. A tie" if "nearest centre. A tie" in before else "mean "
        lesson.write_text(re.sub(f" {word}", f" very {word}", before, count=1), "utf-8")

    build = ("build", course, "--out", out)
    memory = peak_megabytes([*LESSONPRESS, *build])
    cells = [timed(forget, "check", course), timed(forget, *build)]
    cells += [timed(edit, *build), timed(lambda: None, *build), f"{memory:.0f}"]
    return f"| {name} | {' | '.join(cells)} |"


def main(*chosen: str) -> None:
    print("| Course | `check` | `build` | One word edited | No change | Peak MB |")
    print("|---|---|---|---|---|---|")
    for name, make in COURSES.items():
        if not chosen or any(each in name for each in chosen):
            with tempfile.TemporaryDirectory() as folder:
                make(course := Path(folder, "course"))
                print(row(name, course), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
