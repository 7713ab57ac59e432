"""Notices when a course's files are saved."""

import signal
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from watchfiles import Change, watch

_FOLDERS = ("lessons", "labs", "algorithms", "curricula", "fonts", "theme")
_IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
_ELSEWHERE = (".yaml", ".yml", ".csv", ".tsv", ".xlsx", *_IMAGES)


def saves(root: Path, unwatched: Sequence[Path] = ()) -> Iterator[list[Path]]:
    """The files of each save. It starts with none, and so does a folder put in place of `root`."""
    _stop_tidily()
    root, skipped = root.resolve(), [path.resolve() for path in unwatched]
    while True:
        folder = root.stat().st_ino
        # The first turn comes from a timeout, so that a save during the first build is not missed.
        turns = watch(root, step=15, rust_timeout=100, yield_on_timeout=True)
        for turn, changes in enumerate(turns):
            saved = [Path(path) for change, path in changes if _matters(change, Path(path), root)]
            saved = [path for path in saved if not any(map(path.is_relative_to, skipped))]
            if saved or not turn:
                yield saved
            with suppress(OSError):
                if root.stat().st_ino != folder:
                    break


def _stop_tidily() -> None:
    """Closing the terminal is then like Ctrl+C, except under nohup."""
    for each in signal.Signals:
        if each.name in ("SIGTERM", "SIGHUP") and signal.getsignal(each) == signal.SIG_DFL:
            signal.signal(each, signal.default_int_handler)


def _matters(change: Change, path: Path, root: Path) -> bool:
    """If a line added to a log counted, each build would start the next."""
    read = path.suffix.lower() in _ELSEWHERE or any(path.is_relative_to(root / f) for f in _FOLDERS)
    return read or change != Change.modified
