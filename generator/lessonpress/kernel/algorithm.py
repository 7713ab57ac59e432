"""What an algorithm provides, and a run of one."""

import importlib
import pkgutil
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, Generic, TypeVar

from lessonpress.kernel.data import Data
from lessonpress.kernel.settings import Setting, SettingError, Settings, read_settings
from lessonpress.kernel.views import Frame, Passage, Picture, Table
from lessonpress.kernel.words import Words, with_plurals

MOST_STEPS = 2500
COMMON_WORDS = {"point": "point"}
S = TypeVar("S")


@dataclass(frozen=True, kw_only=True)
class Mistake(Generic[S]):
    """A common way to get an algorithm wrong, as a variation that can be run.

    Both sentences may use the lesson's words: `Stopped after one {round}`.
    """

    name: str
    did: str
    """For the key: what a student with this result probably did."""
    feedback: str
    settings: Callable[[Settings], Settings] = lambda settings: {}
    """The settings that it gets wrong."""
    steps: Callable[[Data, Settings], Generator[S, None, None]] | None = None


@dataclass(frozen=True, kw_only=True)
class Algorithm(Generic[S]):
    """A folder under `algorithms/` holds one of these, as `ALGORITHM`.

    Each view takes a run and the index of one of its steps.
    """

    settings: Sequence[Setting]
    controls: Sequence[str]
    """What a stepper offers unless the lesson chooses."""
    words: Words
    complete: Callable[[Data, Settings], Settings]
    """Checks the settings against each other, and fills in those that follow from the rest."""
    steps: Callable[[Data, Settings], Generator[S, None, None]]
    step_names: Callable[["Run[S]"], Mapping[str, Sequence[int]]]
    """What a lesson may write after `at:`, besides `start` and `end`, and the steps it means."""
    facts: Callable[["Run[S]"], dict[str, Any]]
    """What expressions can ask for. The entries that are not functions are the run's result."""
    outcome: Callable[["Run[S]"], dict[str, str]]
    """The result in a few labelled phrases, for setting one run beside another."""
    picture: Callable[["Run[S]", int], Picture] | None = None
    frame: Callable[["Run[S]", int], Frame]
    tables: Mapping[str, Callable[["Run[S]", int], Table]]
    """The first is the default."""
    trace: Callable[["Run[S]", int], Table]
    """The stepper's form on paper."""
    working: Callable[["Run[S]", Sequence[int], Sequence[int]], list[Passage]]
    """The arithmetic of these steps for these rows. Where either is empty, it chooses."""
    mistakes: Sequence[Mistake[S]] = ()


@dataclass(frozen=True)
class Run(Generic[S]):
    algorithm: Algorithm[S]
    data: Data
    settings: Settings
    words: Words
    steps: Sequence[S]
    source: str
    """The file that holds the generator of steps."""
    yields: Sequence[int]
    """The line of that file at which each step was yielded."""

    @cached_property
    def step_names(self) -> dict[str, Sequence[int]]:
        return {"start": [0], **self.algorithm.step_names(self), "end": [len(self.steps) - 1]}


def algorithm_names() -> list[str]:
    package = importlib.import_module("lessonpress.algorithms")
    return sorted(module.name for module in pkgutil.iter_modules(package.__path__))


def load_algorithm(name: str) -> Algorithm[Any]:
    algorithm: Algorithm[Any] = importlib.import_module(f"lessonpress.algorithms.{name}").ALGORITHM
    return algorithm


def execute(
    algorithm: Algorithm[S],
    data: Data,
    typed: Settings,
    words: Words,
    *,
    mistake: Mistake[S] | None = None,
    first_steps: int | None = None,
) -> Run[S]:
    """Raises SettingError, alone or in a group."""
    settings = algorithm.complete(data, read_settings(algorithm.settings, typed, data))
    settings = {**settings, **mistake.settings(settings)} if mistake else settings
    generator: Any = ((mistake and mistake.steps) or algorithm.steps)(data, settings)
    steps, yields = [], []
    for step in islice(generator, first_steps):
        steps.append(step)
        yields.append(generator.gi_frame.f_lineno)
        if len(steps) > MOST_STEPS:
            fact = f"this run has not ended after {MOST_STEPS} steps"
            raise SettingError(fact, "Give it settings that make it stop sooner.")
    all_words = with_plurals({**COMMON_WORDS, **algorithm.words}, words)
    return Run(algorithm, data, settings, all_words, steps, generator.gi_code.co_filename, yields)
