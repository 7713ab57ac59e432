"""Keeps a preview's sites up to date: the pages at once, and their downloads soon after."""

import threading
import time
import traceback
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from jinja2 import Template

from lessonpress.preview.finisher import Finisher, build
from lessonpress.problems import Report
from lessonpress.publish.wanted import PAGES_FIRST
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
        self._finisher = Finisher()
        self._waiting: threading.Thread | None = None
        self._show(["Building…"])

    def refresh(self, saved: Collection[Path]) -> None:
        self._interrupt()
        self._settled.clear()
        sources = Sources(self.root)
        try:
            report = build(sources, self.out, PAGES_FIRST)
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
        self._finisher.kill()
        self._interrupt()

    def _interrupt(self) -> None:
        if self._waiting and self._waiting.is_alive():
            self._finisher.kill()
            self._waiting.join()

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
        broken = sources.lessons_behind(report)
        folders = [(self.root / "lessons" / name).resolve() for name in broken]
        if not broken or any(path.resolve().is_relative_to(e) for path in saved for e in folders):
            return []
        return [] if build(Sources(self.root, broken), self.out, PAGES_FIRST).failed else broken

    def _finish(self, broken: list[str], notes: list[str], problems: list[str]) -> None:
        if not self._finisher.process.is_alive():
            self._finisher = Finisher()

        def wait() -> None:
            with suppress(EOFError, OSError):
                time.sleep(_FOR_THE_BROWSER)
                found = self._finisher.problems_of(Sources(self.root, broken), self.out)
                further = [each for each in found if each not in problems]
                self._show(notes, problems + further, quietly=not further)
                self._settled.set()

        self._waiting = threading.Thread(target=wait)
        self._waiting.start()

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
