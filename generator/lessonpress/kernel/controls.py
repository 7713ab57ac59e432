"""The stepper's controls. Each is a grid of fields, which the browser sends back as typed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.numbers import MINUS, as_given
from lessonpress.kernel.settings import (
    Column,
    Number,
    OneOf,
    OnePosition,
    PerColumn,
    Phrase,
    Positions,
    Setting,
    Whole,
)
from lessonpress.kernel.words import letter, tell

POINTS, VALUES = "points", "values"
"""Each edits the data. Only the first can add and remove rows."""
LINES = "lines"
"""Edits data that is a single column of words, as text with a line for each row."""
Fields = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Control:
    name: str
    label: str
    fields: Fields
    rows: Sequence[str] = ()
    columns: Sequence[str] = ()
    shown: Sequence[int] = (0,)
    """The columns that have a field on screen."""
    least: float | None = None
    most: float | None = None
    options: Sequence[str] = ()
    resizable: bool = False
    fixed: bool | None = None
    """It edits the data, but keeps the number of rows."""
    text: Literal["line", "lines"] | None = None
    """Its one field takes words, and not a number."""


def control_names(run: Run[Any]) -> list[str]:
    """`weights.depth` is the control for one column of `weights`."""
    settings = [setting for setting in run.algorithm.settings if setting.ADJUSTABLE]
    per_column = [setting.name for setting in settings if isinstance(setting, PerColumn)]
    parts = [f"{name}.{column}" for name in per_column for column in run.data.columns]
    return [
        *(setting.name for setting in settings),
        *parts,
        *([POINTS, VALUES] if run.data.columns else []),
        *([LINES] if run.data.text and len(run.data.headings) == 1 else []),
    ]


def words_needed(run: Run[Any]) -> list[str]:
    """The columns of words that its settings name. A row added in a stepper has only numbers."""
    named = (run.settings[each.name] for each in run.algorithm.settings if isinstance(each, Column))
    return [column for column in named if column in run.data.text]


def controls_of(run: Run[Any], names: Sequence[str]) -> list[Control]:
    declared = {setting.name: setting for setting in run.algorithm.settings}
    controls = []
    for name in dict.fromkeys(each.partition(".")[0] for each in names):
        control = _setting(run, declared[name]) if name in declared else _data(run, name)
        if name not in names:
            parts = [f"{name}.{column}" for column in run.data.columns]
            control = replace(control, shown=[parts.index(n) for n in names if n in parts])
        controls.append(control)
    return [each for each in controls if each.fields]


def typed_value(setting: Setting, fields: Fields) -> Any:
    """A control's fields, in the shape that a lesson file would give the setting."""
    if isinstance(setting, Positions):
        return fields
    return fields[0] if isinstance(setting, PerColumn | OnePosition) else fields[0][0]


def _setting(run: Run[Any], setting: Setting) -> Control:
    value = run.settings[setting.name]
    label = tell(setting.label, run.words)
    if isinstance(setting, Whole | Number):
        text = "" if value is None else as_given(value).replace(MINUS, "-")
        return Control(setting.name, label, [[text]], least=setting.least, most=setting.most)
    if isinstance(setting, OneOf):
        return Control(setting.name, label, [[value]], options=setting.options)
    if isinstance(setting, Phrase):
        return Control(setting.name, label, [[value or ""]], text="line")
    if isinstance(setting, OnePosition):
        marker = tell(setting.marker, run.words)
        return replace(_grid(run, setting.name, label, [value]), rows=[marker])
    if isinstance(setting, PerColumn):
        return replace(_grid(run, setting.name, label, [value]), least=0)
    letters = [letter(row) for row in range(len(value))]
    return replace(_grid(run, setting.name, label, value), rows=letters)


def _data(run: Run[Any], name: str) -> Control:
    label = tell("Edit the {points}", run.words)
    if name == LINES:
        (cells,) = run.data.text.values()
        return Control(LINES, label, [["\n".join(cells)]], text="lines")
    names = [run.data.name(row) for row in range(len(run.data.rows))]
    control = _grid(run, POINTS, label, run.data.rows)
    return replace(control, rows=names, resizable=True, fixed=name == VALUES or None)


def _grid(run: Run[Any], name: str, label: str, rows: Sequence[Sequence[float]]) -> Control:
    fields = [[as_given(value).replace(MINUS, "-") for value in row] for row in rows]
    columns = run.data.labels
    return Control(name, label, fields, columns=columns, shown=list(range(len(columns))))
