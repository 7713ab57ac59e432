"""Runs one of a lab's files in a process of its own, as the browser runs a student's code."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from tempfile import TemporaryDirectory
from typing import Any

from lessonpress.resources import PACKAGE

_TO_START = 10
"""Seconds on top of the lab's limit, for Python and numpy to load on a busy machine."""


@dataclass(frozen=True)
class LabRun:
    results: list[Any]
    fault: dict[str, Any] | None
    signature: str
    diagnosis: dict[str, Any]
    """Has `mistake` or `failed`, if the lab has a `diagnose.py`."""


def run_code(code: str, job: dict[str, Any], seed: int) -> LabRun:
    # -P keeps the kernel's `numbers.py` from hiding the standard library's.
    command = [sys.executable, "-P", str(PACKAGE / "kernel" / "lab.py")]
    request, ending = json.dumps(job | {"code": code, "seed": seed}).encode(), "crash"
    as_in_browser = os.environ | {"PYTHONHASHSEED": "0"}  # Or a set's order would vary.
    with TemporaryDirectory() as folder:
        try:
            limit = job["seconds"] + _TO_START
            done = subprocess.run(
                command,
                input=request,
                capture_output=True,
                cwd=folder,
                env=as_in_browser,
                timeout=limit,
            )
            told = done.stdout
        except subprocess.TimeoutExpired as late:
            told, ending = late.stdout or b"", "slow"
    events: dict[str, Any] = {}
    for line in told.splitlines():
        with suppress(ValueError, TypeError):  # The code can write to the same stream.
            events |= json.loads(line)
    fault = {"kind": ending, "line": events.get("line", 1)}
    outcome = events.get("outcome", {"results": [], "fault": fault, "signature": ending})
    return LabRun(**outcome, diagnosis=events.get("end") or {})
