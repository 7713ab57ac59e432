"""A run as the lesson describes it, executed only when something is not in the cache."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import PurePath
from typing import Any

from lessonpress.compute.datasets import Loaded
from lessonpress.compute.recording import GET_TORCH, Entries, NoTorchError, Recording
from lessonpress.kernel.algorithm import Run, Taken, execute, take_steps
from lessonpress.kernel.guard import CodeError
from lessonpress.kernel.loading import load_algorithm
from lessonpress.kernel.playback import Recipe
from lessonpress.kernel.settings import OtherData, SettingError, changed
from lessonpress.kernel.values import settled
from lessonpress.kernel.words import Words
from lessonpress.problems import Place, Problem, ProblemError, refuse
from lessonpress.spec.lesson import Lesson, RunSpec
from lessonpress.spec.located import Text, place_of
from lessonpress.spec.names import look_up, typed_names
from lessonpress.spec.yaml_reader import Misread


@dataclass(frozen=True)
class Planned:
    name: Text
    algorithm: str
    loaded: Loaded
    lineage: list[RunSpec]
    """The runs that it is `like`, oldest first, and then itself."""
    words: Words
    named: Mapping[str, Loaded]
    """The data sets that its settings may be naming."""
    mistake: str = ""
    recording: Recording | None = None

    @property
    def data_name(self) -> str:
        return inherited("data", self.lineage)

    @property
    def sources(self) -> list[str]:
        return [name for each in (self.loaded, *self.named.values()) for name in each.sources]

    @staticmethod
    @contextmanager
    def blaming(runs: Sequence["Planned"]) -> Iterator[None]:
        """Reports a fault in a course's algorithm at its line, with the run that met it."""
        try:
            yield
        except CodeError as error:
            name = next(run for run in runs if run.algorithm == error.algorithm).name
            lesson = PurePath(name.place.path).parent.name
            fact = f"in run '{name}' of lesson '{lesson}', {error.fact}"
            hint = f"{error.hint} The run is at {name.place.path}:{name.place.line}."
            raise refuse(Place(error.file, error.line), fact, hint) from None

    @cached_property
    def key(self) -> str:
        settings = [spec.settings for spec in self.lineage]
        data = [each.key for each in (self.loaded, *self.named.values())]
        recording = self.recording and self.recording.digest
        return repr((self.algorithm, data, settings, self.words, self.mistake, recording))

    @cached_property
    def recorded(self) -> Entries:
        """What the lesson's recording must hold, for all that has been run so far."""
        return {}

    @cached_property
    def typed(self) -> dict[str, Any]:
        with self.blaming([self]):
            declared, settings = load_algorithm(self.algorithm).settings, dict[str, Any]()
        for spec in self.lineage:
            settings = changed(declared, settings, dict(spec.settings.items()))
        for setting in declared:
            if isinstance(setting, OtherData) and str(settings.get(setting.name)) in self.named:
                settings[setting.name] = self.named[settings[setting.name]].data
        return settings

    @property
    def run(self) -> Run[Any]:
        if isinstance(self._outcome, ProblemError):
            raise self._outcome
        return self._outcome

    @cached_property
    def _outcome(self) -> Run[Any] | ProblemError:
        """A failure is remembered too, since it may have taken seconds to come."""
        try:
            return self._execute()
        except ProblemError as error:
            return error

    def _execute(self) -> Run[Any]:
        try:
            return self._making(self.mistake)
        except (SettingError, ExceptionGroup) as raised:
            errors = getattr(raised, "exceptions", [raised])
        raise ProblemError(
            *(self._problem(e) for e in errors if not isinstance(e.culprit, Misread))
        )

    def _making(self, mistake: str) -> Run[Any]:
        typed, algorithm = self.typed, load_algorithm(self.algorithm)
        made = next((each for each in algorithm.mistakes if each.name == mistake), None)
        take: Callable[..., Taken] = take_steps
        if algorithm.needs_torch and self.recording:
            take = partial(self.recording.take, self.algorithm, self.recorded)
        try:
            with self.blaming([self]):
                data = self.loaded.data
                return execute(algorithm, data, typed, self.words, mistake=made, take=take)
        except NoTorchError as why:
            fact = f"run '{self.name}' needs torch, which is not installed, and {why}"
            raise refuse(self.name.place, fact, GET_TORCH) from None

    @cached_property
    def facts(self) -> dict[str, Any]:
        with self.blaming([self]):
            return self.run.algorithm.facts(self.run)

    def recipe(self, controls: Sequence[str] = ()) -> Recipe:
        return Recipe(self.algorithm, self.loaded.data, self.typed, self.words, controls)

    def check(self) -> Entries:
        """Raises if the run cannot be made. Otherwise, what it needs to have recorded.

        Mistakes that could fail are run here, since questions pass over one that does.
        """
        algorithm = self.run.algorithm
        for mistake in algorithm.mistakes if algorithm.own or algorithm.needs_torch else ():
            with suppress(SettingError):
                self._making(mistake.name)
        return self.recorded

    def result(self) -> dict[str, Any]:
        return {name: settled(fact) for name, fact in self.facts.items() if not callable(fact)}

    def _problem(self, error: SettingError) -> Problem:
        named = next((name for name in self.typed if name == error.culprit), None)
        place = place_of(error.culprit, place_of(named, self.name.place))
        return Problem(place, error.fact, error.hint)


def lineage_of(name: Text, lesson: Lesson) -> list[RunSpec]:
    names: list[Text] = []
    next_name: Text | None = name
    while next_name:
        if next_name in names:
            circle = sorted(names[names.index(next_name) :])
            fact = f"'like' goes round in a circle: {', '.join(circle)}"
            raise refuse(next_name.place, fact, "Give one of them its own algorithm and data.")
        names.append(next_name)
        if next_name in lesson.data and next_name not in typed_names(lesson, "runs"):
            hint = f"To print it, write 'table: {{data: {next_name}}}'. To draw it, use a chart."
            raise refuse(next_name.place, f"'{next_name}' is a data set, not a run", hint)
        spec = look_up("run", next_name, lesson.runs, typed_names(lesson, "runs"))
        if spec.damaged:
            raise ProblemError
        next_name = spec.like
    return [lesson.runs[each] for each in reversed(names)]


def inherited(field: str, lineage: list[RunSpec]) -> Text:
    for spec in reversed(lineage):
        if value := getattr(spec, field):
            return value  # type: ignore[no-any-return]
    hint = f"Add '{field}: ...', or 'like: ...' to copy another run."
    raise refuse(lineage[0].place(), f"a run needs '{field}'", hint)
