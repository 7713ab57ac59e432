"""Times the course index of 300 lessons in Chromium, from a folder and from a loopback server.

Their text is sentences of the bundled lessons, in about the amounts that those lessons have.
"""

import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

import yaml
from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "tests"))
from browsing import launch, serving  # noqa: E402

LESSONS = 300
TYPED = "nearest centre of a group"
INDEXED = """async () => {
  const start = performance.now(), box = document.querySelector("[name=q]");
  box.value = "the";
  box.dispatchEvent(new Event("input", { bubbles: true }));
  const status = document.querySelector("[role=status]");
  while (status.textContent.includes("Searching")) await new Promise((go) => setTimeout(go, 10));
  return performance.now() - start;
}"""
CHANGED = """([name, value]) => new Promise((done) => {
  const start = performance.now(), field = document.querySelector(`[name=${name}]`);
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
})"""


def write_course(root: Path) -> None:
    bundled = " ".join(each.read_text("utf-8") for each in ROOT.glob("content/lessons/*/*.yaml"))
    sentences, dice = sorted(set(re.findall(r"[A-Z][a-z ,']{30,}[.?]", bundled))), Random(1)

    def prose(count: int) -> str:
        return " ".join(dice.sample(sentences, count))

    for number in range(LESSONS):
        stages = [
            {
                "title": f"Part {n}",
                "minutes": 5 + number % 6,
                "content": prose(9),
                "notes": prose(24),
            }
            for n in range(8)
        ]
        lesson = {"title": prose(1), "year": 5 + number % 8, "summary": prose(2), "stages": stages}
        lesson["curriculum"] = [f"OURS-{dice.randrange(200)}"]
        (folder := root / "lessons" / f"lesson-{number}").mkdir(parents=True)
        (folder / "lesson.yaml").write_text(yaml.safe_dump(lesson), "utf-8")
    (root / "course.yaml").write_text("title: Benchmark\n", "utf-8")


def row(name: str, page: Page, address: str, site: Path) -> str:
    page.goto(address)
    filters = [page.evaluate(CHANGED, ["year", tag]) for tag in ("year-5", "year-8", "") * 3]
    indexed = page.evaluate(INDEXED)
    keys = [page.evaluate(CHANGED, ["q", TYPED[: n + 1]]) for n in range(len(TYPED))]
    size = sum(each.stat().st_size for each in site.glob("*/search-*.js"))
    cells = [
        f"{size / 1e6:.1f} MB",
        f"{statistics.median(filters):.0f} ms",
        f"{indexed / 1000:.1f} s",
        f"{statistics.median(keys):.0f} ms ({max(keys):.0f})",
    ]
    return f"| {name} | {' | '.join(cells)} |"


def main() -> None:
    print("| Site | Text | A filter | All lessons searchable | A keystroke (slowest) |")
    print("|---|---|---|---|---|")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        course, out = Path(folder, "course"), Path(folder, "out")
        write_course(course)
        build = ("build", str(course), "--out", str(out), "--only", "pages")
        subprocess.run(
            [sys.executable, "-m", "lessonpress", *build], check=True, capture_output=True
        )
        page = launch(playwright).new_page()
        for site in (out / "student", out / "staff"):
            print(row(f"{site.name}, from a folder", page, (site / "index.html").as_uri(), site))
            with serving(site) as root:
                print(row(f"{site.name}, served", page, f"{root}/index.html", site), flush=True)


if __name__ == "__main__":
    main()
