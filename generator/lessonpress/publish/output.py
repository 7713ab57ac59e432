"""Replaces the two sites in the output folder: they are staged under a lock, and swapped in."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from pathlib import Path

from lessonpress.problems import Report
from lessonpress.publish.manifest import Manifest, Written, read_manifest
from lessonpress.publish.others import keep_others, link
from lessonpress.publish.swap import SITES as SITES
from lessonpress.publish.swap import commit, locked, staging_of
from lessonpress.sources import digest

Content = bytes | Callable[[], bytes]
Files = Mapping[str, Content | None]
"""New content or what makes it, or None to keep the one that is there."""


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
        # An asset's name holds its digest, so one that is already there is the same file.
        assets = (name for name in files if name.split("/")[1] == "assets")
        carried = {*kept, *(name for name in assets if old.intact(out, [name]))}
        written = _staged(out, files, carried, old)
        keep_others(out, old, written, carried, report)
        commit(out, replace(new, files=written).to_bytes())


def _staged(out: Path, files: Files, carried: Collection[str], old: Manifest) -> Written:
    staging, written = staging_of(out), {}
    for folder in dict.fromkeys(name.rpartition("/")[0] for name in files):
        (staging / folder).mkdir(parents=True, exist_ok=True)
    for name, source in files.items():
        if source is None or name in carried:
            link(f"{out}/{name}", f"{staging}/{name}")  # A Path for each would double the time.
            written[name] = old.files[name]
        else:
            content = source() if callable(source) else source
            (staging / name).write_bytes(content)
            written[name] = digest(content), len(content)
    return written
