"""Notices when a course's files are saved."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from watchfiles import watch


def saves(root: Path, unwatched: Sequence[Path] = ()) -> Iterator[list[Path]]:
    """The files of each save. It starts with none, for the first build."""
    skipped = [path.resolve() for path in unwatched]
    # The first turn comes from a timeout, so that a save during the first build is not missed.
    turns = watch(root.resolve(), step=15, rust_timeout=100, yield_on_timeout=True)
    for turn, changes in enumerate(turns):
        saved = [Path(path) for _, path in changes]
        saved = [path for path in saved if not any(map(path.is_relative_to, skipped))]
        if saved or not turn:
            yield saved
