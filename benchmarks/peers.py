"""Builds the equal job with Lessonpress, MkDocs and Quarto, and checks what each made.

The argument is the folder in which the peers are installed. Names after it choose among the tools.
"""

import math
import os
import re
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import equal_job
from equal_job import EDITED, LESSONS, WORD
from measuring import peak_megabytes, seconds
from pypdf import PdfReader

OURS, PACK = "Lessonpress, pages and worksheet", "Lessonpress, the whole pack"


@dataclass(frozen=True)
class Tool:
    write: Callable[[Path], Path]
    build: list[object]
    edit: list[object]
    """Its quickest way to rebuild one lesson."""
    site: str
    page: str
    pdf: str
    figure: str
    """A pattern that a page has once for each figure."""
    repeats: int
    watch: "Watch | None" = None


@dataclass(frozen=True)
class Watch:
    """A command that stays, and builds at each save."""

    command: list[object]
    done: str
    """What it prints after each build."""
    site: str
    """A pattern for the folder that it writes."""


def tools(peers: Path) -> dict[str, Tool]:
    pack = [sys.executable, "-m", "lessonpress", "build", "."]
    equal = [*pack, "--only", "pages,worksheet.pdf"]
    ours = "build/student", "{}/index.html", "{}/worksheet.pdf", 'class="scene"', 5
    mkdocs = [peers / "python/bin/mkdocs", "build", "--quiet"]
    serve = [mkdocs[0], "serve", "--dirty", "--livereload", "--dev-addr", "127.0.0.1:18765"]

    def watching(build: list[object]) -> Watch:
        return Watch([*build, "--watch"], "Waiting for a save", ours[0])

    quarto = ["bash", peers / "quarto.sh", "render"]
    return {
        OURS: Tool(equal_job.for_lessonpress, equal, equal, *ours, watching(equal)),
        PACK: Tool(equal_job.for_lessonpress, pack, pack, *ours, watching(pack)),
        "MkDocs Material": Tool(
            equal_job.for_mkdocs,
            mkdocs,
            [*mkdocs, "--dirty"],
            *("site", "{}/index.html", "{}/index.pdf", 'id="figure_1"', 5),
            Watch(serve, "Documentation built", "../mkdocs_*"),
        ),
        "Quarto": Tool(
            equal_job.for_quarto,
            [*quarto, "--quiet"],
            # With an option before the file, it would render the whole project.
            [*quarto, f"{EDITED}.qmd", "--quiet", "--execute-daemon", "30"],
            *("_site", "{}.html", "{}.pdf", r'<img src="[^"]*\.svg"', 1),
        ),
    }


class Job:
    """One tool's copy of the equal job. Each method builds it once, and gives a figure."""

    def __init__(self, tool: Tool, folder: Path) -> None:
        self.tool, self.root, self.edits = tool, folder / "job", 0
        self.edited = tool.write(self.root)
        self.cache = folder / "cache"

    def memory(self) -> float:
        self._afresh()
        return peak_megabytes(self.tool.build, self.root)

    def cold(self) -> float:
        self._afresh()
        taken = seconds(self.tool.build, self.root)
        for number in range(LESSONS):
            check(self.tool, self.root / self.tool.site, f"lesson-{number}", WORD)
        return taken

    def unchanged(self) -> float:
        return seconds(self.tool.build, self.root)

    def edit(self) -> float:
        self.edited.write_text(self.edited.read_text().replace(WORD, f"{WORD}s"))
        self.edits += 1
        taken = seconds(self.tool.edit, self.root)
        check(self.tool, self.root / self.tool.site, EDITED, WORD + "s" * self.edits)
        return taken

    def watching(self) -> float:
        watch = self.tool.watch
        times = watching_times(self.tool, watch, self.root, self.edited) if watch else [math.inf]
        return statistics.median(times)

    def _afresh(self) -> None:
        """Each tool keeps only what it has compiled of itself, such as its templates."""
        for each in self.cache.glob("*.lesson"):
            each.unlink()
        shutil.rmtree(self.root)
        self.tool.write(self.root)


