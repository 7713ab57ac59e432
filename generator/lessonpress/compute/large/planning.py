"""A large run as the lesson describes it, computed only when it is asked for and not cached."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from lessonpress.cache import Cache
from lessonpress.compute.large.outcome import Density, Outcome
from lessonpress.compute.runs import Planned
from lessonpress.kernel.data import Data
from lessonpress.kernel.numbers import as_given
from lessonpress.kernel.words import tell
from lessonpress.problems import ProblemError, refuse
from lessonpress.progress import progress
from lessonpress.spec.data_set import DataSet
from lessonpress.spec.large_run import MOST_ROUNDS, MOST_SPREADS, MOST_VALUES, LargeRun
from lessonpress.spec.lesson import Lesson
from lessonpress.spec.located import Text, place_of, text_at
from lessonpress.spec.names import look_up, typed_names

if TYPE_CHECKING:
    from lessonpress.compute.large.boxes import Boxes
    from lessonpress.compute.large.cloud import ManyDrawn


@dataclass(frozen=True)
class Large:
    name: Text
    count: int
    clouds: DataSet
    runs: dict[str, Planned]
    cache: Cache
    device: str | None

    @cached_property
    def key(self) -> str:
        return repr((self.count, self.device, {name: run.key for name, run in self.runs.items()}))

    @property
    def data(self) -> Data:
        """The lesson's own small sample of the clouds."""
        return next(iter(self.runs.values())).loaded.data

    @cached_property
    def outcomes(self) -> dict[str, Outcome]:
        return {
            name: self.cache.get((self.count, self.device, run.key), partial(self._run, run))
            for name, run in self.runs.items()
        }

    @cached_property
    def density(self) -> Density:
        return self.cache.get((self.count, self.clouds), lambda: self._cloud.density(self.data))

    @property
    def computed_by(self) -> str:
        """Runs that were cached at different times may differ in their library's version."""
        told = (
            tell("{library} on the {processor}, in {precision}", vars(each))
            for each in self.outcomes.values()
        )
        return "; ".join(dict.fromkeys(told))

    def facts(self) -> dict[str, Any]:
        runs = {name: each.facts(self.data) for name, each in self.outcomes.items()}
        return {"points": self.count, "computed_by": self.computed_by} | runs

    def result(self) -> dict[str, Any]:
        """Its facts, with a list of each run's rounds in place of the function."""
        result = self.facts()
        for name, run in self.outcomes.items():
            result[name]["round"] = [result[name]["round"](n + 1) for n in range(len(run.rounds))]
        return result

    def _run(self, run: Planned) -> Outcome:
        from lessonpress.compute.large.running import rounds_of

        settings, rounds = run.run.settings, []
        if (most := settings["rounds"] or MOST_ROUNDS) > MOST_ROUNDS:
            fact = f"a large run takes up to {MOST_ROUNDS} rounds, not {most}"
            hint = f"Give run '{run.name}' fewer 'rounds'."
            raise refuse(place_of(run.typed["rounds"], run.name.place), fact, hint)
        self.cache.save(complete=False)  # So that Ctrl+C loses this run, and none before it.
        with progress(f"Large run '{self.name}'") as show:
            origin = self._cloud.origin
            show(f"{self.count:,} points drawn")
            for each in rounds_of(self._boxes, origin, settings):
                rounds.append(each)
                show(f"'{run.name}', round {len(rounds)} of up to {most}")
        used = self._boxes.back_end
        by = used.library, used.processor, used.precision
        path = [settings["centres"], *(each.centres for each in rounds[:-1])]
        return Outcome(settings["weights"], path, rounds, dict(run.run.words), *by)

    @cached_property
    def _cloud(self) -> "ManyDrawn":
        from lessonpress.compute.large.cloud import ManyDrawn

        return ManyDrawn(self.clouds, self.count)

    @cached_property
    def _boxes(self) -> "Boxes":
        from lessonpress.compute.large.back_end import back_end
        from lessonpress.compute.large.boxes import Boxes

        return Boxes(self._cloud.rows, back_end(self.device))


def plan_large(
    name: Text, lesson: Lesson, planned: Callable[[Text], Planned], cache: Cache, device: str | None
) -> Large:
    spec = look_up("large run", name, lesson.large_runs, typed_names(lesson, "large_runs"))
    if spec.damaged:
        raise ProblemError
    runs = {str(each): planned(each) for each in spec.runs}
    first = runs[spec.runs[0]]
    for at, each in enumerate(spec.runs):
        if each in spec.runs[:at]:
            raise refuse(each.place, f"repeated run '{each}'", "Name each run once.")
        if runs[each].algorithm != "kmeans":
            fact = f"run '{each}' is not of Lessonpress's k-means, which alone has a large form"
            raise refuse(each.place, fact, "Name a run that has 'algorithm: kmeans'.")
        if runs[each].data_name != first.data_name:
            fact = f"run '{each}' has other data than run '{first.name}'"
            raise refuse(each.place, fact, "Give each data set a large run of its own.")
    clouds = lesson.data[text_at(first.data_name, name.place)]
    _check_clouds(spec, first.data_name, clouds)
    return Large(name, spec.points, clouds, runs, cache, device)


def _check_clouds(spec: LargeRun, name: str, clouds: DataSet) -> None:
    if not clouds.clouds or clouds.recipe:
        fact = f"a large run draws more points from 'clouds', and '{name}' "
        fact += "has a recipe that varies them" if clouds.clouds else "has none"
        raise refuse(spec.place("runs"), fact, "Use a data set of 'clouds', with no 'recipe'.")
    if spec.points * len(clouds.columns) > MOST_VALUES:
        fact = f"a large run holds up to {MOST_VALUES:,} values: its points times its columns"
        hint = f"Use up to {MOST_VALUES // len(clouds.columns):,} points."
        raise refuse(spec.place("points"), fact, hint)
    for at, column in enumerate(clouds.columns):
        centres = [cloud.centre[at] for cloud in clouds.clouds]
        least = (max(centres) - min(centres)) / MOST_SPREADS
        for cloud in (each for each in clouds.clouds if each.spread[at % len(each.spread)] < least):
            fact = f"in a large run, clouds may lie up to {MOST_SPREADS:,} spreads apart"
            hint = f"Give this one a spread of {as_given(least)} or more in '{column}'."
            raise refuse(cloud.place("spread"), fact, hint)
