"""The settings of a chart, checked against its kind and its data."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from lessonpress.kernel.data import Data
from lessonpress.kernel.settings import Column, Number, Setting, SettingError, Settings
from lessonpress.kernel.statistics import MEASURES
from lessonpress.kernel.words import key_of, listed, suggest

KINDS = ("dot", "bar", "histogram", "box", "line", "scatter")
OF_ONE_COLUMN = ("dot", "histogram", "box")
OF_PAIRS = ("correlation", "best_fit", "slope", "intercept")
_MARKS = ("mean", "median", "mode", "lower_quartile", "upper_quartile", "best_fit")
_STATISTICS = ("count", *MEASURES, "mode", *OF_PAIRS)
_ONLY_FOR = {
    "y": ("bar", "line", "scatter"),
    "by": ("dot", "bar", "box", "line", "scatter"),
    "width": ("histogram",),
    "start": ("histogram",),
    "outliers": ("box",),
    "x_marks": ("line", "scatter"),
}


@dataclass(frozen=True, kw_only=True)
class _Read(Setting):
    ADJUSTABLE = False
    label: str = ""
    reader: Callable[[Any, Data], Any]

    def read(self, typed: Any, data: Data) -> Any:
        return self.reader(typed, data)


def _several(typed: Any) -> list[Any]:
    return typed if isinstance(typed, list) else [typed]


def _one_of(noun: str, typed: Any, options: Sequence[str]) -> str:
    if key_of(str(typed)) not in options:
        raise SettingError(f"unknown {noun} '{typed}'", suggest(str(typed), options), typed)
    return key_of(str(typed))


def _kind(typed: Any, data: Data) -> str:
    """`Dot plot` and `bar chart` will do, as will `column graph`."""
    bare = re.sub(r"_?(and_whiskers?|plot|chart|graph|diagram)", "", key_of(str(typed)))
    return "bar" if bare == "column" else bare if bare in KINDS else _one_of("chart", typed, KINDS)


def _columns(typed: Any, data: Data) -> list[str]:
    column = Column(name="", label="")
    return list(dict.fromkeys(column.read(each, data) for each in _several(typed)))


def _number(typed: Any, data: Data) -> float:
    return Number(name="this", label="").read(typed, data)


def _range(typed: Any, data: Data) -> list[float]:
    ends = [_number(each, data) for each in _several(typed)]
    if len(ends) != 2 or ends[1] - ends[0] <= 1e-9 * max(1, abs(ends[1])):
        raise SettingError("this is not a range", "Write it like [0, 100], lowest first.", typed)
    return ends


def _marks(typed: Any, data: Data) -> list[Any]:
    """Each is the name of a statistic, or else a label with its number."""
    marks: list[Any] = []
    for each in _several(typed):
        if isinstance(each, dict):
            marks += [[str(label), _number(value, data)] for label, value in each.items()]
        else:
            marks.append(_one_of("mark", each, _MARKS))
    if len(marks) > 4:
        raise SettingError("more than four marks cannot be told apart", "Keep four.", typed)
    return marks


def _own_marks(typed: Any, data: Data) -> list[Any]:
    if not all(isinstance(each, dict) for each in _several(typed)):
        raise SettingError("this is not a mark", "Write it like {Factory Act: 1833}.", typed)
    return _marks(typed, data)


def _switch(typed: Any, data: Data) -> bool:
    return _one_of("answer", typed, ("true", "yes", "false", "no")) in ("true", "yes")


SETTINGS = (
    _Read(name="kind", reader=_kind),
    _Read(name="x", reader=_columns, default=()),
    _Read(name="y", reader=_columns, default=()),
    Column(name="by", label=""),
    _Read(name="marks", reader=_marks, default=()),
    _Read(name="x_marks", reader=_own_marks, default=()),
    _Read(
        name="statistics",
        reader=lambda typed, _: [_one_of("statistic", e, _STATISTICS) for e in _several(typed)],
    ),
    _Read(name="width", reader=_number),
    _Read(name="start", reader=_number),
    _Read(name="outliers", reader=_switch),
    _Read(name="x_range", reader=_range),
    _Read(name="y_range", reader=_range),
)


def complete(data: Data, settings: Settings) -> Settings:
    kind = settings["kind"]
    if kind is None:
        raise SettingError("a chart needs a kind", f"Add 'kind:' and one of {', '.join(KINDS)}.")
    for name, kinds in _ONLY_FOR.items():
        if settings[name] not in (None, ()) and kind not in kinds:
            hint = f"Remove it, or use a {listed(kinds, 'or')} chart."
            hint = "Its column goes under 'x'." if name == "y" else hint
            raise SettingError(f"a {kind} chart has no '{name}'", hint, name)
    x, y = _axes(data, settings)
    for name, columns in (("x", x if kind not in ("bar", "line") else ()), ("y", y)):
        for column in (each for each in columns if each in data.text):
            hint = "Choose a column of numbers. A bar chart can count words."
            raise SettingError(f"'{column}' holds words", hint, name)
    if len(x) > 1 and kind not in ("dot", "box"):
        raise SettingError(f"a {kind} chart has one column across", "Name one.", "x")
    if settings["by"] and max(len(x), len(y)) > 1:
        raise SettingError("'by' splits one column, and not several", "Name one column.", "by")
    if {settings["by"], *y} & {*x} or settings["by"] in y:
        raise SettingError("this chart uses one column twice", "Name two different ones.", "x")
    named = [each for each in settings["marks"] if isinstance(each, str)]
    statistics = named if settings["statistics"] is None else settings["statistics"]
    _check_statistics({"marks": named, "statistics": statistics}, kind, data, x, y)
    return {**settings, "x": x, "y": y, "statistics": statistics}


def _axes(data: Data, settings: Settings) -> tuple[list[str], list[str]]:
    """Where the data set leaves no choice, its columns need not be named."""
    kind, x, y = settings["kind"], list(settings["x"]), list(settings["y"])
    every = [each for each in data.headings if each != settings["by"]]
    numeric = [each for each in every if each in data.columns]
    if not x and kind in OF_ONE_COLUMN:
        x = numeric[: len(numeric) == 1]
    elif not (x or y):
        pair = numeric if kind == "scatter" else every
        x, y = (pair[:1], pair[1:]) if len(pair) <= 2 else ([], [])
    if not x or (kind in ("line", "scatter") and not y):
        fact = f"this chart needs '{'y' if x else 'x'}', the column to show"
        raise SettingError(fact, f"Choose from: {', '.join(every)}.")
    return x, y


def _check_statistics(
    asked: dict[str, list[str]], kind: str, data: Data, x: list[str], y: list[str]
) -> None:
    paired = kind in ("line", "scatter") and x[0] in data.columns
    for setting, names in asked.items():
        if names and kind == "bar" and not y:
            hint = "Use a dot plot of the column, or give the bars a 'y'."
            raise SettingError("bars that count rows have no statistics", hint, setting)
        for name in (each for each in names if each in OF_PAIRS and not paired):
            hint = "Use a scatter plot, or a line chart with numbers on both axes."
            raise SettingError(f"this chart has no {name}", hint, setting)
