"""A lesson's data sets, runs and named values. Each is made when something first asks for it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, TypeVar, cast

from lessonpress.cache import Cache
from lessonpress.compute.cost import Cost
from lessonpress.compute.datasets import Loaded, check_keys
from lessonpress.compute.deriving import derive, expressions_in
from lessonpress.compute.large.planning import Large
from lessonpress.compute.recording import Recording
from lessonpress.compute.runs import Planned, inherited, lineage_of
from lessonpress.kernel.data_facts import DataFacts
from lessonpress.kernel.expressions import Evaluation, evaluate, size_of
from lessonpress.kernel.syntax import ExpressionError, names_in
from lessonpress.kernel.values import Later
from lessonpress.kernel.words import spelt_as
from lessonpress.problems import Place, ProblemError, refuse
from lessonpress.sources import digest
from lessonpress.spec.lesson import Lesson
from lessonpress.spec.located import Text, text_at
from lessonpress.spec.names import look_up, typed_names

T = TypeVar("T")
_DEEPEST = 40


@dataclass(frozen=True)
class Named:
    """What a name in an expression stands for."""

    key: str
    sources: Sequence[str]
    """The lesson's own data sets that it comes from."""
    facts: Later
    runs: Sequence[Planned] = ()
    """Those that it takes values from."""
    large: bool = False
    """It comes from a large run, and so is not worked out until it is wanted."""
    rows: int = 1
    """How many values one operation on it may go through."""


