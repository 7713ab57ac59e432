"""Says on standard error how long work is going, from any process. Short work says nothing."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

_ON_SCREEN, _IN_A_LOG = (1.0, 0.1), (10.0, 10.0)
"""Seconds before the first word, and between one and the next."""


@contextmanager
def progress(work: str) -> Iterator[Callable[[str], None]]:
    """Gives a function to call, as often as you like, with how far the work has come.

    A terminal has one line, which the latest call from any process rewrites. A log gets whole
    lines, and few of them.
    """
    on_screen, quiet = sys.stderr.isatty(), bool(os.environ.get("LESSONPRESS_QUIET"))
    wait, gap = _ON_SCREEN if on_screen else _IN_A_LOG
    start = monotonic()
    due, shown = start + wait, False

    def show(reached: str) -> None:
        nonlocal due, shown
        if not quiet and (now := monotonic()) >= due:
            line = f"{work}: {reached} ({now - start:.0f} s)"
            _write(_over_the_last(line) if on_screen else line + "\n")
            due, shown = now + gap, True

    try:
        yield show
    finally:
        if shown and on_screen:
            _write(_over_the_last(""))


def _over_the_last(line: str) -> str:
    """Padded with spaces, since an older Windows console prints escape codes as they are."""
    width = shutil.get_terminal_size().columns - 1
    return f"\r{line:{width}.{width}}\r"


def _write(text: str) -> None:
    sys.stderr.write(text)  # In one piece, so that two processes cannot mix their words.
    sys.stderr.flush()
