"""What a map challenge shows, and the proof that it can be won and does not start won."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from lessonpress.compute import views
from lessonpress.compute.results import Results
from lessonpress.compute.runs import Planned
from lessonpress.compute.scope import located
from lessonpress.kernel.challenge import YOURS, outcome, step_of
from lessonpress.kernel.controls import controls_of
from lessonpress.kernel.expressions import evaluate
from lessonpress.kernel.labels import with_labels_placed
from lessonpress.kernel.playback import as_json
from lessonpress.kernel.scatter import FEW, scatter
from lessonpress.kernel.scene import Dots, Scene
from lessonpress.kernel.settings import SettingError
from lessonpress.kernel.syntax import names_in
from lessonpress.kernel.values import printed
from lessonpress.kernel.views import Picture
from lessonpress.problems import refuse
from lessonpress.spec.located import Text, text_at
from lessonpress.spec.names import unknown
from lessonpress.spec.tasks import Challenge

_NO_MAP = "Use a run that has a map, or ask a question instead."


@dataclass(frozen=True)
class Board:
    start: Picture
    """For the worksheet."""
    data: dict[str, Any]
    """For the page."""


def pick_board(planned: Planned, at: Text | None, asked_by: Text) -> Board:
    """The bare points, unless `at` names a step to show."""
    data = planned.loaded.data
    if len(data.rows) > FEW:
        fact = f"students can pick among {FEW} points, not {len(data.rows)}"
        raise refuse(asked_by.place, fact, "Use a smaller data set.")
    if not data.columns:
        raise refuse(asked_by.place, "this run has no points to pick", _NO_MAP)
    step, bare = views.picture(planned, at, asked_by), scatter(data, planned.run.words)
    if at and not (step.scene.dots and step.scene.dots[0].at == bare.scene.dots[0].at):
        raise refuse(at.place, f"step '{at}' does not show the run's points", "Choose another.")
    picture = step if at else bare
    points = [[row[0], f"({', '.join(row[1:])})"] for row in bare.table.rows]
    return Board(picture, _plain(scene=picture.scene, points=points, noun=bare.table.header[0]))


def groups(planned: Planned, asked_by: Text) -> list[list[int]]:
    """The rows in each group that has any, at the end of the run."""
    layers = views.picture(planned, None, asked_by).scene.dots
    if not layers or len(letters := layers[0].groups) != len(planned.loaded.data.rows):
        fact = f"run '{planned.name}' does not put points into groups"
        raise refuse(asked_by.place, fact, "Use a k-means run, or ask a question instead.")
    return [[row for row, g in enumerate(letters) if g == each] for each in sorted(set(letters))]


def predict_board(planned: Planned, at: Text | None, centre: Text) -> Board:
    """The step after `at` moves a centre. By default it is the first step that does."""
    last = len(planned.run.steps) - 1
    for index in [views.step(planned, at)] if at else range(last):
        before = views.picture_of(planned, index, centre)
        after = views.picture_of(planned, min(index + 1, last), centre)
        start, end = _place_of(centre, before.scene), _place_of(centre, after.scene)
        if start != end:
            data = _plain(scene=before.scene, after=after.scene, start=start, end=end)
            return Board(before, data | {"ending": printed(end)})
    fact = f"{centre} does not move at the next step, so the ring would start in the right place"
    raise refuse((at or centre).place, fact, "Choose another centre, or a step such as 'assign 1'.")


def place_board(planned: Planned, step: Text | None, asked_by: Text) -> Board:
    """For placing the centres, or for running from centres that were placed earlier."""
    views.check_size(planned, asked_by)
    views.check_live(planned, asked_by, "a student's browser")
    if step:
        views.step(planned, step)
    run, first = planned.run, views.picture_of(planned, 1, asked_by)
    (control,) = controls_of(run, [_centres(first.scene, asked_by).control])
    data = _plain(
        scene=first.scene,
        sentence=run.algorithm.frame(run, 1).sentence,
        control=control,
        recipe=planned.recipe(),
        step=views.step_name(step) if step else "end",
    )
    return Board(views.picture_of(planned, 0, asked_by), data)


def name_board(planned: Planned, asked_by: Text) -> Board:
    board, end = place_board(planned, None, asked_by), views.picture(planned, None, asked_by)
    names = [entry.label for entry in end.scene.legend if entry.role == "point"]
    return Board(end, board.data | _plain(after=end.scene, groups=names))


def other_runs(item: Challenge, results: Results) -> dict[str, Planned]:
    """Those that its goals name."""
    known = [YOURS, *results.run_names]
    used: set[str] = set()
    for goal in item.goals:
        with located(goal.check.place):
            used |= {*names_in(goal.check, known)}
    names = sorted(used - {YOURS})
    return {name: results.planned(text_at(name, item.place())) for name in names}


def recipe(planned: Planned) -> dict[str, Any]:
    views.check_live(planned, planned.name, "a goal in a student's browser")
    return dict(_plain(recipe=planned.recipe())["recipe"])


def solved(item: Challenge, results: Results) -> Picture:
    """The stored solution's picture. Raises unless it meets every goal, and the start does not."""
    planned, others = results.planned(item.run), other_runs(item, results)
    key = (planned.key, item.solution, item.goals, item.then, [o.key for o in others.values()])
    return results.cache.get(key, lambda: _prove(item, planned, others))


