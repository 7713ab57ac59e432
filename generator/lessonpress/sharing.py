"""Shares numbered jobs between this process and one more for each spare core."""

import gc
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from lessonpress.progress import progress

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")
_MOST_PROCESSES = 8


@contextmanager
def sharing(work: Callable[[int], T], count: int, called: str) -> Iterator[Callable[[], list[T]]]:
    """The other processes start at once. Calling what it gives joins in, and returns every result.

    What another process fails to do is done again here, so that is where any error is raised.
    """
    spare = min(count, os.cpu_count() or 1, _MOST_PROCESSES) - 1
    if spare < 1:
        yield partial(_results, work, count, called, iter(range(count)), [])
        return
    from multiprocessing import get_context

    # A forked process would wait for ever on any threads that Typst had started in this one.
    context = get_context("spawn")
    taken, pipes = context.Value("i", 0), []
    with ExitStack() as ending:
        for _ in range(spare):
            ours, theirs = context.Pipe(duplex=False)
            process = context.Process(target=_help, args=(work, count, taken, theirs))
            with theirs:
                process.start()
            for step in (ours.close, process.join, process.kill):
                ending.callback(step)
            pipes.append(ours)
        yield partial(_results, work, count, called, _turns(count, taken), pipes)


def _results(
    work: Callable[[int], T],
    count: int,
    called: str,
    turns: Iterator[int],
    pipes: list["Connection"],
) -> list[T]:
    done: dict[int, T] = {}
    with progress(called) as show:
        for turn in turns:
            show(f"{turn + 1} of {count}")
            done[turn] = work(turn)
    for pipe in pipes:
        if len(done) < count:
            with suppress(EOFError, OSError):
                done |= pipe.recv()
    return [done[turn] if turn in done else work(turn) for turn in range(count)]


def _help(work: Callable[[int], object], count: int, taken: Any, pipe: "Connection") -> None:
    from multiprocessing import parent_process

    gc.set_threshold(100_000)
    parent, done = parent_process(), {}
    with suppress(Exception, KeyboardInterrupt):
        try:
            for turn in _turns(count, taken):
                if not (parent and parent.is_alive()):
                    return
                done[turn] = work(turn)
        finally:
            pipe.send(done)


def _turns(count: int, taken: Any) -> Iterator[int]:
    while True:
        with taken.get_lock():
            turn = taken.value
            taken.value += 1
        if turn >= count:
            return
        yield turn
