"""Times `serve`, from saving a file until a browser has painted the new word."""

import os
import re
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

import equal_job
from playwright.sync_api import Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from browsing import launch

BUNDLED = Path(__file__).parents[1] / "content"

# The page says when it has been painted. Asking it from outside would add its own delay.
PAINTED = """addEventListener("DOMContentLoaded", () => requestAnimationFrame(() =>
    setTimeout(() => console.log(Date.now(), document.body.textContent))))"""


def row(page: Page, name: str, lesson: Path, word: str) -> str:
    command = [sys.executable, "-m", "lessonpress", "serve", lesson.parents[2], "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        site = next(found[0] for line in server.stdout if (found := re.search(r"http\S+", line)))
        folder, shown, finished = f"{site}student/{lesson.parent.name}", [], []
        assert "Up to date" in server.stdout.readline()
        urlopen(f"{folder}/worksheet.pdf").read()
        page.goto(f"{folder}/index.html")
        for count in range(1, 8):
            time.sleep(1)
            text, new = lesson.read_text("utf-8"), word + "x" * count
            with page.expect_console_message(lambda said, new=new: new in said.text) as painted:
                start = time.time()
                lesson.write_text(text.replace(word, f"{word}x", 1), "utf-8")
            shown.append(int(painted.value.text.split()[0]) / 1000 - start)
            urlopen(f"{folder}/worksheet.pdf").read()
            finished.append(time.time() - start)
        server.send_signal(signal.SIGINT)
        server.communicate()
    return f"| {name} | {statistics.median(shown):.2f} | {statistics.median(finished):.2f} |"


def main() -> None:
    print("| Lesson edited | Page shown | Downloads ready |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["LESSONPRESS_CACHE"] = f"{folder}/cache"
        page = launch(playwright).new_page()
        page.add_init_script(PAINTED)
        lesson = equal_job.for_lessonpress(Path(folder, "equal"))
        print(row(page, "One of the equal job's ten", lesson, equal_job.WORD), flush=True)
        lessons = shutil.copytree(BUNDLED, Path(folder, "bundled")) / "lessons"
        for name in ("kmeans-tutorial", "reef-clusters"):
            lesson = lessons / name / "lesson.yaml"
            word = re.search(r"objectives:\s+- (\S+ \S+ \w+)", lesson.read_text("utf-8"))[1]
            print(row(page, f"`{name}`, in the bundled course", lesson, word), flush=True)


if __name__ == "__main__":
    main()
