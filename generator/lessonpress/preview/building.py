"""Keeps a preview's sites up to date: the pages at once, and their downloads soon after."""

import gc
import threading
import time
import traceback
from collections.abc import Collection, Sequence
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.process import BaseProcess
from pathlib import Path
from secrets import token_hex
from typing import Any

from jinja2 import Template

from lessonpress import pipeline
from lessonpress.problems import Report
from lessonpress.publish.wanted import PAGES_FIRST, USUAL, Wanted
from lessonpress.sharing import load_modules
from lessonpress.sources import Sources

_BANNER = Template(Path(__file__).with_name("banner.html").read_text("utf-8"), autoescape=True)
_PATIENCE = 20
_FOR_THE_BROWSER = 0.15
"""Seconds in which it reloads the page, before the downloads take the processor."""


class Preview:
    """Its sites hold drafts, so they are kept out of any folder that might be published."""

    def __init__(self, root: Path, out: Path) -> None:
        self.root, self.out = root, out
        self.edition, self.banner = "", ""
        self._changed, self._settled = threading.Condition(), threading.Event()
        self._finishing: tuple[BaseProcess, threading.Thread] | None = None
        self._spare: tuple[BaseProcess, Any] | None = None
        self._show(["Building…"])

    def refresh(self, saved: Collection[Path]) -> None:
        self._interrupt()
        self._settled.clear()
        report, sources = Report(), Sources(self.root)
        try:
            _build(sources, self.out, PAGES_FIRST, report)
            notes = [f"Drafts, which a build leaves out: {', '.join(sources.drafts)}."]
            notes = notes if sources.drafts else []
            broken = self._stepping_aside(report, sources, saved) if report.failed else []
            if broken:
                notes.append(f"Not shown until its errors are mended: {', '.join(broken)}.")
            elif report.failed:
                built = (self.out / "staff").is_dir()
                older = "These pages are from before the errors below."
                notes.append(older if built else "Mend the errors below.")
            problems = [*map(str, sorted(report.problems))]
            self._show(notes, problems)
            if broken or not report.failed:
                return self._finish(broken, notes, problems)
        except Exception:  # The next save may well mend it.
            self._show(["The build stopped."], [traceback.format_exc()])
        return self._settled.set()

    def close(self) -> None:
        self._interrupt()
        if self._spare:
            self._spare[0].kill()

    def _interrupt(self) -> None:
        """A build may be killed at any moment, and the next one takes up its work."""
        if self._finishing:
            process, waiting = self._finishing
            process.kill()
            waiting.join()

    def edition_after(self, seen: str) -> str:
        with self._changed:
            self._changed.wait_for(lambda: self.edition != seen, _PATIENCE)
            return self.edition

    def wait_for_downloads(self) -> None:
        self._settled.wait()

    def _stepping_aside(
        self, report: Report, sources: Sources, saved: Collection[Path]
    ) -> list[str]:
        """The lesson being edited keeps its last good pages. Other faulty ones are left out."""
        broken, again = sources.lessons_behind(report), Report()
        folders = [(self.root / "lessons" / name).resolve() for name in broken]
        if not broken or any(path.resolve().is_relative_to(e) for path in saved for e in folders):
            return []
        _build(Sources(self.root, broken), self.out, PAGES_FIRST, again)
        return [] if again.failed else broken

    def _finish(self, broken: list[str], notes: list[str], problems: list[str]) -> None:
        """In another process, so that the next save need not wait for it."""
        (process, ours), self._spare = self._spare or _finisher(), None

        def wait() -> None:
            with suppress(EOFError, OSError), ours:
                time.sleep(_FOR_THE_BROWSER)
                ours.send((Sources(self.root, broken), self.out))
                further = [each for each in ours.recv() if each not in problems]
                self._show(notes, problems + further, quietly=not further)
                self._settled.set()
                self._spare = _finisher()
            process.join()

        self._finishing = process, threading.Thread(target=wait)
        self._finishing[1].start()

    def _show(
        self, notes: list[str], problems: Sequence[str] = (), *, quietly: bool = False
    ) -> None:
        if not quietly:
            print(*problems, *notes or ["Up to date."], sep="\n", flush=True)
        edition = token_hex(8)
        with self._changed:
            self.banner = _BANNER.render(notes=notes, problems=problems, edition=edition)
            self.edition = edition
            self._changed.notify_all()


def _build(sources: Sources, out: Path, wanted: Wanted, report: Report) -> None:
    with report.catching():
        sources.check_layout(report)
        pipeline.build(sources, out, wanted, report)


def _finisher() -> tuple[BaseProcess, Any]:
    """A process that loads the writers, and waits to be told what to build."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_downloads, args=(theirs,))
    with theirs:
        process.start()
    return process, ours


def _downloads(pipe: Any) -> None:
    gc.set_threshold(100_000)
    report = Report()
    with suppress(KeyboardInterrupt, EOFError, OSError):
        load_modules(["press.lesson", "press.course", "writers.docx", "writers.pptx"])
        sources, out = pipe.recv()
        try:
            _build(sources, out, USUAL, report)
            pipe.send([*map(str, sorted(report.problems))])
        except Exception:
            pipe.send([traceback.format_exc()])
