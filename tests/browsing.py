"""Chromium, and a deliberately careless web server on the loopback address."""

import shutil
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/school/year 9"


def chromium_path():
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright, *arguments):
    return playwright.chromium.launch(executable_path=chromium_path(), args=arguments)


@contextmanager
def serving(folder, headers=()):
    """Serves `folder` under a sub-path, with the wrong MIME type for all but HTML."""
    prefix = SUB_PATH.replace(" ", "%20")

    class Handler(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            inside = path.startswith(prefix)
            return super().translate_path(path.removeprefix(prefix)) if inside else ""

        def guess_type(self, path):
            return "text/html" if path.endswith(".html") else "application/octet-stream"

        def end_headers(self):
            for header in headers:
                self.send_header(*header)
            super().end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), lambda *a: Handler(*a, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{prefix}"
        finally:
            server.shutdown()
