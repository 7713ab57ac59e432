"""The workflow for GitHub Pages. Its commands are run here, as a runner would run them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from courses import REPOSITORY, everything_in

FILE = REPOSITORY / "docs/github-pages.yml"
JOBS = yaml.safe_load(FILE.read_text("utf-8"))["jobs"]
STEPS = JOBS["build"]["steps"]


def step(words):
    (found,) = (each for each in STEPS if words in each.get("name", each.get("uses")))
    return found


def run(script, folder, **variables):
    bash = shutil.which("bash") or pytest.skip("bash is not installed")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | variables | {"PATH": path}
    command = [bash, "-e", "-c", script]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("visibility", "opted", "goes_on", "packs"),
    [
        ("private", "", True, True),
        ("public", "", False, False),
        ("internal", "", False, False),
        ("", "", False, False),
        ("public", "false", False, False),
        ("public", "lessons", True, False),
        ("public", "lessons-and-packs", True, True),
    ],
)
def test_the_guard(tmp_path, visibility, opted, goes_on, packs):
    known = {"github.event.repository.visibility": visibility, "vars.PUBLIC_ANSWERS": opted}
    guard, output = STEPS[0], tmp_path / "output"
    variables = {name: known[value.strip("${} ")] for name, value in guard["env"].items()}
    output.touch()
    done = run(guard["run"], tmp_path, GITHUB_OUTPUT=str(output), **variables)
    assert (done.returncode == 0) == goes_on
    assert ("::error::" in done.stdout and "Make it private" in done.stdout) != goes_on
    assert output.read_text() == "packs=true\n" * packs
    assert step("staff packs")["if"] == f"steps.{guard['id']}.outputs.packs == 'true'"
    assert JOBS["publish"]["needs"] == "build"


def test_the_answers_go_in_the_download_and_not_on_pages(course, tmp_path):
    course.content({"question": "Why?", "answer": "Because zqanswer."}, runs={}, data={})
    done = run(step("Build")["run"], course.root, RUNNER_TEMP=str(tmp_path))
    assert done.returncode == 0, done.stderr
    pages, packs = (
        Path(step(name)["with"]["path"].replace("${{ runner.temp }}", str(tmp_path)))
        for name in ("upload-pages-artifact", "staff packs")
    )
    assert (pages / "index.html").is_file()
    assert b"zqanswer" not in everything_in(pages)
    assert b"zqanswer" in everything_in(packs)
    assert done.stdout.splitlines()[-2:] == [
        f"  {pages}: safe to publish",
        f"  {packs}: has the answers: keep it behind a login",
    ]
