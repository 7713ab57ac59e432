"""`interrupted.py FAULT FOLDER` replaces the sites in copies of FOLDER/before, and makes the first
thing that it does to the disk go wrong in FOLDER/0, the second in FOLDER/1, and so on.
"""

import errno
import os
import shutil
import signal
import sys
from itertools import count
from pathlib import Path

import filelock  # noqa: F401  Once, and not in each child.

from lessonpress.problems import Report, UsageError
from lessonpress.publish.manifest import Manifest, read_manifest
from lessonpress.publish.output import replace_sites

NEW = {
    "student/one/worksheet.pdf": b"new sheet",
    "student/same.txt": None,
    "staff/one/answers.pdf": b"new key",
}
WRITES = ("open", "os.link", "os.mkdir")
EVENTS = {
    "kill": (*WRITES, "os.rename", "os.remove", "os.rmdir"),
    "full": WRITES,
    "in use": ("os.rename",),
}


def replace_with_fault(out, fault, moment):
    """Exits with 0 only if that moment never comes."""
    old, seen = read_manifest(out), count()

    def hook(event, arguments):
        reading = event == "open" and not arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if event not in EVENTS[fault] or reading:
            return
        now = next(seen)
        if fault == "kill" and now == moment:
            os.kill(os.getpid(), signal.SIGKILL)
        if fault == "full" and now >= moment:
            raise OSError(errno.ENOSPC, "No space left on device")
        if fault == "in use" and now == moment:
            raise PermissionError(errno.EACCES, "Another program has it open")

    sys.addaudithook(hook)
    try:
        replace_sites(out, NEW, old, Manifest("new"), Report())
    except (OSError, UsageError):
        os._exit(1)
    os._exit(next(seen) > moment)


fault, folder = sys.argv[1], Path(sys.argv[2])
for moment in count():
    out = shutil.copytree(folder / "before", folder / str(moment))
    if not (child := os.fork()):
        replace_with_fault(out, fault, moment)
    if os.waitpid(child, 0)[1] == 0:
        break
