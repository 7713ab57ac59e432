"""Everything a stepper shows. The build and Pyodide both get it from `playback`."""

import json
import linecache
import textwrap
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial, reduce
from itertools import zip_longest
from typing import Any

from lessonpress.kernel.algorithm import Run, execute, take_steps
from lessonpress.kernel.axes import Axis
from lessonpress.kernel.controls import LINES, POINTS, controls_of, typed_value
from lessonpress.kernel.data import Data
from lessonpress.kernel.guard import CodeError
from lessonpress.kernel.labels import with_labels_placed
from lessonpress.kernel.loading import load_algorithm
from lessonpress.kernel.scene import Scene
from lessonpress.kernel.settings import SettingError, Settings, changed, read_row
from lessonpress.kernel.views import Frame
from lessonpress.kernel.words import TRANSLATIONS, Words, capital

MOST_POINTS = 1000


@dataclass(frozen=True)
class Recipe:
    """All that the browser needs to run the algorithm again."""

    algorithm: str
    data: Data
    settings: Settings
    words: Words
    controls: Sequence[str]
    translations: Words = field(default_factory=lambda: TRANSLATIONS.get({}))

    @classmethod
    def read(cls, sent: dict[str, Any]) -> "Recipe":
        """From here on, sentences are told in the language that it was sent in."""
        TRANSLATIONS.set(sent["translations"])
        return replace(cls(**sent), data=Data(**sent["data"]))

    def changed(self, changes: Sequence[dict[str, Any]]) -> "Recipe":
        """Each change is a control's name and its fields, as typed."""
        return reduce(lambda recipe, change: _apply(recipe, **change), changes, self)

    def run(self, first_steps: int | None = None) -> Run[Any]:
        algorithm = load_algorithm(self.algorithm)
        take = partial(take_steps, first_steps=first_steps)
        return execute(algorithm, self.data, self.settings, self.words, take=take)


def playback(
    run: Run[Any], recipe: Recipe, axes: Sequence[Axis] = (), only: Container[int] | None = None
) -> str:
    """The frames and controls of a run, as JSON. Besides the first, `only` these steps."""
    first = run.algorithm.frame(run, 0)
    held = first.scene
    if held and axes and len(run.steps) > 1:  # A chart has its own.
        held = held.on_axes(*axes)
    frames: list[Frame | None] = [None] * len(run.steps)
    code: list[str | None] = [None] * len(run.steps)
    for index, line in enumerate(run.yields):
        if index == 0 or only is None or index in only:
            frame = run.algorithm.frame(run, index) if index else first
            frames[index] = _laid_out(frame, held, index) if held else frame
            code[index] = _lines_of_step(run.source, line)
    played = {
        "recipe": recipe,
        "controls": controls_of(run, recipe.controls),
        "frames": frames,
        "code": code,
        "outcome": list(run.algorithm.outcome(run).items()),
    }
    return as_json(played)


def replay(request: str) -> str:
    """The stepper's call: a recipe, some changed controls and a step in, and a playback out.

    Frames are most of the work, so it makes that step's, the next for its prediction, and the
    second, which a drag goes back to. A step of null is the last.
    """
    asked = json.loads(request)

    def reply() -> str:
        recipe, run = _changed_run(json.dumps([asked["recipe"], asked["changes"]]))
        last = len(run.steps) - 1
        step = last if asked["step"] is None else min(asked["step"], last)
        return playback(run, recipe, [Axis(**each) for each in asked["axes"]], {1, step, step + 1})

    return answered(reply)


@lru_cache(maxsize=8)
def _changed_run(sent: str) -> tuple[Recipe, Run[Any]]:
    """Each of a page's steppers comes back for more steps of its run."""
    original, changes = json.loads(sent)
    recipe = Recipe.read(original).changed(changes)
    return recipe, recipe.run()


def answered(reply: Callable[[], str]) -> str:
    """The reply, or else what is wrong with the learner's settings."""
    try:
        return reply()
    except (SettingError, CodeError, ExceptionGroup) as raised:
        first = getattr(raised, "exceptions", [raised])[0]
        return json.dumps({"error": f"{capital(str(first))}."})


def as_json(value: object) -> str:
    return json.dumps(value, default=_sent, ensure_ascii=False, separators=(",", ":"))


def _sent(value: object) -> dict[str, Any]:
    """Every page carries its first steps, so what a stepper can do without is left out."""
    fields = vars(value).items()
    return {n: e for n, e in fields if e is not None and n != "blanks" and (e or n != "moved")}


def _apply(recipe: Recipe, name: str, fields: list[list[str]], rows: list[str]) -> Recipe:
    if name == LINES:
        return replace(recipe, data=_with_lines(recipe.data, fields[0][0]))
    if name == POINTS:
        if not 1 <= len(fields) <= MOST_POINTS:
            raise SettingError(f"a stepper holds from 1 to {MOST_POINTS} points", "")
        values = [read_row(row, recipe.data) for row in fields]
        names = rows if recipe.data.names else ()
        data = recipe.data
        if len(values) != len(data.rows):  # A row's words are found by its name, if it has one.
            kept = [data.names.index(each) if each in data.names else None for each in rows]
            text = {
                column: ["–" if row is None else cells[row] for row in kept]
                for column, cells in data.text.items()
            }
            data = replace(data, text=text)
        return replace(recipe, data=replace(data, rows=values, names=names, formats={}))
    declared = load_algorithm(recipe.algorithm).settings
    setting = next(each for each in declared if each.name == name)
    settings = changed(declared, recipe.settings, {name: typed_value(setting, fields)})
    return replace(recipe, settings={key: value for key, value in settings.items() if value != ""})


def _with_lines(data: Data, typed: str) -> Data:
    lines = [line.strip() for line in typed.splitlines() if line.strip()]
    if not 1 <= len(lines) <= MOST_POINTS:
        raise SettingError(f"a stepper holds from 1 to {MOST_POINTS} lines of text", "")
    return replace(data, rows=[[] for _ in lines], names=(), text=dict.fromkeys(data.text, lines))


def _laid_out(frame: Frame, first: Scene, index: int) -> Frame:
    """Dots that have not moved are most of a playback, so only the first frame has their places."""
    if not frame.scene:
        return frame
    scene = with_labels_placed(frame.scene.on_axes(first.x, first.y))
    pairs = zip_longest(scene.dots, first.dots[: len(scene.dots) if index else 0])
    dots = [replace(now, at=()) if then and now.at == then.at else now for now, then in pairs]
    beside = frame.beside and with_labels_placed(frame.beside)
    return replace(frame, scene=replace(scene, dots=dots), beside=beside)


def _lines_of_step(source: str, line: int) -> str:
    """The lines of a step are the paragraph of code around its `yield`."""
    lines = ["", *linecache.getlines(source), ""]
    first = last = line
    while lines[first - 1].strip():
        first -= 1
    while lines[last + 1].strip():
        last += 1
    return textwrap.dedent("".join(lines[first : last + 1])).rstrip()
