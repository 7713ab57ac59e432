"""Puts the staged sites in place of the old ones, from wherever an earlier try was stopped.

A folder cannot be replaced in one portable step. Both old sites are moved out before either new
one goes in, so a new sheet is never beside an old key. Until the staged manifest has its name, an
interrupted swap is undone. After that it is finished.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from lessonpress.problems import UsageError
from lessonpress.publish.manifest import MANIFEST, RECORDS

SITES = ("student", "staff")
SET_ASIDE = "set-aside"
WRITTEN = (*SITES, SET_ASIDE, RECORDS)
"""All that a build writes in its output folder."""


def staging_of(out: Path) -> Path:
    return out / RECORDS / "staging"


def new_aside(out: Path) -> Path:
    """The name of a folder for files that are in the way."""
    return next(path for n in count(1) if not os.path.lexists(path := out / SET_ASIDE / str(n)))


@contextmanager
def locked(out: Path) -> Iterator[None]:
    """Nothing is left staged, before or after."""
    from filelock import FileLock

    (out / RECORDS).mkdir(parents=True, exist_ok=True)
    with FileLock(out / RECORDS / "lock"):
        _settle(out)
        try:
            yield
        finally:
            _settle(out)


def commit(out: Path, manifest: bytes) -> None:
    staging = staging_of(out)
    (staging / "old").mkdir(parents=True)
    (staging / "draft").write_bytes(manifest)
    for site in (site for site in SITES if (out / site).exists()):
        try:
            (out / site).rename(staging / "old" / site)
        except PermissionError:
            advice = "Close any of its files that are open, and build again"
            raise UsageError(f"{out / site} cannot be replaced. {advice}") from None
    (staging / "draft").rename(staging / MANIFEST)


def _settle(out: Path) -> None:
    staging = staging_of(out)
    committed = (staging / MANIFEST).exists()
    for site in SITES:
        source = staging / site if committed else staging / "old" / site
        if source.exists():
            if os.path.lexists(out / site):  # Somebody has made it since a build was killed.
                (aside := new_aside(out)).mkdir(parents=True)
                (out / site).rename(aside / site)
            source.rename(out / site)
    if committed:
        if (staging / "old").exists():  # Or a half-deleted site could be put back.
            (staging / "old").rename(staging / "done")
        (staging / MANIFEST).replace(out / RECORDS / MANIFEST)
    if staging.exists():
        for folder, _, _ in os.walk(staging):
            Path(folder).chmod(0o700)
        shutil.rmtree(staging)
