"""The record of what a build wrote, and of what it was made from."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

RECORDS = ".lessonpress"
MANIFEST = "manifest.json"
SCORM = "scorm.zip"
USUAL = "usual"
"""Among the names of `only`: all that a plain build writes, which need not include `SCORM`."""


@dataclass(frozen=True)
class LessonRecord:
    read: dict[str, str]
    """The digest of each course file that went into it."""
    only: list[str] | None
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

    @property
    def has_usual(self) -> bool:
        return self.only is None or USUAL in self.only


@dataclass(frozen=True)
class Manifest:
    context: str = ""
    """What every lesson depends on: Lessonpress, the course's curricula and its files' names."""
    lessons: dict[str, LessonRecord] = field(default_factory=dict)
    files: dict[str, tuple[str, int]] = field(default_factory=dict)
    """The digest and size of each file."""

    def to_bytes(self) -> bytes:
        return json.dumps(asdict(self), sort_keys=True).encode()

    def intact(self, out: Path, names: list[str]) -> bool:
        try:
            return all((out / name).stat().st_size == self.files[name][1] for name in names)
        except (OSError, KeyError):
            return False


def read_manifest(out: Path) -> Manifest:
    """Empty if there is none, or none that can be read."""
    try:
        stored = json.loads((out / RECORDS / MANIFEST).read_bytes())
        files = {name: (digest, size) for name, (digest, size) in stored["files"].items()}
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return Manifest()
    try:
        lessons = {name: LessonRecord(**record) for name, record in stored["lessons"].items()}
        return Manifest(stored["context"], lessons, files)
    except (KeyError, TypeError, AttributeError):
        return Manifest(files=files)