@dataclass(frozen=True)
class Scope:
    lesson: Lesson
    given: Mapping[str, Loaded]
    """The data sets that are not derived, less any that are faulty."""
    algorithm_for: Callable[[Text], str]
    cache: Cache | None
    recording: Recording
    large: Callable[[Text], Large]
    mistake: str = ""
    """Every run makes it."""

    def on(self, name: str, loaded: Loaded) -> "Scope":
        """With other rows in one data set. What does not come from it is not made again."""
        other = replace(self, given={**self.given, name: loaded})
        other._made.update({k: v for k, v in self._made.items() if name not in v.sources})
        return other

    def uncached(self) -> "Scope":
        """For a search, whose many tries are not worth keeping."""
        other = replace(self, cache=None)
        other._made.update(self._made)
        return other

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Those that an expression can use."""
        lots = (typed_names(self.lesson, each) for each in ("runs", "large_runs", "values", "data"))
        return tuple(dict.fromkeys(name for lot in lots for name in lot))

    def loaded(self, name: Text) -> Loaded:
        spec = look_up("data set", name, self.lesson.data, typed_names(self.lesson, "data"))
        if spec.source:
            return self._once("data", name, lambda: self._derived(name))
        if name not in self.given:
            raise ProblemError
        return self.given[name]

    def planned(self, name: Text) -> Planned:
        return self._once("run", name, lambda: self._plan(name))

    def named(self, name: Text) -> Named:
        """A run hides a data set of the same name."""
        if name in typed_names(self.lesson, "runs"):
            run = self.planned(name)
            return self._once("facts", name, lambda: _facts_of(run))
        if name in typed_names(self.lesson, "large_runs"):
            large = self.large(name)
            return Named(large.key, (), Later(large.facts), large=True)
        if name in typed_names(self.lesson, "values"):
            return self._once("value", name, lambda: self._value(name))
        loaded = self.loaded(name)
        facts = Later(lambda: DataFacts(loaded.data, loaded.known))
        return Named(loaded.key, loaded.sources, facts, rows=_rows(loaded))

    def used_by(
        self, expression: str, place: Place, columns: Sequence[str] = (), rows: int = 1
    ) -> dict[str, Named]:
        """`rows` is how many those columns have."""
        with located(place):
            names = _names_in(str(expression), self.names, tuple(columns))
            used = {name: self.named(text_at(name, place)) for name in names}
            self._cost.add(expression, max([rows, *(each.rows for each in used.values())]))
        return used

    def evaluate(self, expression: str, place: Place, *, explain: bool = True) -> Evaluation:
        return self.using(expression, place, evaluate if explain else _quietly)

    def using(self, expression: str, place: Place, use: Callable[[str, Mapping[str, Any]], T]) -> T:
        """What `use` makes of an expression and its names. It is kept under `use`'s name."""
        used = self.used_by(expression, place)

        def make() -> T:
            with located(place), Planned.blaming([r for each in used.values() for r in each.runs]):
                return use(expression, {name: each.facts for name, each in used.items()})

        keys = {name: each.key for name, each in used.items()}
        return self._kept((use.__name__, expression, keys), make)

    @cached_property
    def _made(self) -> dict[tuple[str, str], Loaded | Planned | Named]:
        return {}

    @cached_property
    def _cost(self) -> Cost:
        return Cost()

    @cached_property
    def _making(self) -> list[tuple[str, str]]:
        return []

    def _once(self, kind: str, name: Text, make: Callable[[], T]) -> T:
        key, making = (kind, str(name)), self._making
        if key in self._made:
            return cast(T, self._made[key])
        if key in making or len(making) > _DEEPEST:
            raise self._endless(key)
        making.append(key)
        try:
            self._made[key] = cast(Named, make())
        finally:
            making.pop()
        return cast(T, self._made[key])

    def _endless(self, key: tuple[str, str]) -> ProblemError:
        """It is placed at the first of the names, so that it is reported once."""
        if key in self._making:
            names = sorted(name for _, name in self._making[self._making.index(key) :])
            fact = f"these are worked out from one another, round in a circle: {', '.join(names)}"
        else:
            names = sorted(name for _, name in self._making)
            fact = f"this comes through over {_DEEPEST} others"
        typed = next(each for each in self.names if each == names[0])
        return refuse(cast(Text, typed).place, fact, "Work one of them out from the data alone.")

    def _kept(self, key: object, make: Callable[[], T]) -> T:
        return self.cache.get(key, make) if self.cache else make()

    def _plan(self, name: Text) -> Planned:
        lineage = lineage_of(name, self.lesson)
        algorithm = self.algorithm_for(inherited("algorithm", lineage))
        loaded, data = self.loaded(inherited("data", lineage)), typed_names(self.lesson, "data")
        values = (value for spec in lineage for value in spec.settings.values())
        named = {str(each): self.loaded(each) for each in values if each in data}
        words = {str(name): str(word) for name, word in self.lesson.words.items()}
        return Planned(name, algorithm, loaded, lineage, words, named, self.mistake, self.recording)

    def _value(self, name: Text) -> Named:
        typed = look_up("value", name, self.lesson.values, typed_names(self.lesson, "values"))
        expression = bare(typed)
        used = self.used_by(expression, typed.place).values()
        key = digest(repr((expression, [each.key for each in used])).encode())
        runs = [*{run.name: run for each in used for run in each.runs}.values()]
        if any(each.large for each in used):
            later = Later(lambda: self.evaluate(expression, typed.place).value)
            return Named(key, _sources(used), later, runs, large=True)
        value = self.evaluate(expression, typed.place).value
        return Named(key, _sources(used), Later(lambda: value), runs, rows=size_of(value))

    def _derived(self, name: Text) -> Loaded:
        spec = self.lesson.data[name]
        check_keys(spec)
        assert spec.source
        source, table = self.loaded(spec.source), self.loaded(spec.lookup) if spec.lookup else None
        parents = [source, table] if table else [source]
        columns = list(dict.fromkeys(column for each in parents for column in each.data.headings))
        columns += [each for each in spec.add if not spelt_as(each, columns)]
        used: dict[str, Named] = {}
        for each in expressions_in(spec):
            used |= self.used_by(bare(each), each.place, columns, _rows(source))

        def value(expression: Text, own: Mapping[str, Any]) -> Any:
            with located(expression.place):
                names_in(bare(expression), list(used), list(own))
                facts = {name: each.facts for name, each in used.items()}
                return evaluate(bare(expression), facts, columns=own, explain=False).value

        inputs: list[Loaded | Named] = [*parents, *used.values()]
        key = digest(repr((spec, [each.key for each in inputs])).encode())
        made = self._kept(key, lambda: derive(spec, source, table, value))
        return replace(made, key=key, sources=_sources(inputs))


@lru_cache(4096)
def _names_in(expression: str, known: tuple[str, ...], columns: tuple[str, ...]) -> tuple[str, ...]:
    """A search asks this of the same few expressions thousands of times."""
    return tuple(map(str, names_in(expression, known, columns)))


def _quietly(expression: str, names: Mapping[str, Any]) -> Evaluation:
    return evaluate(expression, names, explain=False)


def bare(expression: str) -> str:
    """Braces are not needed where only an expression can stand, but people type them."""
    inner = expression.removeprefix("{{").removesuffix("}}")
    return inner.strip() if len(inner) == len(expression) - 4 and "{{" not in inner else expression


def _facts_of(run: Planned) -> Named:
    return Named(run.key, run.sources, Later(lambda: run.facts), [run], rows=_rows(run.loaded))


def _rows(loaded: Loaded) -> int:
    return len(loaded.data.rows)


def _sources(inputs: Iterable[Loaded | Named]) -> list[str]:
    return list(dict.fromkeys(name for each in inputs for name in each.sources))


@contextmanager
def located(place: Place) -> Iterator[None]:
    """Reports an expression's fault at that place."""
    try:
        yield
    except ExpressionError as error:
        raise refuse(place, error.fact, error.hint) from None