def in_turns(jobs: list[Job], measure: Callable[[Job], float], least: int = 1) -> list[float]:
    """The median for each. They take turns, so that a slow spell of the machine falls on all."""
    times: list[list[float]] = [[] for _ in jobs]
    for turn in range(max(job.tool.repeats for job in jobs)):
        for job, own in zip(jobs, times, strict=True):
            if turn < max(job.tool.repeats, least):
                own.append(measure(job))
    return [statistics.median(each) for each in times]


def measured(jobs: list[Job]) -> list[tuple[float, ...]]:
    """For each: seconds when cold, with no change, after an edit and watching; then megabytes."""
    memory = [job.memory() for job in jobs]
    cold, unchanged = in_turns(jobs, Job.cold), in_turns(jobs, Job.unchanged)
    for job in jobs:
        job.edit()  # It starts Quarto's kernel.
    edit = in_turns(jobs, Job.edit, least=5)
    return list(zip(cold, unchanged, edit, map(Job.watching, jobs), memory, strict=True))


def watching_times(tool: Tool, watch: Watch, root: Path, edited: Path) -> Iterator[float]:
    """From each save until the tool says that it has finished."""
    environment = os.environ | {"TMPDIR": str(root.parent), "PYTHONUNBUFFERED": "1"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(watch.command, cwd=root, env=environment, **pipes) as process:
        builds = (line for line in process.stdout if watch.done in line)
        try:
            next(builds)
            for count in range(1, 6):
                time.sleep(2.3)
                start = time.perf_counter()
                edited.write_text(edited.read_text().replace(WORD, f"{WORD}x"))
                next(builds)
                yield time.perf_counter() - start
                check(tool, next(root.glob(watch.site)), EDITED, WORD + "x" * count)
        finally:
            process.send_signal(signal.SIGINT)


def check(tool: Tool, site: Path, lesson: str, word: str) -> None:
    page = (site / tool.page.format(lesson)).read_text("utf-8")
    printed = " ".join(
        each.extract_text() for each in PdfReader(site / tool.pdf.format(lesson)).pages
    )
    assert len(re.findall(tool.figure, page)) == 4, f"{lesson} lacks a figure"
    assert page.count("<table") >= 3, f"{lesson} lacks a table"
    assert word in page, f"the page of {lesson} is out of date"
    assert word in printed, f"the PDF of {lesson} is out of date"
    assert "Inertia" in printed, f"the PDF of {lesson} lacks its tables"
    assert len(printed.split()) > 1450, f"the PDF of {lesson} is short"


def main(peers: str, *names: str) -> None:
    known = tools(Path(peers).resolve()).items()
    chosen = {name: tool for name, tool in known if not names or name.startswith(names)}
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LESSONPRESS_CACHE"] = "../cache"  # So each job has its own.
        jobs = [Job(tool, Path(folder, str(n))) for n, tool in enumerate(chosen.values())]
        found = dict(zip(chosen, measured(jobs), strict=True))
    print("| | Cold | No change | One word edited | The same, watching | Peak MB |")
    print("|---|---|---|---|---|---|")
    for name, (*times, memory) in found.items():
        cells = " | ".join(f"{each:.2f}" if each < math.inf else "" for each in times)
        print(f"| {name} | {cells} | {memory:.0f} |")
    if not names:
        mkdocs = found["MkDocs Material"]
        cold, unchanged, edit, watched, _ = map(min, mkdocs, found["Quarto"])
        print("\n| Against the faster peer | Ratio | Target |\n|---|---|---|")
        print(f"| The equal job, cold | {cold / found[OURS][0]:.1f} | 8 |")
        print(f"| Our whole pack, cold, against their one PDF | {cold / found[PACK][0]:.1f} | 3 |")
        best = min(edit, watched) / found[PACK][3]
        print(f"| One word edited, all our formats, each tool's best route | {best:.1f} | 5 |")
        print(f"| The same, with a new command for each edit | {edit / found[PACK][2]:.1f} | |")
        print(f"| No change | {unchanged / found[PACK][1]:.0f} | 50 |")
        print(
            f"| MkDocs' peak memory over ours, whole pack | {mkdocs[4] / found[PACK][4]:.1f} | 2 |"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
