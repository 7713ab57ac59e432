"""Results of slow work, kept between builds under a key made from all that went into them.

Each lesson has one file in the user's cache folder, which holds only what its last build used.
Losing it, or any damage to it, costs time and nothing else.
"""

import os
import pickle
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_cache_path

from lessonpress.resources import libraries_digest, product_digest
from lessonpress.sealing import sealed, unsealed
from lessonpress.sources import digest
from lessonpress.theme import current

T = TypeVar("T")
_KEEP_SECONDS = 60 * 24 * 3600


def cache_folder() -> Path:
    return Path(os.environ.get("LESSONPRESS_CACHE") or user_cache_path("lessonpress"))


class Cache:
    def __init__(self, lesson_file: Path) -> None:
        """What is kept under one theme is not found under another."""
        self._context = product_digest() + libraries_digest() + digest(repr(current()).encode())
        self._path = cache_folder() / f"{digest(os.fsencode(lesson_file.resolve()))}.lesson"
        content = read_kept(self._path, self._context)
        self._earlier: dict[str, Any] = pickle.loads(content) if content else {}
        self._used: dict[str, Any] = {}

    def get(self, key: object, make: Callable[[], T]) -> T:
        """`key` must hold all that `make` depends on, and show all of it in its repr."""
        name = digest(repr(key).encode())
        if name not in self._used:
            self._used[name] = self._earlier[name] if name in self._earlier else make()
        value: T = self._used[name]
        return value

    def put(self, key: object, value: object) -> None:
        self.get(key, lambda: value)

    def save(self, *, complete: bool) -> None:
        """Only a complete build knows which earlier entries are no longer needed."""
        entries = self._used if complete else self._earlier | self._used
        if entries.keys() != self._earlier.keys():
            keep(self._path, pickle.dumps(entries), self._context)


def read_kept(path: Path, context: str = "") -> bytes:
    """Empty if it is absent, damaged or outdated."""
    with suppress(OSError):
        return unsealed(path.read_bytes(), context)
    return b""


def keep(path: Path, content: bytes, context: str = "") -> None:
    with suppress(OSError):
        cache_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        path.write_bytes(sealed(content, context))


def forget_old_lessons() -> None:
    with suppress(OSError):
        for path in cache_folder().glob("*.lesson"):
            if path.stat().st_mtime < time.time() - _KEEP_SECONDS:
                path.unlink()
