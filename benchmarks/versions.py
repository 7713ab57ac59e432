"""Times `lessonpress versions` with an empty cache: the median of five, and the slowest."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BUNDLED = Path(__file__).parents[1] / "content"
CLOUDS = """
title: Clouds
data:
  sites:
    columns: [x, y]
    decimals: 0
    clouds:
      - {centre: [3, 3], count: %d, spread: 1.5}
      - {centre: [7, 7], count: %d, spread: 1.5}
    recipe:
      shuffle: all
      constraints: [plain.ties == 0, %s]
runs:
  plain: {algorithm: kmeans, data: sites, centres: [[1, 1], [4, 5]]}
stages:
  - title: Trace
    content:
      - stepper: plain
      - {question: Where does A end, kind: point, answer: "{{ plain.centres.A }}"}
"""


def clouds(folder: Path, points: int, constraint: str) -> Path:
    (lesson := folder / f"{points}/lessons/clouds").mkdir(parents=True)
    (lesson / "lesson.yaml").write_text(CLOUDS % (points // 2, points // 2, constraint), "utf-8")
    (folder / f"{points}/course.yaml").write_text("title: Clouds", "utf-8")
    return folder / str(points)


def seconds(course: Path, lesson: str, count: int) -> str:
    times = []
    for _ in range(5):
        with tempfile.TemporaryDirectory() as folder:
            command = ["versions", str(course), lesson, "--count", str(count), "--out", folder]
            start = time.perf_counter()
            subprocess.run(
                [sys.executable, "-m", "lessonpress", *command],
                env=os.environ | {"LESSONPRESS_CACHE": folder},
                check=True,
                stdout=subprocess.DEVNULL,
            )
            times.append(time.perf_counter() - start)
    return f"{statistics.median(times):.2f} ({max(times):.2f})"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        lessons = {
            "`reef-clusters`: two recipes, 12 claims, four pages": (BUNDLED, "reef-clusters"),
            "`typical-wage`: a spreadsheet, 6 claims, three pages": (BUNDLED, "typical-wage"),
            "8 points, centres to one place": (
                clouds(folder, 8, "plain.rounds == 3, places(plain.centres) <= 1"),
                "clouds",
            ),
            "400 points": (clouds(folder, 400, "plain.sizes.A > 150"), "clouds"),
        }
        print("| Lesson | 2 versions | 30 versions |\n|---|---|---|")
        for title, (course, lesson) in lessons.items():
            cells = " | ".join(seconds(course, lesson, count) for count in (2, 30))
            print(f"| {title} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
