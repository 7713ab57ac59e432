"""Replaces the two sites in the output folder.

A folder cannot be replaced in one portable step. So both sites are staged under a lock, with the
manifest written last, and each is swapped in by two renames. Whoever next finds a staged manifest
finishes the swap, so a killed build leaves the old sites or the new ones.

Nothing that Lessonpress did not write is lost: such files are carried into the new sites, and one
of its own files that somebody has since edited is set aside.
"""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from lessonpress.problems import Place, Report, UsageError
from lessonpress.publish.manifest import MANIFEST, RECORDS, Manifest, read_manifest
from lessonpress.sources import digest

SITES = ("student", "staff")
SET_ASIDE = "set-aside"
Files = Mapping[str, bytes | Path | None]
"""New content, a file to copy, or None to keep the one that is there."""


class OvertakenError(Exception):
    """Another build replaced the output after this one had looked at it."""


def recover(out: Path) -> None:
    if _staging(out).exists():
        with _locked(out):
            _finish(out)


def replace_sites(out: Path, files: Files, old: Manifest, new: Manifest, report: Report) -> None:
    with _locked(out):
        _finish(out)
        if read_manifest(out) != old:
            raise OvertakenError
        try:
            written = {name: _stage(out, name, source, old) for name, source in files.items()}
            _keep_other_files(out, old.files, written, report)
            partial = _staging(out) / f"{MANIFEST}.partial"
            _write(partial, replace(new, files=written).to_bytes())
            partial.rename(_staging(out) / MANIFEST)
        finally:
            _finish(out)


def _staging(out: Path) -> Path:
    return out / RECORDS / "staging"


@contextmanager
def _locked(out: Path) -> Iterator[None]:
    from filelock import FileLock

    (out / RECORDS).mkdir(parents=True, exist_ok=True)
    with FileLock(out / RECORDS / "lock"):
        yield


def _stage(out: Path, name: str, source: bytes | Path | None, old: Manifest) -> tuple[str, int]:
    staged = _staging(out) / name
    # An asset's name holds its digest, so one that is already there is the same file.
    if source is None or (isinstance(source, Path) and old.intact(out, [name])):
        _carry(out / name, staged)
        return old.files[name]
    content = source.read_bytes() if isinstance(source, Path) else source
    _write(staged, content)
    return digest(content), len(content)


def _keep_other_files(
    out: Path,
    old: Mapping[str, tuple[str, int]],
    new: Mapping[str, tuple[str, int]],
    report: Report,
) -> None:
    for site in SITES:
        if (out / site).is_symlink() or (out / site).is_file():
            raise UsageError(f"{out / site} is in the way: it is a file or a link")
    for path in (path for site in SITES for path in (out / site).rglob("*")):
        name = path.relative_to(out).as_posix()
        staged = _staging(out) / name
        if path.is_dir() and not path.is_symlink():
            continue
        if name not in old and not os.path.lexists(staged):
            _carry(path, staged)
        elif (staged.exists() and path.samefile(staged)) or (
            found := digest(path.read_bytes())
        ) in (each[name][0] for each in (old, new) if name in each):
            continue
        elif name in old:
            aside = out / SET_ASIDE / found[:8] / name
            _write(aside, path.read_bytes())
            fact = "this file was changed after it was built, and the build has replaced it"
            report.warn(Place(str(path)), fact, f"Your copy is now {aside}.")
        else:
            raise UsageError(f"Lessonpress did not write {path}: move it, or choose another --out")


def _finish(out: Path) -> None:
    """Swaps in what is staged if it is complete, and otherwise throws it away."""
    staging = _staging(out)
    if (staging / MANIFEST).exists():
        for site in SITES:
            (staging / "old").mkdir(exist_ok=True)
            if not (staging / "old" / site).exists():
                _retire(out / site, staging / "old" / site)
            if (staging / site).exists():
                (staging / site).rename(out / site)
        (staging / MANIFEST).replace(out / RECORDS / MANIFEST)
    if staging.exists():
        shutil.rmtree(staging)


def _retire(site: Path, old: Path) -> None:
    """Either way `old` then exists, which tells a later recovery that this step is done."""
    if site.exists():
        site.rename(old)
    else:
        old.mkdir()


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _carry(path: Path, staged: Path) -> None:
    staged.parent.mkdir(parents=True, exist_ok=True)
    try:
        os.link(path, staged, follow_symlinks=False)
    except (OSError, NotImplementedError):  # USB sticks and some shared drives have no hard links.
        shutil.copy2(path, staged, follow_symlinks=False)
