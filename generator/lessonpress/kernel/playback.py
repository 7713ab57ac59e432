"""Everything a stepper shows. The build and Pyodide both get it from `playback`."""

import json
import linecache
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any

from lessonpress.kernel.algorithm import Run, execute, load_algorithm
from lessonpress.kernel.axes import Axis
from lessonpress.kernel.controls import POINTS, controls_of, typed_value
from lessonpress.kernel.data import Data
from lessonpress.kernel.labels import with_labels_placed
from lessonpress.kernel.settings import SettingError, Settings, changed, read_row
from lessonpress.kernel.views import Frame
from lessonpress.kernel.words import Words, capital

MOST_POINTS = 1000


@dataclass(frozen=True)
class Recipe:
    """All that the browser needs to run the algorithm again."""

    algorithm: str
    data: Data
    settings: Settings
    words: Words
    controls: Sequence[str]


def playback(run: Run[Any], recipe: Recipe, axes: Sequence[Axis] = ()) -> str:
    """The frames and controls of a run, as JSON."""
    frames = [run.algorithm.frame(run, index) for index in range(len(run.steps))]
    if axes:
        held = frames[0].scene.on_axes(*axes)
        frames = [replace(each, scene=each.scene.on_axes(held.x, held.y)) for each in frames]
    frames = [replace(each, scene=with_labels_placed(each.scene)) for each in frames]
    played = {
        "recipe": recipe,
        "controls": controls_of(run, recipe.controls),
        "frames": [frames[0], *(_without_repeats(each, frames[0]) for each in frames[1:])],
        "code": [_lines_of_step(run.source, line) for line in run.yields],
    }
    return json.dumps(played, default=vars, ensure_ascii=False, separators=(",", ":"))


def replay(request: str) -> str:
    """The browser's one call: a recipe and some changed controls in, a playback out."""
    asked = json.loads(request)
    recipe = Recipe(**asked["recipe"] | {"data": Data(**asked["recipe"]["data"])})
    try:
        for change in asked["changes"]:
            recipe = _apply(recipe, **change)
        algorithm = load_algorithm(recipe.algorithm)
        run = execute(algorithm, recipe.data, recipe.settings, recipe.words)
        return playback(run, recipe, [Axis(**each) for each in asked["axes"]])
    except* SettingError as group:
        errors = [error for error in group.exceptions if isinstance(error, SettingError)]
    return json.dumps({"error": f"{capital(errors[0].fact)}."})


def _apply(recipe: Recipe, name: str, fields: list[list[str]], rows: list[str]) -> Recipe:
    if name == POINTS:
        if not 1 <= len(fields) <= MOST_POINTS:
            raise SettingError(f"a stepper holds from 1 to {MOST_POINTS} points", "")
        values = [read_row(row, recipe.data) for row in fields]
        names = rows if recipe.data.names else ()
        return replace(recipe, data=replace(recipe.data, rows=values, names=names))
    declared = load_algorithm(recipe.algorithm).settings
    setting = next(each for each in declared if each.name == name)
    settings = changed(declared, recipe.settings, {name: typed_value(setting, fields)})
    return replace(recipe, settings={key: value for key, value in settings.items() if value != ""})


def _without_repeats(frame: Frame, first: Frame) -> Frame:
    """Dots that have not moved are most of a playback, so only the first frame has their places."""
    pairs = zip_longest(frame.scene.dots, first.scene.dots[: len(frame.scene.dots)])
    dots = [replace(now, at=()) if then and now.at == then.at else now for now, then in pairs]
    return replace(frame, scene=replace(frame.scene, dots=dots))


def _lines_of_step(source: str, line: int) -> str:
    """The lines of a step are the paragraph of code around its `yield`."""
    lines = ["", *linecache.getlines(source), ""]
    first = last = line
    while lines[first - 1].strip():
        first -= 1
    while lines[last + 1].strip():
        last += 1
    return textwrap.dedent("".join(lines[first : last + 1])).rstrip()
