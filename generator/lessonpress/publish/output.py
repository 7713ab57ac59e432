"""Replaces the two sites in the output folder: they are staged under a lock, and swapped in."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from lessonpress.problems import Report
from lessonpress.publish.manifest import Manifest, read_manifest
from lessonpress.publish.others import carry, keep_others
from lessonpress.publish.swap import SITES as SITES
from lessonpress.publish.swap import commit, locked, staging_of
from lessonpress.sources import digest

Files = Mapping[str, bytes | Path | None]
"""New content, a file to copy, or None to keep the one that is there."""


class OvertakenError(Exception):
    """The output was changed after this build had looked at it."""


def recover(out: Path) -> None:
    if staging_of(out).exists():
        with locked(out):
            pass


def replace_sites(out: Path, files: Files, old: Manifest, new: Manifest, report: Report) -> None:
    with locked(out):
        kept = [name for name, source in files.items() if source is None]
        if read_manifest(out) != old or not old.intact(out, kept):
            raise OvertakenError
        written = {name: _stage(out, name, source, old) for name, source in files.items()}
        keep_others(out, old, written, report)
        commit(out, replace(new, files=written).to_bytes())


def _stage(out: Path, name: str, source: bytes | Path | None, old: Manifest) -> tuple[str, int]:
    staged = staging_of(out) / name
    # An asset's name holds its digest, so one that is already there is the same file.
    if source is None or (isinstance(source, Path) and old.intact(out, [name])):
        carry(out / name, staged)
        return old.files[name]
    content = source.read_bytes() if isinstance(source, Path) else source
    staged.parent.mkdir(parents=True, exist_ok=True)
    staged.write_bytes(content)
    return digest(content), len(content)
