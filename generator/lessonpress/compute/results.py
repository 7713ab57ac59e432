"""Everything that can be asked of a lesson's data, runs and values."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain
from typing import Any, TypeVar

from lessonpress.cache import Cache
from lessonpress.compute import views
from lessonpress.compute.algorithms import algorithm_for
from lessonpress.compute.claims import check_claim, truth_of
from lessonpress.compute.data_loading import load_data
from lessonpress.compute.datasets import Loaded, check_keys
from lessonpress.compute.large.planning import Large, plan_large
from lessonpress.compute.recipes import MOST_TRIES, Condition, Search, cheapest_first
from lessonpress.compute.recording import Recording
from lessonpress.compute.runs import Planned
from lessonpress.compute.scope import Scope, bare
from lessonpress.kernel.algorithm import COMMON_WORDS
from lessonpress.kernel.data import Data
from lessonpress.kernel.expressions import Evaluation
from lessonpress.kernel.settings import SettingError
from lessonpress.kernel.values import settled
from lessonpress.kernel.views import Passage
from lessonpress.kernel.words import with_plurals
from lessonpress.kernel.working import working_of
from lessonpress.problems import Place, ProblemError, Report, refuse
from lessonpress.spec.lesson import Lesson
from lessonpress.spec.load import LessonFiles
from lessonpress.spec.located import Text, text_at
from lessonpress.spec.names import check_name, typed_names

T = TypeVar("T")


class Results:
    """Making one runs the lesson, and reports each faulty data set, run, value and claim."""

    def __init__(
        self,
        lesson: Lesson,
        files: LessonFiles,
        cache: Cache,
        report: Report,
        device: str | None = None,
    ) -> None:
        self._lesson, self.files, self.cache = lesson, files, cache
        self.large: Callable[[Text], Large] = lru_cache(
            lambda name: plan_large(name, lesson, self.planned, cache, device)
        )
        """A version or a mistake shares these, and never makes its own."""
        self.unvarying: dict[object, Any] = {}
        """For what is the same in every version, and under every mistake."""
        self.run_names = typed_names(lesson, "runs")
        self.words = {str(name): str(word) for name, word in lesson.words.items()}
        given: dict[str, Loaded] = {}
        for name, spec in lesson.data.items():
            with report.catching():
                check_keys(spec)
                if not spec.source:
                    given[str(name)] = load_data(name, spec, files, cache)
        self.recording = Recording(files.sources, files.lesson_id)
        find = partial(algorithm_for, sources=files.sources)
        self._scope = Scope(lesson, given, find, cache, self.recording, self.large)
        self._searches: list[Search] = []
        self._seeds: dict[str, int] = {}
        """Where the search for each data set goes on from."""
        for name in self.varied:
            try:
                self._follow_recipe(name)
            except ProblemError as error:
                report.problems.update(error.problems)
                sound = {each: rows for each, rows in self._scope.given.items() if each != name}
                self._scope = replace(self._scope, given=sound)
        self.data = _sound(lesson.data, self.loaded, report)
        self.runs = _sound(lesson.runs, self._check_run, report)
        self.values = _sound(lesson.values, self._check_value, report)
        self._check_claims(report, large=False)
        if lesson.words and len(self.runs) == len(self.run_names):
            self._check_words(report)

    def check_large_runs(self, report: Report) -> None:
        """With the values and claims that use them. Until now, only what was shown has run."""
        _sound(self._lesson.large_runs, self._check_large_run, report)
        _sound(self.values, lambda name: settled(self._scope.named(name).facts), report)
        self._check_claims(report, large=True)

    @property
    def varied(self) -> list[Text]:
        """The data sets that have a recipe."""
        specs = self._lesson.data.items()
        return [name for name, spec in specs if spec.recipe and name in self._scope.given]

    def version(self, number: int, others: Sequence[Mapping[str, Data]] = ()) -> "Results":
        """With data that neither the site nor the others have. Each number has seeds of its own."""
        version = copy(self)
        for search in self._searches:
            taken = [each[search.name] for each in (self.varied_data(), *others)]
            seed = self._seeds[search.name] + number * MOST_TRIES
            loaded, _ = search.first_fit(seed, version._scope, taken)
            version._scope = version._scope.on(search.name, loaded)
        return version

    def varied_data(self) -> dict[str, Data]:
        return {str(name): self.loaded(name).data for name in self.varied}

    def loaded(self, name: Text) -> Loaded:
        return self._scope.loaded(name)

    def file_words(self) -> list[Text]:
        """The words that are read from files, placed at the line that names the file."""
        texts = []
        for name in self.data:
            if file := self._lesson.data[name].file:
                loaded = self.loaded(name)
                words = chain(loaded.data.labels, *loaded.known.values())
                texts.append(text_at(" ".join(words), file.place, ""))
        return texts

    def planned(self, name: Text) -> Planned:
        return self._scope.planned(name)

    def data_of(self, run: Text) -> str:
        return self.planned(run).data_name

    def under(self, mistake: str) -> "Results":
        """The same lesson, with every run making that mistake."""
        varied = copy(self)
        varied._scope = replace(self._scope, mistake=mistake)
        return varied

    def view(self, run: Text | Planned, view: Callable[..., T], *arguments: object) -> T:
        """One of the functions of `views`, applied to a run."""
        planned = run if isinstance(run, Planned) else self.planned(run)
        with planned.blaming([planned]):
            key = (planned.key, view.__name__, arguments)
            try:
                return self.cache.get(key, lambda: view(planned, *arguments))
            except SettingError as error:  # The run lacks what this view is of.
                asked_by = planned.name if isinstance(run, Planned) else run
                raise refuse(asked_by.place, error.fact, error.hint) from None

    def runs_in(self, expression: str, place: Place) -> list[Text]:
        used = self._scope.used_by(expression, place).values()
        names = {run.name for each in used for run in each.runs}
        return [name for name in self.runs if name in names]

    def sources_of(self, expression: str, place: Place) -> list[Text]:
        """The lesson's own data sets that its value comes from."""
        used = self._scope.used_by(expression, place).values()
        names = dict.fromkeys(name for each in used for name in each.sources)
        return [text_at(name, place) for name in names]

    def evaluate(self, expression: str, place: Place) -> Evaluation:
        return self._scope.evaluate(expression, place)

    def working(self, expression: str, place: Place) -> list[Passage]:
        """That of the named values in it comes first."""
        self.evaluate(expression, place)
        worked: dict[str, list[Passage]] = {}

        def work(typed: str, at: Place) -> None:
            if typed not in worked:
                for name in self._scope.used_by(typed, at):
                    if name in self.values:
                        inner = self._lesson.values[text_at(name, at)]
                        work(bare(inner), inner.place)
                worked[typed] = self._scope.using(typed, at, working_of)

        work(expression, place)
        return list({repr(each): each for lot in worked.values() for each in lot}.values())

    def _check_run(self, name: Text) -> None:
        run = self.planned(name)
        self.recording.used |= self.cache.get(run.key, run.check)

    def _check_large_run(self, name: Text) -> None:
        if any(name in typed_names(self._lesson, each) for each in ("runs", "values", "data")):
            fact = f"a run, a value or a data set is called '{name}' too"
            raise refuse(name.place, fact, "Give this large run a name of its own.")
        self.large(name).facts()

    def _check_claims(self, report: Report, *, large: bool) -> None:
        lesson = self._lesson
        for claim in (*lesson.claims, *(c for each in lesson.exemplars for c in each.claims)):
            with report.catching():
                used = self._scope.used_by(claim.check, claim.check.place).values()
                if any(each.large for each in used) == large:
                    check_claim(claim, self._scope)

    def _check_value(self, name: Text) -> None:
        if name in (*self.run_names, *typed_names(self._lesson, "data")):
            fact = f"a run or a data set is called '{name}' too"
            raise refuse(name.place, fact, "Give this value a name of its own.")
        self._scope.named(name)

    def _follow_recipe(self, name: Text) -> None:
        """The site keeps rows that were typed or read. Drawn ones are searched for, there too."""
        spec = self._lesson.data[name]
        if not spec.recipe or spec.recipe.damaged:
            raise ProblemError
        conditions = cheapest_first(self._conditions(name))
        search = Search(name, spec, spec.recipe, self.loaded(name), conditions)
        self._searches.append(search)
        self._seeds[name] = spec.seed
        key = ("search", search.given.key, search.conditions)
        if spec.clouds or spec.trials:
            loaded, seed = self.cache.get(key, lambda: search.first_fit(spec.seed, self._scope))
            self._scope = self._scope.on(name, replace(loaded, sources=[str(name)]))
            self._seeds[name] = seed + 1
        else:
            self.cache.get(key, search.check)

    def _conditions(self, name: Text) -> Iterator[Condition]:
        """One that spans several recipes waits for the last of them."""
        spec, recipes = self._lesson.data[name], [self._lesson.data[n].recipe for n in self.varied]
        own = spec.recipe.constraints if spec.recipe else []
        constraints = [(each, "") for recipe in recipes if recipe for each in recipe.constraints]
        for check, says in (*constraints, *((c.check, c.says) for c in self._lesson.claims)):
            sources = self.sources_of(check, check.place)
            varied = [each for each in self.varied if each in sources]
            if name not in varied and any(check is each for each in own):
                fact = f"this constraint has nothing to do with '{name}'"
                raise refuse(check.place, fact, "Write one about its columns, or a run on it.")
            if varied and varied[-1] == name:
                if not (says or spec.clouds or spec.trials):
                    truth_of(check, self._scope)  # Raises if it is no test of the typed rows.
                yield self._condition(check, says, name)

    def _condition(self, check: Text, says: str, data_set: Text) -> Condition:
        used = self._scope.used_by(check, check.place).values()
        runs = [run for each in used for run in each.runs]
        for run in runs:
            self.view(run, views.check_live, check, f"a search for data for '{data_set}'")
        named = f"the claim '{' '.join(says.split())}'" if says else f"'{check}'"
        names = sorted(str(run.name) for run in runs)
        return Condition(check, named, names, repr([each.key for each in used]))

    def _check_words(self, report: Report) -> None:
        words = with_plurals(COMMON_WORDS, {})
        for name in self.runs:
            words |= self.view(name, views.words)
        names = [name for name in words if name.islower()]
        for name in self._lesson.words:
            check_name("word", name, names, report)


def _sound(names: Iterable[Text], check: Callable[[Text], object], report: Report) -> list[Text]:
    sound = []
    for name in names:
        with report.catching():
            check(name)
            sound.append(name)
    return sound
