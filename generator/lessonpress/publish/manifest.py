"""The record of what a build wrote, and of what it was made from."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from stat import S_ISREG
from typing import Any

from lessonpress.publish.wanted import Wanted
from lessonpress.sealing import sealed, unsealed
from lessonpress.sources import digest

RECORDS = ".lessonpress"
MANIFEST = "manifest"
Written = dict[str, tuple[str, int]]
"""The digest and size of each file."""


@dataclass(frozen=True)
class LessonRecord:
    read: dict[str, str]
    """The digest of each course file that went into it."""
    wanted: Wanted
    files: list[str]
    assets: dict[str, list[str]]
    """The scripts that its pages load, by site."""
    listing: dict[str, Any] | None
    """None if it has no pages."""
    outline: dict[str, Any]
    """For the coverage map."""
    warned: bool
    signposts: dict[str, Any] = field(default_factory=dict)
    """What it says of other lessons, and of its place among them."""


@dataclass(frozen=True)
class Manifest:
    context: str = ""
    lessons: dict[str, LessonRecord] = field(default_factory=dict)
    files: Written = field(default_factory=dict)

    def to_bytes(self) -> bytes:
        return sealed(json.dumps(self, default=vars, sort_keys=True).encode())

    def intact(self, out: Path, names: list[str]) -> bool:
        try:
            built = (out / RECORDS / MANIFEST).stat().st_mtime_ns if names else 0
            return all(_unchanged(f"{out}/{name}", built, *self.files[name]) for name in names)
        except (OSError, KeyError):
            return False


def _unchanged(path: str, built: int, content: str, size: int) -> bool:
    """The manifest is written last, so only a file that is no older needs to be read."""
    found = os.lstat(path)
    if not S_ISREG(found.st_mode) or found.st_size != size:
        return False
    return found.st_mtime_ns < built or digest(Path(path).read_bytes()) == content


def read_manifest(out: Path) -> Manifest:
    """Empty if there is none, or none that can be read."""
    try:
        stored = json.loads(unsealed((out / RECORDS / MANIFEST).read_bytes()))
        files = {name: (content, size) for name, (content, size) in stored["files"].items()}
    except (OSError, ValueError):
        return Manifest()
    try:
        lessons = {
            name: LessonRecord(**record | {"wanted": Wanted(**record["wanted"])})
            for name, record in stored["lessons"].items()
        }
        return Manifest(stored["context"], lessons, files)
    except (KeyError, TypeError):  # Another version of Lessonpress wrote it.
        return Manifest(files=files)
