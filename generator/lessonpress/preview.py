"""A preview on this computer. It builds again at each save, and shows any problems in the page."""

import io
import threading
import traceback
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

from jinja2 import Template
from watchfiles import watch

from lessonpress import pipeline
from lessonpress.problems import Report, UsageError
from lessonpress.resources import PACKAGE
from lessonpress.sources import Sources

_HOST = "127.0.0.1"
_BANNER = Template((PACKAGE / "preview.html").read_text("utf-8"), autoescape=True)


class Preview:
    """Its sites hold drafts, so they are kept out of any folder that might be published."""

    def __init__(self, root: Path, out: Path) -> None:
        self.root, self.out = root, out
        self.edition, self.banner = "", ""
        self._show(["Building…"])

    def refresh(self, saved: Collection[Path]) -> None:
        report, sources = Report(), Sources(self.root)
        try:
            _build(sources, self.out, report)
            notes = [f"Drafts, which a build leaves out: {', '.join(sources.drafts)}."]
            notes = notes if sources.drafts else []
            notes += [self._despite(report, sources, saved)] if report.failed else []
            self._show(notes, [*map(str, sorted(report.problems))])
        except Exception:  # The next save may well mend it.
            self._show(["The build stopped."], [traceback.format_exc()])

    def _despite(self, report: Report, sources: Sources, saved: Collection[Path]) -> str:
        """The lesson being edited keeps its last good pages. Other faulty ones step aside."""
        broken, again = sources.lessons_behind(report), Report()
        folders = [(self.root / "lessons" / name).resolve() for name in broken]
        if broken and not any(path.resolve().is_relative_to(e) for path in saved for e in folders):
            _build(Sources(self.root, broken), self.out, again)
            if not again.failed:
                return f"Not shown until its errors are mended: {', '.join(broken)}."
        built = (self.out / "staff").is_dir()
        return (
            "These pages are from before the errors below." if built else "Mend the errors below."
        )

    def _show(self, notes: list[str], problems: list[str] | None = None) -> None:
        print(*(problems or ()), *notes or ["Up to date."], sep="\n", flush=True)
        edition = token_hex(8)
        self.banner = _BANNER.render(notes=notes, problems=problems, edition=edition)
        self.edition = edition


def _build(sources: Sources, out: Path, report: Report) -> None:
    with report.catching():
        sources.check_layout(report)
        pipeline.build(sources, out, None, report)


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, preview: Preview, *arguments: Any) -> None:
        self.preview = preview
        super().__init__(*arguments, directory=str(preview.out))

    def send_head(self) -> BinaryIO | None:
        """Another site's page can point its own name at this computer, and must get no answers."""
        if self.headers.get("Host", "").partition(":")[0] not in (_HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
            return None
        if self.path == "/":
            return self._sent('<meta http-equiv="refresh" content="0; url=staff/index.html">')
        if self.path == "/edition":
            return self._sent(self.preview.edition)
        banner, path = self.preview.banner, Path(self.translate_path(self.path))
        page = path / "index.html" if self.path.partition("?")[0].endswith("/") else path
        if page.suffix != ".html":
            return super().send_head()
        with suppress(OSError, ValueError):
            return self._sent(page.read_text("utf-8") + banner)
        nothing = '<!doctype html><title>Preview</title><p>No such page. <a href="/">Start</a></p>'
        return self._sent(nothing + banner, HTTPStatus.NOT_FOUND)

    def _sent(self, text: str, status: HTTPStatus = HTTPStatus.OK) -> BinaryIO:
        self.send_response(status)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        return io.BytesIO(text.encode())

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the course's problems."""


def serve(root: Path, port: int) -> None:
    """Until Ctrl+C."""
    with TemporaryDirectory(prefix="lessonpress-") as out:
        preview = Preview(root, Path(out))
        try:
            server = ThreadingHTTPServer((_HOST, port), partial(_Handler, preview))
        except OSError as error:
            raise UsageError(f"port {port}: {error.strerror}. Choose another with --port") from None
        threading.Thread(target=server.serve_forever, daemon=True).start()
        print(f"Open http://{_HOST}:{server.server_port}/ and press Ctrl+C to stop.", flush=True)
        # The first turn comes from a timeout, so that a save during the first build is not missed.
        saves = watch(root, rust_timeout=100, yield_on_timeout=True)
        with server, suppress(KeyboardInterrupt):
            for turn, changed in enumerate(saves):
                if changed or not turn:
                    preview.refresh([Path(path) for _, path in changed])
