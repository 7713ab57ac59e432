"""Real nginx on the loopback address, and the self-test as school IT would read it."""

import base64
import hashlib
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

TEACHER = {"username": "teacher", "password": "chalk dust"}
AROUND = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    types {{ text/html html; application/javascript js; application/pdf pdf; image/png png; }}
    access_log off;
    {temporary}
    server {{
        listen 127.0.0.1:{port};
        {locations}
    }}
}}
"""


@contextmanager
def nginx(locations, out, home):
    """`locations` is written for a real server. Only its two paths are changed."""
    program = shutil.which("nginx") or pytest.skip("nginx is not installed")
    hashed = base64.b64encode(hashlib.sha1(TEACHER["password"].encode()).digest()).decode()
    (home / "lessonpress.htpasswd").write_text(f"{TEACHER['username']}:{{SHA}}{hashed}\n")
    locations = locations.replace("/srv/lessonpress", str(out)).replace("/etc/nginx", str(home))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    config = AROUND.format(port=port, locations=locations, temporary=temporary)
    (home / "nginx.conf").write_text(config)
    with subprocess.Popen([program, "-p", home, "-c", "nginx.conf", "-e", "stderr"]) as server:
        try:
            while not (home / "nginx.pid").exists():  # It is written once the port is open.
                assert server.poll() is None, "nginx refused its configuration"
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def findings(page):
    """Each check's verdict and advice, by its title, once they are all in."""
    expect(page.get_by_role("status")).not_to_have_text("Checking…")
    rows = (row.inner_text().split(maxsplit=1) for row in page.locator(".check").all())
    return {title: " ".join(rest.split()) for title, rest in rows}


def failures(page):
    return {title: text for title, text in findings(page).items() if text.startswith("Failed")}
