"""What an algorithm provides, and a run of one."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import nullcontext
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from inspect import isgenerator
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

from lessonpress.kernel import defaults
from lessonpress.kernel.data import Data
from lessonpress.kernel.guard import CodeError, guarded
from lessonpress.kernel.settings import Setting, SettingError, Settings, read_settings
from lessonpress.kernel.views import Frame, Passage, Picture, Table
from lessonpress.kernel.words import Words, with_plurals

MOST_STEPS = 2500
COMMON_WORDS = {"point": "point"}
S = TypeVar("S")
Steps = Callable[[Data, Settings], Generator[Any, None, None]]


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
    pictures: Mapping[str, Callable[["Run[S]", int], Picture]] = field(default_factory=dict)
    """Further ones, which a figure asks for by `kind`."""
    tables: Mapping[str, Callable[["Run[S]", int], Table]] = field(
        default_factory=lambda: {"step": defaults.table, "trace": defaults.trace}
    )
    """The first is the default."""
    trace: Callable[["Run[S]", int], Table] = defaults.trace
    """The stepper's form on paper."""
    working: Callable[["Run[S]", Sequence[int], Sequence[int]], list[Passage]] = defaults.working
    """The arithmetic of these steps for these rows. Where either is empty, it chooses."""
    mistakes: Sequence[Mistake[S]] = ()
    needs_torch: bool = False
    """Its steps are then taken only at build time, and are recorded beside the lesson."""
    own: str = ""
    """Its name, if it is a course's own. Lessonpress fills this in."""

    @property
    def offered(self) -> Sequence[str]:
        adjustable = [each.name for each in self.settings if each.ADJUSTABLE]
        return () if self.needs_torch else adjustable if self.controls is None else self.controls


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


class Taken(NamedTuple):
    """The last three fields of a run."""

    steps: Sequence[Any]
    source: str
    yields: Sequence[int]


def take_steps(
    own: str,
    function: Steps,
    data: Data,
    settings: Settings,
    first_steps: int | None = None,
    keep: Callable[[Any], Any] | None = None,
) -> Taken:
    """`keep` copies a step as it is yielded, since the code may go on to change it."""
    file, line = place_of_code(function)
    steps, yields = list[Any](), list[int]()
    keep = keep or (deepcopy if own else None)
    with guarded(own, file, line) if own else nullcontext():
        generator: Any = function(deepcopy(data) if own else data, settings)
        for step in islice(
            generator if isgenerator(generator) else (), first_steps or MOST_STEPS + 1
        ):
            try:
                steps.append(keep(step) if keep else step)
            except (TypeError, ValueError) as error:
                generator.throw(error)  # So that it is reported at the `yield`.
            yields.append(generator.gi_frame.f_lineno)
    if not steps:
        raise CodeError(own, file, line, "the algorithm yields no step", "Yield one for the start.")
    source = generator.gi_code.co_filename
    if len(steps) > MOST_STEPS:
        fact = f"this run has not ended after {MOST_STEPS} steps"
        if own:
            hint = "Check that each pass brings the loop nearer to its end."
            raise CodeError(
                own, source, yields[-1], fact.replace("this run", "the algorithm"), hint
            )
        raise SettingError(fact, "Give it settings that make it stop sooner.")
    return Taken(steps, source, yields)


def execute(
    algorithm: Algorithm[S],
    data: Data,
    typed: Settings,
    words: Words,
    *,
    mistake: Mistake[S] | None = None,
    take: Callable[[str, Steps, Data, Settings], Taken] = take_steps,
) -> Run[S]:
    """Raises SettingError, alone or in a group."""
    own = algorithm.own
    data = deepcopy(data) if own else data
    settings = algorithm.complete(data, read_settings(algorithm.settings, typed, data))
    function = (mistake and mistake.steps) or algorithm.steps
    with guarded(own, *place_of_code(function)) if own else nullcontext():
        settings = {**settings, **mistake.settings(settings)} if mistake else settings
    all_words = with_plurals({**COMMON_WORDS, **algorithm.words}, words)
    return Run(algorithm, data, settings, all_words, *take(own, function, data, settings))


def place_of_code(function: object) -> tuple[str, int]:
    code = getattr(function, "__code__", None)
    return (code.co_filename, code.co_firstlineno) if code else ("", 1)
