"""Files that are written outside the sites, such as a lesson's versions and their key."""

from collections.abc import Mapping
from pathlib import Path

from lessonpress.problems import UsageError
from lessonpress.publish.manifest import RECORDS
from lessonpress.publish.output import SET_ASIDE
from lessonpress.sources import digest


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
    earlier = {name: (out / name).read_bytes() for name in files if (out / name).exists()}
    aside = None
    out.mkdir(parents=True, exist_ok=True)
    if any(content != files[name] for name, content in earlier.items()):
        aside = out / SET_ASIDE / digest(b"".join(earlier.values()))[:8]
        aside.mkdir(parents=True, exist_ok=True)
        for name in earlier:
            (out / name).replace(aside / name)
    for name, content in files.items():
        (out / name).write_bytes(content)
    return aside
