"""Everything that can be asked of a lesson's data and runs."""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from typing import TypeVar

from lessonpress.cache import Cache
from lessonpress.compute import views
from lessonpress.compute.datasets import Loaded, load_data
from lessonpress.compute.recipes import Condition, Search, cheapest_first
from lessonpress.compute.runs import Planned, inherited, lineage_of
from lessonpress.kernel.algorithm import COMMON_WORDS, algorithm_names
from lessonpress.kernel.expressions import Evaluation, ExpressionError, evaluate, names_in
from lessonpress.kernel.values import in_full
from lessonpress.kernel.words import with_plurals
from lessonpress.problems import Place, ProblemError, Report, refuse
from lessonpress.spec.assessment import Claim
from lessonpress.spec.lesson import Lesson
from lessonpress.spec.load import LessonFiles
from lessonpress.spec.located import Text, text_at
from lessonpress.spec.names import check_name, look_up, typed_names, unknown

T = TypeVar("T")


class Results:
    """Making one runs the lesson, and reports each faulty data set, run and claim."""

    def __init__(self, lesson: Lesson, files: LessonFiles, cache: Cache, report: Report) -> None:
        self._lesson, self.files, self.cache = lesson, files, cache
        self.run_names = typed_names(lesson, "runs")
        self.words = {str(name): str(word) for name, word in lesson.words.items()}
        self.data: dict[Text, Loaded] = {}
        self.runs: dict[Text, Planned] = {}
        for name, spec in lesson.data.items():
            with report.catching():
                self.data[name] = load_data(spec, files, cache)
        for name in lesson.runs:
            with report.catching():
                self.runs[name] = self._plan(name)
        self._searches: list[Search] = []
        self._seeds: dict[str, int] = {}
        """Where the search for each data set goes on from."""
        for name in self.varied:
            try:
                self._follow_recipe(name)
            except ProblemError as error:
                report.problems.update(error.problems)
                self.runs = {n: run for n, run in self.runs.items() if name not in run.uses}
        self._check_runs(report)
        for claim in (*lesson.claims, *(c for each in lesson.exemplars for c in each.claims)):
            with report.catching():
                self._check(claim)
        if lesson.words and len(self.runs) == len(self.run_names):
            self._check_words(report)

    @property
    def varied(self) -> list[Text]:
        """The data sets that have a recipe."""
        return [name for name in self.data if self._lesson.data[name].recipe]

    def versions(self) -> Iterator["Results"]:
        """Without end, and always the same: each has data that neither the site nor another has."""
        seeds, taken = dict(self._seeds), {str(n): [self.data[n].data.rows] for n in self.varied}
        while True:
            version = copy(self)
            for search in self._searches:
                name = search.name
                loaded, seed = search.first_fit(seeds[name], version.runs, taken[name])
                version._use(name, loaded)
                seeds[name] = seed + 1
                taken[name].append(loaded.data.rows)
            yield version

    def loaded(self, name: Text) -> Loaded:
        return look_up("data set", name, self.data, typed_names(self._lesson, "data"))

    def row_names(self) -> list[Text]:
        """Those read from files, placed at the line that names the file."""
        specs = ((self._lesson.data[name], loaded) for name, loaded in self.data.items())
        return [
            text_at(" ".join(each.data.names), spec.file.place, "")
            for spec, each in specs
            if spec.file
        ]

    def planned(self, name: Text) -> Planned:
        return look_up("run", name, self.runs, self.run_names)

    def data_of(self, run: Text) -> str:
        return self.planned(run).data_name

    def under(self, mistake: str) -> "Results":
        """The same lesson, with every run making that mistake."""
        varied = copy(self)
        varied.runs = {name: replace(run, mistake=mistake) for name, run in self.runs.items()}
        return varied

    def view(self, name: Text, view: Callable[..., T], *arguments: object) -> T:
        """One of the functions of `views`, applied to a run."""
        planned = self.planned(name)
        key = (planned.key, view.__name__, arguments)
        return self.cache.get(key, lambda: view(planned, *arguments))

    def runs_in(self, expression: str) -> list[Text]:
        """Of an expression that has been evaluated."""
        used = names_in(expression, self.run_names)
        return [name for name in self.runs if name in used]

    def evaluate(self, expression: str, place: Place) -> Evaluation:
        try:
            used = names_in(expression, self.run_names)
            runs = {str(name): run for name, run in self.runs.items() if name in used}
            if len(runs) < len(used):
                raise ProblemError
            return self.cache.get(
                (expression, {name: run.key for name, run in runs.items()}),
                lambda: evaluate(expression, {name: run.facts for name, run in runs.items()}),
            )
        except ExpressionError as error:
            raise refuse(place, error.fact, error.hint) from None

    def _plan(self, name: Text) -> Planned:
        lineage = lineage_of(name, self._lesson)
        algorithm = inherited("algorithm", lineage)
        if algorithm not in algorithm_names():
            raise unknown("algorithm", algorithm, algorithm_names())
        loaded = self.loaded(inherited("data", lineage))
        values = [value for spec in lineage for value in spec.settings.values()]
        names = [each for each in values if each in typed_names(self._lesson, "data")]
        named = {str(each): self.loaded(each) for each in names}
        return Planned(name, str(algorithm), loaded, lineage, self.words, named)

    def _check_runs(self, report: Report) -> None:
        planned, self.runs = self.runs, {}
        for name, run in planned.items():
            with report.catching():
                self.cache.get(run.key, run.check)
                self.runs[name] = run

    def _use(self, name: str, loaded: Loaded) -> None:
        self.data = {each: loaded if each == name else was for each, was in self.data.items()}
        self.runs = {each: run.on(name, loaded) for each, run in self.runs.items()}

    def _follow_recipe(self, name: Text) -> None:
        """The site keeps rows that were typed or read. Clouds are searched for, there too."""
        spec = self._lesson.data[name]
        if not spec.recipe or spec.recipe.damaged:
            raise ProblemError
        conditions = cheapest_first(self._conditions(name))
        search = Search(name, spec, spec.recipe, self.data[name], conditions)
        self._searches.append(search)
        self._seeds[name] = spec.seed
        runs = [self.runs[run].key for each in search.conditions for run in each.runs]
        key = ("search", search.given.key, search.conditions, runs)
        if spec.clouds:
            loaded, seed = self.cache.get(key, lambda: search.first_fit(spec.seed, self.runs))
            self._use(name, loaded)
            self._seeds[name] = seed + 1
        else:
            self.cache.get(key, search.check)

    def _conditions(self, name: Text) -> Iterator[Condition]:
        """One that spans several recipes waits for the last of them."""
        recipes = [self._lesson.data[each].recipe for each in self.varied]
        checks = [(each, "") for recipe in recipes if recipe for each in recipe.constraints]
        own = getattr(self._lesson.data[name].recipe, "constraints", ())
        for check, says in (*checks, *((c.check, c.says) for c in self._lesson.claims)):
            try:
                used = names_in(check, self.run_names)
            except ExpressionError as error:
                raise refuse(check.place, error.fact, error.hint) from None
            runs = [self.planned(text_at(run, check.place)) for run in sorted(used)]
            sets = [each for each in self.varied if any(each in run.uses for run in runs)]
            if name not in sets and any(check is each for each in own):
                fact = f"this constraint names no run on '{name}'"
                raise refuse(check.place, fact, "Write one like 'plain.ties == 0'.")
            if sets[-1:] == [name]:
                named = f"the claim '{' '.join(says.split())}'" if says else f"'{check}'"
                if not says and not self._lesson.data[name].clouds:
                    self._truth(check)
                yield Condition(check, named, [run.name for run in runs])

    def _truth(self, check: Text) -> Evaluation:
        outcome = self.evaluate(check, check.place)
        if not isinstance(outcome.value, bool):
            fact = f"this check gives {in_full(outcome.value)}, not true or false"
            raise refuse(check.place, fact, "Compare it with something, using ==, < or >.")
        return outcome

    def _check(self, claim: Claim) -> None:
        place = claim.check.place
        outcome = self._truth(claim.check)
        if not outcome.value:
            compared = "".join(f"\n    {line}" for line in outcome.compared)
            hint = "Change the claim, or the data and settings, until the run bears it out."
            raise refuse(place, f"false claim: {' '.join(claim.says.split())}{compared}", hint)

    def _check_words(self, report: Report) -> None:
        words = with_plurals(COMMON_WORDS, {})
        for name in self.runs:
            words |= self.view(name, views.words)
        names = [name for name in words if name.islower()]
        for name in self._lesson.words:
            check_name("word", name, names, report)
