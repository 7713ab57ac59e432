"""Makes a preview's downloads in another process, so that the next save need not wait for them.

The process stays for the next save, with its libraries loaded and what Typst last worked out.
"""

import tempfile
import traceback
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from lessonpress import pipeline
from lessonpress.problems import Report
from lessonpress.publish.wanted import USUAL, Wanted
from lessonpress.sharing import collect_seldom
from lessonpress.sources import Sources


class Finisher:
    def __init__(self) -> None:
        context = get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,))
        with theirs:
            self.process.start()

    def problems_of(self, sources: Sources, out: Path) -> list[str]:
        """Builds everything. Raises EOFError or OSError if the process is killed meanwhile."""
        self._pipe.send((sources, out))
        problems: list[str] = self._pipe.recv()
        return problems

    def kill(self) -> None:
        """A build may be killed at any moment, and the next one takes up its work."""
        self.process.kill()
        self.process.join()


def build(sources: Sources, out: Path, wanted: Wanted) -> Report:
    report = Report()
    with report.catching():
        sources.check_layout(report)
        pipeline.build(sources, out, wanted, report)
    return report


def _serve(pipe: Any) -> None:
    collect_seldom()
    with suppress(KeyboardInterrupt, EOFError, OSError):
        while True:
            sources, out = pipe.recv()
            tempfile.tempdir = str(out)  # What it leaves when it is killed goes with the preview.
            try:
                problems = [*map(str, sorted(build(sources, out, USUAL).problems))]
            except Exception:
                problems = [traceback.format_exc()]
            pipe.send(problems)
