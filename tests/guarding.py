"""A lab's code that tries to get out, and a server on the loopback address that would hear it."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

REACH_OUT = """
from pyodide.ffi import to_js
script = to_js([]).constructor.constructor
for attempt in ATTEMPTS:
    try:
        print(script(attempt)())
    except Exception as error:
        print("refused")
def f(X, y, T):
    return [8, 12]
"""


@contextmanager
def listening():
    """Yields its address, and the paths that it has been asked for."""
    heard = []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(self.path)
            self.send_error(404)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Listener) as listener:
        threading.Thread(target=listener.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{listener.server_port}", heard
        finally:
            listener.shutdown()


def reaching_out(url):
    attempts = [
        "return 'ran in ' + self.constructor.name",
        f"WorkerGlobalScope.prototype.fetch.call(self, '{url}/fetch').catch(() => {{}})",
        f"new WebSocket('{url.replace('http', 'ws')}/socket')",
        f"new EventSource('{url}/events')",
        f"import('{url}/module.js').catch(() => {{}})",
        f"new FontFace('a', 'url({url}/font)').load().catch(() => {{}})",
        f"new Worker(`data:text/javascript,fetch('{url}/worker').catch(() => 0)`)",
        f"const x = new XMLHttpRequest(); x.open('GET', '{url}/xhr', false); x.send()",
        "return [typeof document, typeof localStorage, typeof sessionStorage, origin].join()",
        "return indexedDB.open('x') && 'opened a database'",
        "for (const junk of [null, 7, {text: '{\"line\": []}'}]) postMessage(junk)",
    ]
    return REACH_OUT.replace("ATTEMPTS", json.dumps(attempts))


def assert_kept_in(printed):
    assert "ran in DedicatedWorkerGlobalScope" in printed
    assert "undefined,undefined,undefined,null" in printed
    assert "opened a database" not in printed
