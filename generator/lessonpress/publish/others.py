"""What other people have put in the sites. None of it is lost when they are replaced."""

import os
import re
import shutil
import sys
from collections.abc import Collection
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from posixpath import join

from lessonpress.problems import Place, Report, UsageError
from lessonpress.publish.manifest import MANIFEST, RECORDS, Manifest, Written
from lessonpress.publish.swap import SITES, new_aside, staging_of
from lessonpress.sources import digest

OWN_NAMES = re.compile(
    r"\w+/((index|privacy|self-test)\.html|coverage\.\w+|.*[0-9a-f]{10}\.\w+|([^/]+)/("
    r"(index|student|class|moderation|projector(-.+)?)\.html|(scorm|\3)\.zip|"
    r"(worksheet|answers|slides|moderation)(-.+)?\.(pdf|docx|pptx)|"
    r"(cards|run-sheet|teacher-guide|marking-sheet)\.pdf))"
)
"""For when the manifest is lost. A test holds it to all that a build writes."""


def keep_others(
    out: Path, last: Manifest, new: Written, carried: Collection[str], report: Report
) -> None:
    """Carries their files into the staged sites, and sets aside copies of any that must go."""
    old, lost = last.files, last == Manifest() and _was_built(out)
    staging = staging_of(out)
    folders, files = _contents(out)
    own = [name for name in files if name in old or (lost and OWN_NAMES.fullmatch(name))]
    for name in sorted({*files} - {*own}):
        staged = staging / name
        if not os.path.lexists(staged) and not any(map(Path.is_file, staged.parents)):
            carry(out / name, staged)
        elif not _is_as_built(out, name, new):
            raise _in_the_way(out / name)
    holding = {name.rpartition("/")[0] for name in own}
    holding |= {parent for folder in holding for parent in accumulate(folder.split("/"), join)}
    for folder in folders:
        _keep_folder(out / folder, staging / folder, folder in holding)
    replaced = (name for name in own if name not in carried)
    _set_aside(out, [n for n in replaced if not _is_as_built(out, n, old, new)], lost, report)


def carry(path: Path, to: Path) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    link(path, to)


def link(path: Path | str, to: Path | str) -> None:
    try:
        os.link(path, to, follow_symlinks=False)
    except (OSError, NotImplementedError):  # USB sticks and some shared drives have no hard links.
        shutil.copy2(path, to, follow_symlinks=False)


def _was_built(out: Path) -> bool:
    pages = (page for site in SITES if (page := out / site / "index.html").is_file())
    marked = (b'<meta name="edition"' in page.read_bytes() for page in pages)
    return (out / RECORDS / MANIFEST).exists() or any(marked)


def _contents(out: Path) -> tuple[list[str], list[str]]:
    """The names of the sites' folders, innermost first, and of all else. No link is followed."""
    for site in (out / site for site in SITES):
        if site.is_symlink() or site.is_file():
            raise UsageError(f"{site} is in the way: it is a file or a link")
    folders, files = [site for site in SITES if (out / site).exists()], list[str]()
    for folder in folders:
        for entry in list(os.scandir(out / folder)):
            names = folders if entry.is_dir(follow_symlinks=False) else files
            names.append(f"{folder}/{entry.name}")
    return folders[::-1], files


def _is_as_built(out: Path, name: str, *builds: Written) -> bool:
    path = out / name
    if path.is_symlink() or not path.is_file():
        return False
    return digest(path.read_bytes()) in (each[name][0] for each in builds if name in each)


def _keep_folder(folder: Path, staged: Path, own: bool) -> None:
    """With its permissions, which may be all that keeps students out of the staff site."""
    if not staged.is_dir():
        if staged.is_file():
            raise _in_the_way(folder)
        if own:
            return
        staged.mkdir(parents=True)
    with suppress(OSError):
        if sys.platform != "win32":
            os.chown(staged, -1, folder.stat().st_gid)
    with suppress(OSError):
        shutil.copystat(folder, staged)


def _set_aside(out: Path, names: list[str], lost: bool, report: Report) -> None:
    aside = new_aside(out)
    for name in names:
        carry(out / name, aside / name)
        if not lost:
            fact = "this file was changed after it was built, and the build has replaced it"
            report.warn(Place(str(out / name)), fact, f"Your copy is now {aside / name}.")
    if lost and names:
        fact = "the record of what was built here was damaged or missing"
        hint = f"Files that seem to be from an earlier build are now in {aside}."
        report.warn(Place(str(out / RECORDS / MANIFEST)), fact, hint)


def _in_the_way(path: Path) -> UsageError:
    return UsageError(f"Lessonpress did not write {path}: move it, or choose another --out")
