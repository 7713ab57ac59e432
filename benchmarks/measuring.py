"""The time and the memory that a whole command takes, start-up included."""

import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import psutil


def seconds(command: Sequence[object], folder: Path | None = None) -> float:
    start = time.perf_counter()
    subprocess.run([*map(str, command)], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def peak_megabytes(command: Sequence[object], folder: Path | None = None) -> float:
    """Of all its processes together, with shared pages counted once. Sampling slows it down."""
    process, peak = psutil.Popen([*map(str, command)], cwd=folder, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_full_info().pss for each in family))
        time.sleep(0.05)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return peak / 1e6
