"""Serves a preview on the loopback address, and watches its course."""

import io
import threading
from contextlib import closing, suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

from lessonpress.preview.building import Preview
from lessonpress.preview.saves import saves
from lessonpress.problems import UsageError

_HOST = "127.0.0.1"
_DOWNLOADS = (".pdf", ".docx", ".pptx", ".zip")
_NOT_MADE = "<!doctype html><title>Preview</title><p>This file waits for the errors below.</p>"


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
        if self.path.startswith("/edition?"):
            return self._sent(self.preview.edition_after(self.path.partition("?")[2]))
        banner, path = self.preview.banner, Path(self.translate_path(self.path))
        page = path / "index.html" if self.path.partition("?")[0].endswith("/") else path
        if page.suffix in _DOWNLOADS:
            self.preview.wait_for_downloads()
            if page.is_file() and not page.stat().st_size:
                return self._sent(_NOT_MADE + self.preview.banner, HTTPStatus.SERVICE_UNAVAILABLE)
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

    def handle(self) -> None:
        with suppress(ConnectionError):  # A page that was waiting for an edition has been closed.
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the course's problems."""


def serve(root: Path, port: int) -> None:
    """Until Ctrl+C."""
    with (
        TemporaryDirectory(prefix="lessonpress-") as out,
        closing(Preview(root, Path(out))) as preview,
    ):
        try:
            server = ThreadingHTTPServer((_HOST, port), partial(_Handler, preview))
        except OSError as error:
            raise UsageError(f"port {port}: {error.strerror}. Choose another with --port") from None
        threading.Thread(target=server.serve_forever, daemon=True).start()
        print(f"Open http://{_HOST}:{server.server_port}/ and press Ctrl+C to stop.", flush=True)
        with server, suppress(KeyboardInterrupt):
            for saved in saves(root):
                preview.refresh(saved)
