"""Builds the equal job with Lessonpress, MkDocs and Quarto, and checks what each made.

The argument is the folder in which the peers are installed. Names after it choose among the tools.
"""

import os
import re
import shutil
import statistics
import sys
import tempfile
from collections.abc import Callable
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
    page: str
    pdf: str
    figure: str
    """A pattern that a page has once for each figure."""
    repeats: int


def tools(peers: Path) -> dict[str, Tool]:
    pack = [sys.executable, "-m", "lessonpress", "build", "."]
    equal = [*pack, "--only", "pages,worksheet.pdf"]
    ours = "build/student/{}/index.html", "build/student/{}/worksheet.pdf", 'class="scene"', 5
    mkdocs = [peers / "python/bin/mkdocs", "build", "--quiet"]
    quarto = ["bash", peers / "quarto.sh", "render"]
    return {
        OURS: Tool(equal_job.for_lessonpress, equal, equal, *ours),
        PACK: Tool(equal_job.for_lessonpress, pack, pack, *ours),
        "MkDocs Material": Tool(
            equal_job.for_mkdocs,
            mkdocs,
            [*mkdocs, "--dirty"],
            *("site/{}/index.html", "site/{}/index.pdf", 'id="figure_1"', 3),
        ),
        "Quarto": Tool(
            equal_job.for_quarto,
            [*quarto, "--quiet"],
            # With an option before the file, it would render the whole project.
            [*quarto, f"{EDITED}.qmd", "--quiet", "--execute-daemon", "30"],
            *("_site/{}.html", "_site/{}.pdf", r'<img src="[^"]*\.svg"', 1),
        ),
    }


def measured(tool: Tool, root: Path) -> list[float]:
    """Seconds when cold, with no change and after an edit, and then the peak in megabytes."""
    os.environ["LESSONPRESS_CACHE"] = str(cache := root.parent / "cache")

    def afresh() -> Path:
        """Each tool keeps only what it has compiled of itself, such as its templates."""
        for each in cache.glob("*.lesson"):
            each.unlink()
        shutil.rmtree(root, ignore_errors=True)
        return tool.write(root)

    afresh()
    memory, cold = peak_megabytes(tool.build, root), []
    for _ in range(tool.repeats):
        edited = afresh()
        cold.append(seconds(tool.build, root))
    for number in range(LESSONS):
        check(tool, root, f"lesson-{number}", WORD)
    unchanged = [seconds(tool.build, root) for _ in range(tool.repeats)]
    edits = []
    for count in range(1, 5):
        edited.write_text(edited.read_text().replace(WORD, f"{WORD}s"))
        edits.append(seconds(tool.edit, root))
        check(tool, root, EDITED, WORD + "s" * count)
    # The first edit starts Quarto's kernel.
    return [*map(statistics.median, (cold, unchanged, edits[1:])), memory]


def check(tool: Tool, root: Path, lesson: str, word: str) -> None:
    page = (root / tool.page.format(lesson)).read_text("utf-8")
    printed = " ".join(
        each.extract_text() for each in PdfReader(root / tool.pdf.format(lesson)).pages
    )
    assert len(re.findall(tool.figure, page)) == 4, f"{lesson} lacks a figure"
    assert page.count("<table") >= 3, f"{lesson} lacks a table"
    assert word in page, f"the page of {lesson} is out of date"
    assert word in printed, f"the PDF of {lesson} is out of date"
    assert "Inertia" in printed, f"the PDF of {lesson} lacks its tables"
    assert len(printed.split()) > 1450, f"the PDF of {lesson} is short"


def main(peers: str, *names: str) -> None:
    found = {}
    print("| | Cold | No change | One word edited | Peak MB |\n|---|---|---|---|---|")
    for name, tool in tools(Path(peers).resolve()).items():
        if not names or name.startswith(names):
            with tempfile.TemporaryDirectory() as folder:
                *times, memory = found[name] = measured(tool, Path(folder, "job"))
            print(
                f"| {name} | {' | '.join(f'{t:.2f}' for t in times)} | {memory:.0f} |", flush=True
            )
    if not names:
        mkdocs = found["MkDocs Material"]
        cold, unchanged, edit, _ = map(min, mkdocs, found["Quarto"])
        print("\n| Against the faster peer | Ratio | Target |\n|---|---|---|")
        print(f"| The equal job, cold | {cold / found[OURS][0]:.1f} | 8 |")
        print(f"| Our whole pack, cold, against their one PDF | {cold / found[PACK][0]:.1f} | 3 |")
        print(f"| One word edited, all our formats rebuilt | {edit / found[PACK][2]:.1f} | 5 |")
        print(f"| No change | {unchanged / found[PACK][1]:.0f} | 50 |")
        print(
            f"| MkDocs' peak memory over ours, whole pack | {mkdocs[3] / found[PACK][3]:.1f} | 2 |"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
