"""Builds the sdist, then a wheel from it, as pip does from an sdist or a git URL."""

import os
import subprocess
import sys

from courses import REPOSITORY, text_of

OFFLINE = """
import sys
def refuse(event, _):
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise SystemExit("the build used the network")
sys.addaudithook(refuse)
sys.modules["torch"] = None
import lessonpress.cli
assert "installed" in lessonpress.cli.__file__
sys.exit(lessonpress.cli.main(["init", "c"]) or lessonpress.cli.main(["build", "c"]))
"""


def test_an_installed_copy_builds_its_course_with_no_checkout_network_or_torch(tmp_path):
    subprocess.run([sys.executable, "-m", "build", REPOSITORY, "--outdir", tmp_path], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", "installed", wheel]
    subprocess.run(install, cwd=tmp_path, check=True)
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
    subprocess.run([sys.executable, "-c", OFFLINE], cwd=tmp_path, env=environment, check=True)
    assert "Are clusters found" in text_of(tmp_path / "build/student/reef-clusters/worksheet.pdf")
    (runtime,) = tmp_path.glob("build/student/assets/pyodide-*.js")
    assert runtime.stat().st_size > 5_000_000
