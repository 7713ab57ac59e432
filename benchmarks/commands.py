"""Times the commands that write no site, on small and large inputs. The median of three."""

import csv
import os
import statistics
import sys
import tempfile
from pathlib import Path

from measuring import seconds
from samples import generated_course

BUNDLED = Path(__file__).parents[1] / "content"


def curriculum(path: Path, count: int) -> Path:
    with path.open("w", newline="") as file:
        rows = ([f"C{n}", f"Students can do thing number {n} by themselves."] for n in range(count))
        csv.writer(file).writerows([["Code", "Statement"], *rows])
    return path


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        large = generated_course(folder / "large", 1, 99_999)
        bring = ["curriculum", "import", large, "--name", "own", "--replace"]
        commands = {
            "`run`, 10 points": lambda n: ["run", BUNDLED, "reef-clusters", "plain", "--json"],
            "`run`, 99,999 points": lambda n: ["run", large, "lesson-0", "r", "--json"],
            "`curriculum import`, 30 codes": lambda n: [*bring, curriculum(folder / "c.csv", 30)],
            "`curriculum import`, 10,000 codes": lambda n: [
                *bring,
                curriculum(folder / "c.csv", 10_000),
            ],
            "`init`": lambda n: ["init", folder / f"course-{n}"],
            "`new`": lambda n: ["new", f"new-{n}", large],
        }
        print("| Command | Seconds |\n|---|---|")
        for title, command in commands.items():
            times = []
            for repeat in range(3):
                os.environ["LESSONPRESS_CACHE"] = tempfile.mkdtemp(dir=folder)
                times.append(seconds([sys.executable, "-m", "lessonpress", *command(repeat)]))
            print(f"| {title} | {statistics.median(times):.2f} |", flush=True)


if __name__ == "__main__":
    main()
