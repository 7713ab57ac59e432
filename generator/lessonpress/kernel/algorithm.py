"""What an algorithm provides, and a run of one."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import nullcontext
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from inspect import isgenerator
from itertools import islice
from typing import Any, Generic, TypeVar

from lessonpress.kernel import defaults
from lessonpress.kernel.data import Data
from lessonpress.kernel.guard import CodeError, guarded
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
    """A file or a folder under `algorithms/` holds one of these, as `ALGORITHM`.

    Each view takes a run and the index of one of its steps.
    """

    steps: Callable[[Data, Settings], Generator[S, None, None]]
    frame: Callable[["Run[S]", int], Frame]
    settings: Sequence[Setting] = ()
    controls: Sequence[str] | None = None
    """What a stepper offers unless the lesson chooses. By default, every setting."""
    words: Words = field(default_factory=dict)
    complete: Callable[[Data, Settings], Settings] = lambda data, settings: settings
    """Checks the settings against each other, and fills in those that follow from the rest."""
    step_names: Callable[["Run[S]"], Mapping[str, Sequence[int]]] = defaults.step_names
    """What a lesson may write after `at:`, besides `start` and `end`, and the steps it means."""
    facts: Callable[["Run[S]"], dict[str, Any]] = defaults.facts
    """What expressions can ask for. The entries that are not functions are the run's result."""
    outcome: Callable[["Run[S]"], dict[str, str]] = defaults.outcome
    """The result in a few labelled phrases, for setting one run beside another."""
    picture: Callable[["Run[S]", int], Picture] | None = None
    """By default, the frame's scene and table."""
    tables: Mapping[str, Callable[["Run[S]", int], Table]] = field(
        default_factory=lambda: {"step": defaults.table, "trace": defaults.trace}
    )
    """The first is the default."""
    trace: Callable[["Run[S]", int], Table] = defaults.trace
    """The stepper's form on paper."""
    working: Callable[["Run[S]", Sequence[int], Sequence[int]], list[Passage]] = defaults.working
    """The arithmetic of these steps for these rows. Where either is empty, it chooses."""
    mistakes: Sequence[Mistake[S]] = ()
    own: str = ""
    """Its name, if it is a course's own. Lessonpress fills this in."""

    @property
    def offered(self) -> Sequence[str]:
        adjustable = [each.name for each in self.settings if each.ADJUSTABLE]
        return adjustable if self.controls is None else self.controls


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

    def picture(self, index: int) -> Picture | None:
        if self.algorithm.picture:
            return self.algorithm.picture(self, index)
        frame = self.algorithm.frame(self, index)
        caption = frame.title if index else f"{frame.title}: {frame.sentence}"
        table = frame.table or Table("", [], [])
        return Picture(caption, frame.scene, table) if frame.scene else None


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
    data = deepcopy(data) if algorithm.own else data
    settings = algorithm.complete(data, read_settings(algorithm.settings, typed, data))
    function = (mistake and mistake.steps) or algorithm.steps
    code = getattr(function, "__code__", None)
    file, line = (code.co_filename, code.co_firstlineno) if code else ("", 1)
    steps, yields = list[Any](), list[int]()
    with guarded(algorithm.own, file, line) if algorithm.own else nullcontext():
        settings = {**settings, **mistake.settings(settings)} if mistake else settings
        generator: Any = function(deepcopy(data) if algorithm.own else data, settings)
        for step in islice(
            generator if isgenerator(generator) else (), first_steps or MOST_STEPS + 1
        ):
            steps.append(deepcopy(step) if algorithm.own else step)  # It may change a list later.
            yields.append(generator.gi_frame.f_lineno)
    if not steps:
        fact = "the algorithm yields no step"
        raise CodeError(algorithm.own, file, line, fact, "Yield one for the start.")
    source = generator.gi_code.co_filename
    if len(steps) > MOST_STEPS:
        fact = f"this run has not ended after {MOST_STEPS} steps"
        if algorithm.own:
            hint = "Check that each pass brings the loop nearer to its end."
            raise CodeError(
                algorithm.own, source, yields[-1], fact.replace("this run", "the algorithm"), hint
            )
        raise SettingError(fact, "Give it settings that make it stop sooner.")
    all_words = with_plurals({**COMMON_WORDS, **algorithm.words}, words)
    return Run(algorithm, data, settings, all_words, steps, source, yields)
