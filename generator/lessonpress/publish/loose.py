"""Files that are written outside the sites, such as a lesson's versions and their key."""

import os
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from lessonpress.problems import UsageError
from lessonpress.publish.manifest import RECORDS
from lessonpress.publish.swap import new_aside


def check_private(out: Path) -> None:
    """A student site is known by where builds put it, or by its front page if it is a copy."""
    for folder in (out.resolve(), *out.resolve().parents):
        built = folder.parent.name == "build" or (folder.parent / RECORDS).is_dir()
        index = folder / "index.html"
        copied = index.is_file() and b'<body class="student' in index.read_bytes()
        if copied or (built and folder.name.lower() == "student"):
            raise UsageError(f"{out} is in a student site, and the key is not for students")


def write_together(out: Path, files: Mapping[str, bytes]) -> Path | None:
    """An earlier set may be printed already, so it is moved to the folder that is returned."""
    earlier = {name: out / name for name in files if os.path.lexists(out / name)}
    same = (path.is_file() and path.read_bytes() == files[name] for name, path in earlier.items())
    aside = None if all(same) else new_aside(out)
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=out) as drafts:  # A full disk then changes nothing.
        for name, content in files.items():
            Path(drafts, name).write_bytes(content)
        if aside:
            aside.mkdir(parents=True)
            for name, path in earlier.items():
                path.rename(aside / name)
        for name in files:
            Path(drafts, name).replace(out / name)
    return aside
