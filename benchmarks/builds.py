"""Times whole commands, start-up included. Each figure is the median of three, in seconds."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from samples import generated_course, survey_course

BUNDLED = Path(__file__).parents[1] / "content"


def row(name: str, course: Path) -> str:
    out, cache = course.parent / "out", course.parent / "cache"
    lesson = max(sorted(course.glob("lessons/*/lesson.yaml")), key=lambda each: each.stat().st_size)

    def timed(prepare: Callable[[], object], *arguments: object) -> str:
        times = []
        for _ in range(3):
            prepare()
            command = [sys.executable, "-m", "lessonpress", *map(str, arguments)]
            environment = os.environ | {"LESSONPRESS_CACHE": str(cache)}
            start = time.perf_counter()
            subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL)
            times.append(time.perf_counter() - start)
        return f"{statistics.median(times):.2f}"

    def forget() -> None:
        for folder in (out, cache):
            shutil.rmtree(folder, ignore_errors=True)

    def edit() -> None:
        """One word, in students' text that is on every worksheet."""
        before = lesson.read_text("utf-8")
        after = before.replace("nearest centre. A tie", "very nearest centre. A tie")
        lesson.write_text(
            after if after != before else before.replace(" mean ", " very mean ", 1), "utf-8"
        )

    build = ("build", course, "--out", out)
    cells = [
        timed(forget, "check", course),
        timed(forget, *build, "--only", "pages,worksheet.pdf"),
        timed(forget, *build),
        timed(edit, *build),
        timed(lambda: None, *build),
    ]
    return f"| {name} | {' | '.join(cells)} |"


def main() -> None:
    courses: dict[str, Callable[[Path], Path]] = {
        "The bundled course: seven lessons": lambda root: shutil.copytree(BUNDLED, root),
        "1 generated lesson": lambda root: generated_course(root, 1),
        "10 lessons": lambda root: generated_course(root, 10),
        "30 lessons": lambda root: generated_course(root, 30),
        "1 lesson, 10 times the words and points": lambda root: generated_course(
            root, 1, 600, 14500
        ),
        "1 lesson, 99,999 points": lambda root: generated_course(root, 1, 99_999),
        "Charts of a workbook, 200 rows": lambda root: survey_course(root, 200),
        "Charts of a workbook, 99,999 rows": lambda root: survey_course(root, 99_999),
    }
    print("| Course | `check` | Pages and worksheet | Everything | One word edited | No change |")
    print("|---|---|---|---|---|---|")
    for name, make in courses.items():
        with tempfile.TemporaryDirectory() as folder:
            print(row(name, make(Path(folder, "course"))), flush=True)


if __name__ == "__main__":
    main()
