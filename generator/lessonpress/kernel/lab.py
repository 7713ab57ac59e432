"""Runs the code of a lab: a student's in Pyodide, and the author's in a process of the build.

It is never told the right answers. It reports in lines of JSON as it goes, so that whoever stops
it knows how far it got. It runs as a script, so it imports nothing from Lessonpress.
"""

import ast
import copy
import hashlib
import io
import json
import math
import os
import random
import sys
import time
import traceback
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from types import FrameType
from typing import Any, NoReturn

FILE = "your_code.py"
MOST_OUTPUT = 20_000
_LONGEST_RESULT = 1_000_000
_REPORT_SECONDS = 0.05
Fault = dict[str, Any]
"""Its `kind` names a message among the theme's words, and the rest fill that message in."""


@dataclass(frozen=True)
class Attempt:
    """What a lab's `diagnose` is given."""

    code: str
    given: Sequence[Sequence[Any]]
    """The arguments of each call."""
    results: Sequence[Any]
    error: str | None
    """An exception's name, or `nan`, `length` or `shape`."""
    warning: str
    """The first that numpy gave, such as `Mean of empty slice`, or nothing."""
    call: Callable[..., Any]
    """Calls the student's function again, with the same luck."""


class _Halt(BaseException):
    """Carries a fault past the student's own `except Exception`."""


def run(request: str) -> str:
    asked = json.loads(request)
    # Python gives a warning once, and the class view runs several programs in one Python.
    with warnings.catch_warnings():
        watch = _Watch(asked["code"], asked["seconds"])
        attempt = _attempt(asked, watch)
        watch.quiet = True
        _tell(end=_diagnosed(asked["diagnose"], attempt))
    return ""


def _attempt(asked: dict[str, Any], watch: "_Watch") -> Attempt:
    """Makes each call until one goes wrong, and tells the outcome."""
    code, name = asked["code"], asked["function"]
    load = partial(_load, code, name, asked["seed"], watch)
    results: list[Any] = []
    passed, fault = 0, None
    try:
        function = load()
        for arguments in asked["given"]:
            results.append(function(*arguments))
            _check(results[-1], name, asked["rows"], watch.warning)
            passed += 1
    except BaseException as raised:
        fault = _fault_of(raised, watch.line)
    sound, error = results[:passed], fault.get("name", fault["kind"]) if fault else None
    _tell(outcome={"results": sound, "fault": fault, "signature": _signature(sound, error)})
    warning = watch.warning.get("detail", "")
    return Attempt(code, asked["given"], results, error, warning, lambda *given: load()(*given))


def _load(code: str, name: str, seed: int, watch: "_Watch") -> Callable[..., Any]:
    """Runs the code, and gives its function. That is watched too, and returns plain values."""
    compiled = compile(code, FILE, "exec")
    _seed(seed, with_numpy="numpy" in code)
    names: dict[str, Any] = {"__name__": "lab", "input": _input}
    with watch.watching():
        exec(compiled, names)
    if not callable(names.get(name)):
        raise _Halt({"kind": "missing", "function": name})

    def call(*arguments: Any) -> Any:
        with watch.watching():
            return _plain(names[name](*copy.deepcopy(arguments)))

    return call


class _Watch(io.TextIOBase):
    """Follows the student's code line by line, and stands in for its standard output."""

    def __init__(self, code: str, seconds: float) -> None:
        self.line = 0
        self.warning: Fault = {}
        self.quiet = False
        """Set once the outcome has been told, so that a diagnosis's calls cannot change it."""
        self._code, self._seconds = code, seconds
        self._deadline, self._next_report = math.inf, 0.0
        self._printed, self._seen = 0, set[int]()

    @contextmanager
    def watching(self) -> Iterator[None]:
        """The time allowed runs from the first use of this."""
        self._deadline = min(self._deadline, time.monotonic() + self._seconds)
        sys.stdout = sys.stderr = self
        sys.stdin = io.StringIO()
        warnings.showwarning = self._warned
        sys.settrace(lambda frame, *_: self._trace if frame.f_code.co_filename == FILE else None)
        try:
            yield
        finally:
            sys.settrace(None)
            sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__

    def write(self, text: str) -> int:
        if not self.quiet:
            self._printed += len(text)
            if self._printed > MOST_OUTPUT:
                self._stop({"kind": "flood", "line": self.line})
            _tell(output=text)
        return len(text)

    def _trace(self, frame: FrameType, event: str, _: Any) -> Any:
        if event in ("line", "return"):
            self.line, now = frame.f_lineno, time.monotonic()
            if now > self._deadline:
                self._stop({"kind": "slow", "line": _loop_around(frame, self._code)})
            if self.line not in self._seen or now > self._next_report:
                self._seen.add(self.line)
                self._next_report = now + _REPORT_SECONDS
                _tell(line=self.line)
        return self._trace

    def _warned(self, message: Warning | str, *_: Any, **__: Any) -> None:
        if isinstance(message, RuntimeWarning) and not self.warning:
            self.warning = {"line": self.line, "detail": str(message)}

    def _stop(self, fault: Fault) -> NoReturn:
        """An exception could be caught by the very loop that has to end."""
        if not self.quiet:
            _tell(outcome={"results": [], "fault": fault, "signature": fault["kind"]})
        _tell(end=None)
        os._exit(0)


