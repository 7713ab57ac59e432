"""Shares numbered jobs between this process and one more for each spare core."""

import gc
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from importlib import import_module
from typing import Any, TypeVar

from lessonpress.progress import progress

T = TypeVar("T")
_Jobs = tuple[Callable[[int], Any], int]
_MOST_PROCESSES = 8
_SHARING = ContextVar("processes", default=1)


class Team:
    """It serves for one set of jobs.

    A forked process starts last, and shares all that this one has loaded. Where forking is not
    safe, a new one starts first, and loads the same modules for itself in the meantime.
    """

    def __init__(self, spare: int, modules: Sequence[str], ending: ExitStack) -> None:
        self._spare, self._modules, self._ending = spare, modules, ending
        self._pipes: list[Any] = []
        self._taken: Any = None
        """How many jobs have been started, in any process."""
        if spare and not _can_fork():
            self._start("spawn", None)

    def share(self, work: Callable[[int], T], count: int, called: str) -> Callable[[], list[T]]:
        """The others may begin at once. Calling what it gives joins in, and returns every result.

        What another process fails to do is done again here, so that is where any error is raised.
        """
        work = partial(_as_one_of, 1 + self._spare, work)
        for pipe in self._pipes:
            with suppress(OSError):
                pipe.send((work, count))

        def results() -> list[T]:
            if self._spare and not self._pipes and _can_fork():
                _load(self._modules)
                gc.freeze()  # Or collecting garbage would copy every page that is shared.
                self._ending.callback(gc.unfreeze)
                self._start("fork", (work, count))
            done: dict[int, T] = {}
            with progress(called) as show:
                for turn in _turns(count, self._taken) if self._pipes else range(count):
                    show(f"{turn + 1} of {count}")
                    done[turn] = work(turn)
            for pipe in self._pipes:
                with suppress(EOFError, OSError):
                    while len(done) < count:
                        done |= pipe.recv()
            return [done[turn] if turn in done else work(turn) for turn in range(count)]

        return results

    def _start(self, method: str, jobs: _Jobs | None) -> None:
        from multiprocessing import get_context

        context: Any = get_context(method)
        self._taken = context.Value("i", 0)
        for _ in range(self._spare):
            ours, theirs = context.Pipe()
            self._pipes.append(ours)
            arguments = (self._modules, jobs, self._taken, theirs, self._pipes if jobs else [])
            process = context.Process(target=_help, args=arguments)
            with theirs:
                process.start()
            for step in (ours.close, process.join, process.kill):
                self._ending.callback(step)


@contextmanager
def team_for(count: int, modules: Sequence[str]) -> Iterator[Team]:
    """For about so many jobs, which need those of Lessonpress's modules."""
    with ExitStack() as ending:
        yield Team(max(0, min(count, os.cpu_count() or 1, _MOST_PROCESSES) - 1), modules, ending)


def own_cores() -> int:
    """This process's share. More threads than that would gain no time, and each takes memory."""
    return max(1, (os.cpu_count() or 1) // _SHARING.get())


def _as_one_of(processes: int, work: Callable[[int], T], turn: int) -> T:
    earlier = _SHARING.set(processes)
    try:
        return work(turn)
    finally:
        _SHARING.reset(earlier)


def _can_fork() -> bool:
    """A copy would wait for ever on the threads that Typst or torch had started here."""
    alone = threading.active_count() == 1 and not {"typst", "torch"} & sys.modules.keys()
    return alone and sys.platform == "linux"


def collect_seldom() -> None:
    """A build makes many small objects, and next to no cycles."""
    gc.set_threshold(300_000)


def _load(modules: Sequence[str]) -> None:
    for module in modules:
        import_module(f"lessonpress.{module}")


def _help(
    modules: Sequence[str], jobs: _Jobs | None, taken: Any, pipe: Any, inherited: list[Any]
) -> None:
    collect_seldom()
    for each in inherited:
        each.close()
    done: list[dict[int, object]] = []
    with suppress(Exception, KeyboardInterrupt), pipe:
        _load(modules)
        work, count = jobs or pipe.recv()
        with suppress(Exception):
            for turn in _turns(count, taken):
                done.append({turn: work(turn)})
                if pipe.poll():  # It has closed, so the first process was killed.
                    return
        while done:  # One at a time, so that no second copy of them all is made.
            pipe.send(done.pop())


def _turns(count: int, taken: Any) -> Iterator[int]:
    while True:
        with taken.get_lock():
            turn = taken.value
            taken.value += 1
        if turn >= count:
            return
        yield turn
