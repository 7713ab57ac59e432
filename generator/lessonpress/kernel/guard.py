"""Runs a course's own code so that a slip in it, or an endless loop, has a file and a line."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from types import FrameType
from typing import Any

from lessonpress.kernel.settings import SettingError

PACKAGE = "lessonpress.algorithms"
MOST_LINES = 5_000_000
"""Counted and not timed, so that the build and every browser stop at the same place."""


class CodeError(Exception):
    def __init__(self, algorithm: str, file: str, line: int, fact: str, hint: str) -> None:
        super().__init__(fact)
        self.algorithm, self.file, self.line = algorithm, file, line
        self.fact, self.hint = fact, hint


class _Endless(BaseException):
    """Not an Exception, so that the code's own `except Exception` lets it by."""


def is_own(algorithm: str) -> bool:
    """A course's algorithm is named with a digest of its code: `binary_search__1a2b3c`."""
    return "__" in algorithm


@contextmanager
def guarded(algorithm: str, file: str, line: int = 1) -> Iterator[None]:
    """A fault that arises outside the course's code is put at that file and line."""
    package, left = f"{PACKAGE}.{algorithm}", MOST_LINES

    def owns(frame: FrameType) -> bool:
        return str(frame.f_globals.get("__name__")).startswith(package)

    def count(frame: FrameType, event: str, _: Any) -> Any:
        nonlocal left
        if event == "call":
            return count if owns(frame) else None
        left -= 1
        if left < 0:
            raise _Endless
        return count

    earlier = sys.gettrace()
    sys.settrace(count)
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (SettingError, CodeError):
        raise
    except (Exception, SystemExit, _Endless) as error:
        frames = [each for each in traceback.walk_tb(error.__traceback__) if owns(each[0])]
        if frames:
            file, line = frames[-1][0].f_code.co_filename, frames[-1][1]
        fact, hint = f"the algorithm stops with {type(error).__name__}: {error}", "Mend this line."
        hint = hint if frames else "Mend the function or the file that starts here."
        if isinstance(error, SyntaxError):
            file, line = error.filename or file, error.lineno or line
            fact = f"this is not Python: {error.msg}"
        if isinstance(error, _Endless):
            fact = f"the algorithm is still going round this loop after {MOST_LINES:,} lines"
            hint = "Check that each pass brings the loop nearer to its end."
        raise CodeError(algorithm, file, line, fact, hint) from None
    finally:
        sys.settrace(earlier)
