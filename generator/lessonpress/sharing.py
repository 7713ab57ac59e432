"""Shares numbered jobs between this process and one more for each spare core."""

import gc
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module
from typing import Any, TypeVar

from lessonpress.progress import progress

T = TypeVar("T")
_MOST_PROCESSES = 8


@dataclass(frozen=True)
class Team:
    """It serves for one set of jobs."""

    pipes: Sequence[Any] = ()
    taken: Any = None
    """How many jobs have been started, in any process."""

    def share(self, work: Callable[[int], T], count: int, called: str) -> Callable[[], list[T]]:
        """The others begin at once. Calling what it gives joins in, and returns every result.

        What another process fails to do is done again here, so that is where any error is raised.
        """
        for pipe in self.pipes:
            with suppress(OSError):
                pipe.send((work, count))

        def results() -> list[T]:
            done: dict[int, T] = {}
            with progress(called) as show:
                for turn in _turns(count, self.taken) if self.pipes else range(count):
                    show(f"{turn + 1} of {count}")
                    done[turn] = work(turn)
            for pipe in self.pipes:
                with suppress(EOFError, OSError):
                    while len(done) < count:
                        done |= pipe.recv()
            return [done[turn] if turn in done else work(turn) for turn in range(count)]

        return results


@contextmanager
def team_for(count: int, module: str) -> Iterator[Team]:
    """For about so many jobs. The others import `module` while they wait for them."""
    spare = min(count, os.cpu_count() or 1, _MOST_PROCESSES) - 1
    if spare < 1:
        yield Team()
        return
    from multiprocessing import get_context

    # A forked process would wait for ever on any threads that Typst had started in this one.
    context = get_context("spawn")
    taken, pipes = context.Value("i", 0), []
    with ExitStack() as ending:
        for _ in range(spare):
            ours, theirs = context.Pipe()
            process = context.Process(target=_help, args=(module, taken, theirs))
            with theirs:
                process.start()
            for step in (ours.close, process.join, process.kill):
                ending.callback(step)
            pipes.append(ours)
        yield Team(pipes, taken)


def _help(module: str, taken: Any, pipe: Any) -> None:
    gc.set_threshold(100_000)
    done: list[dict[int, object]] = []
    with suppress(Exception, KeyboardInterrupt), pipe:
        import_module(module)
        work, count = pipe.recv()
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
