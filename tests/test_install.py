"""Builds the sdist, then a wheel from it, as pip does from an sdist or a git URL."""

import os
import subprocess
import sys

from courses import REPOSITORY, text_of

OFFLINE = """
import os, pathlib, sys
def refuse(event, _):
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise SystemExit("the build used the network")
sys.addaudithook(refuse)
sys.modules["torch"] = None
os.cpu_count = lambda: 1  # Another process would not be held to either.
import lessonpress.cli
assert "installed" in lessonpress.cli.__file__
main, each_writer = lessonpress.cli.main, "pages,worksheet.pdf,worksheet.docx,slides.pptx"
assert main(["init", "c"]) == 0
for lesson in pathlib.Path("c").glob("lessons/*/lesson.yaml"):
    if lesson.parent.name not in ("tiny-network", "typical-wage"):
        lesson.write_text("{title: T, stages: [{title: S}]}")
sys.exit(main(["build", "c", "--only", each_writer]))
"""


def test_an_installed_copy_builds_its_course_with_no_checkout_network_or_torch(tmp_path):
    subprocess.run([sys.executable, "-m", "build", REPOSITORY, "--outdir", tmp_path], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", "installed", wheel]
    subprocess.run(install, cwd=tmp_path, check=True)
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
    subprocess.run([sys.executable, "-c", OFFLINE], cwd=tmp_path, env=environment, check=True)
    assert "hidden" in text_of(tmp_path / "build/student/tiny-network/worksheet.pdf")
    (runtime,) = tmp_path.glob("build/student/assets/pyodide-*.js")
    assert runtime.stat().st_size > 5_000_000