def _prove(item: Challenge, planned: Planned, others: Mapping[str, Planned]) -> Picture:
    board = place_board(planned, item.then, item.run)
    control, place = board.data["control"], item.place("solution")
    if len(item.solution) != len(control["rows"]):
        fact = f"this solution has {len(item.solution)} positions, not {len(control['rows'])}"
        raise refuse(place, fact, "Give one for each of the run's centres, like [[1, 2], [9, 7]].")
    change = {"name": control["name"], "fields": item.solution, "rows": control["rows"]}
    try:
        run = planned.recipe().changed([change]).run()
    except* SettingError as group:
        error: Any = group.exceptions[0]
        raise refuse(place, error.fact, error.hint) from None
    axes = board.start.scene.x, board.start.scene.y
    for position in item.solution:
        if not all(a.low <= float(v) <= a.high for a, v in zip(axes, position, strict=False)):
            hint = "Choose positions that a student can drag to."
            raise refuse(place, f"({', '.join(position)}) is off the map", hint)
    facts = {name: each.facts for name, each in others.items()}
    for goal in item.goals:
        _check_goal(goal.check, facts | {YOURS: run.algorithm.facts(run)})
    if all(outcome(planned.run, "end", [goal.check for goal in item.goals], facts).met):
        hint = "Start the run's centres somewhere else, or make a goal harder."
        raise refuse(item.run.place, "this challenge is won before anything is moved", hint)
    assert run.algorithm.picture
    return run.algorithm.picture(run, step_of(run, board.data["step"]))


def _check_goal(check: Text, facts: Mapping[str, Any]) -> None:
    with located(check.place):
        result = evaluate(check, facts)
    if result.value is not True:
        compared = "".join(f"\n    {line}" for line in result.compared)
        hint = "A goal is true or false. Change it, or the solution, until the solution meets it."
        raise refuse(check.place, f"the solution does not meet this goal{compared}", hint)


def check_ring(board: Board, tolerance: float, item: Challenge) -> None:
    if (gap := math.dist(board.data["start"], board.data["end"])) <= tolerance:
        fact = f"the centre moves only {printed(gap)}, so the ring starts near enough to win"
        raise refuse(item.place("tolerance"), fact, "Lower 'tolerance', or move the start.")


def check_picks(item: Challenge, wanted: Sequence[Sequence[int]], count: int) -> list[int]:
    """A winning choice of rows: the author's, if there is one."""
    if not wanted:
        raise refuse(item.place("points"), "there is nothing to pick", "Name at least one point.")
    place = item.place("solution")
    if any(len(each) != 1 or not each[0].isdecimal() for each in item.solution):
        raise refuse(place, "this is not a list of points", "Write it like [1, 8].")
    rows = [int(each[0]) - 1 for each in item.solution] or [each[0] for each in wanted]
    if not all(0 <= row < count for row in rows):
        raise refuse(place, "there is no such point", f"Use 1 to {count}.")
    if len(rows) != len(wanted) or not all(set(each) & set(rows) for each in wanted):
        sets = "; ".join(printed([row + 1 for row in each]) for each in wanted)
        raise refuse(place, "this does not win", f"Pick one from each of: {sets}.")
    return rows


def _centres(scene: Scene, asked_by: Text) -> Dots:
    if found := next((dots for dots in scene.dots if dots.role == "centre"), None):
        return found
    raise refuse(asked_by.place, "this run's picture has no marker to move", _NO_MAP)


def _place_of(centre: Text, scene: Scene) -> tuple[float, float]:
    dots = _centres(scene, centre)
    if centre not in dots.labels:
        raise unknown("centre", centre, dots.labels)
    return dots.at[list(dots.labels).index(centre)]


def _plain(**values: Any) -> dict[str, Any]:
    placed = {k: with_labels_placed(v) if isinstance(v, Scene) else v for k, v in values.items()}
    plain: dict[str, Any] = json.loads(as_json(placed))
    return plain