def _loop_around(frame: FrameType, code: str) -> int:
    """The line of the outermost `while` that is still going round. Failing that, this line."""
    loops = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.While)]
    stack = [line for f, line in traceback.walk_stack(frame) if f.f_code.co_filename == FILE]
    for line in reversed(stack):
        for loop in loops:
            if loop.lineno <= line <= (loop.end_lineno or 0):
                return loop.lineno
    return frame.f_lineno


def _input(*_: object) -> NoReturn:
    raise _Halt({"kind": "input"})


def _plain(value: Any) -> Any:
    """Arrays and tuples become lists, as they would in JSON."""

    def converted(each: Any) -> Any:
        if hasattr(each, "tolist"):
            return each.tolist()
        raise _Halt({"kind": "value", "got": f"a {type(each).__name__}"})

    try:
        text = json.dumps(value, default=converted)
    except (TypeError, ValueError):
        raise _Halt({"kind": "value", "got": _short(value)}) from None
    if len(text) > _LONGEST_RESULT:
        raise _Halt({"kind": "value", "got": f"{len(text):,} characters of data"})
    return json.loads(text)


def _check(result: Any, function: str, rows: int | None, warning: Fault) -> None:
    """`rows` is how many numbers the result should hold, if that is known."""
    if result is None:
        raise _Halt({"kind": "none", "function": function})
    if rows is not None:
        if not isinstance(result, list):
            raise _Halt({"kind": "shape", "got": _short(result)})
        if len(result) != rows:
            raise _Halt({"kind": "length", "got": len(result), "wanted": rows})
        for each in result:
            if not isinstance(each, int | float):
                raise _Halt({"kind": "shape", "got": f"[{_short(each)}, ...]"})
    try:
        json.dumps(result, allow_nan=False)
    except ValueError:
        raise _Halt({"kind": "nan", **warning}) from None


def _fault_of(error: BaseException, last_line: int) -> Fault:
    if isinstance(error, _Halt):
        return {"line": last_line, **error.args[0]}
    lines = [last_line, *_lines_of(error, FILE)]
    # The last frame of a runaway recursion has only just begun, on its `def` line.
    line = lines[-2 if isinstance(error, RecursionError) and len(lines) > 2 else -1]
    detail = str(error)
    if isinstance(error, SyntaxError) and error.filename == FILE:
        line, detail = error.lineno, error.msg
    return {"kind": "error", "name": type(error).__name__, "detail": detail[:300], "line": line}


def _lines_of(error: BaseException, file: str) -> list[int | None]:
    """Those of `file` that were running when it was raised, outermost first."""
    frames = traceback.extract_tb(error.__traceback__)
    return [each.lineno for each in frames if each.filename == file]


def _seed(seed: int, *, with_numpy: bool) -> None:
    """A run can be repeated from its seed, so that a teacher sees the score that a student saw."""
    if with_numpy:
        import numpy.random  # Importing it draws random numbers, so that comes first.

        numpy.random.seed(seed)
    random.seed(seed)
    vars(random)["_urandom"] = random.Random(seed).randbytes  # Seeds `default_rng()`.


def _signature(results: Any, fault: str | None) -> str:
    """The same for any two programs that go wrong in the same way."""
    rounded = json.loads(
        json.dumps([results, fault]),
        parse_float=lambda text: round(float(text), 6) + 0.0,
        parse_int=lambda text: float(text),
    )
    return hashlib.sha256(json.dumps(rounded).encode()).hexdigest()[:12]


def _diagnosed(source: str, attempt: Attempt) -> Any:
    if not source:
        return None
    names: dict[str, Any] = {}
    try:
        exec(compile(source, "diagnose.py", "exec"), names)
        return {"mistake": names["diagnose"](attempt)}
    except BaseException as error:
        lines = _lines_of(error, "diagnose.py")
        line = error.lineno if isinstance(error, SyntaxError) and not lines else (lines or [1])[-1]
        return {"failed": f"{type(error).__name__}: {error}", "line": line}


def _short(value: Any) -> str:
    text = repr(value)
    return text if len(text) < 40 else f"{text[:36]} ..."


def _tell(**event: Any) -> None:
    print(f"\n{json.dumps(event, default=str)}", file=sys.__stdout__, flush=True)


if __name__ == "__main__":
    run(sys.stdin.read())
