"""A chart's data, split into series, and what every kind of chart makes of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from lessonpress.kernel.axes import Axis
from lessonpress.kernel.data import Data
from lessonpress.kernel.numbers import read_number
from lessonpress.kernel.scene import Box, Dots, LegendEntry, Lines
from lessonpress.kernel.settings import SettingError, Settings
from lessonpress.kernel.views import Table


@dataclass(frozen=True)
class Series:
    name: str
    """Empty if it is the only one."""
    rows: Sequence[int]
    column: str
    """The one that is measured: `y` if there is one, and otherwise `x`."""
    values: Sequence[Any]


@dataclass(frozen=True)
class Plot:
    data: Data
    settings: Settings
    live: bool
    """Whether it has dots to drag."""

    @property
    def x(self) -> str:
        return str(self.settings["x"][0])

    @cached_property
    def scaled(self) -> list[float] | None:
        """Each row's place across, unless it has words. Years that name rows still have a scale."""
        if self.x in self.data.columns:
            return self.data.numbers(self.x)
        try:
            return [*map(read_number, self.data.text[self.x])]
        except ValueError:
            return None

    @cached_property
    def series(self) -> list[Series]:
        data, by, every = self.data, self.settings["by"], range(len(self.data.rows))
        columns = self.settings["y"] or self.settings["x"]
        if not by:
            names = [data.headings[each] if len(columns) > 1 else "" for each in columns]
            return [
                Series(n, every, c, data.values(c)) for n, c in zip(names, columns, strict=True)
            ]
        rows: dict[str, list[int]] = {}
        for row in sorted(every, key=data.numbers(by).__getitem__) if by in data.columns else every:
            rows.setdefault(data.cell(row, by), []).append(row)
        values = data.values(columns[0])
        return [
            Series(name, own, columns[0], [values[r] for r in own]) for name, own in rows.items()
        ]

    @property
    def measured(self) -> str:
        """The label of the axis that the series are measured along."""
        columns = list(dict.fromkeys(each.column for each in self.series))
        units = {self.data.units.get(each, "") for each in columns}
        if len(units) > 1:
            raise SettingError("these columns have different units", "Give each its own chart.")
        return self.data.label(columns[0]) if len(columns) == 1 else units.pop()

    @property
    def reach(self) -> list[float]:
        """Every value that the measured axis must hold."""
        marked = [each[1] for each in self.settings["marks"] if not isinstance(each, str)]
        return [*(value for each in self.series for value in each.values), *marked]

    def check_series(self, most: int) -> None:
        if len(self.series) > most:
            fact = f"this chart has {len(self.series)} groups, and only {most} can be told apart"
            raise SettingError(fact, "Keep fewer in a derived data set.", "by")

    def dots(
        self, at: Sequence[tuple[float, float]], groups: Sequence[int], across: str, up: str
    ) -> Dots:
        """One for each row, in order. A drag changes the columns that are named."""
        fields = [self.data.columns.index(each) if each else -1 for each in (across, up)]
        return Dots("point", at, groups, control="points", fields=fields)


@dataclass(frozen=True)
class Drawn:
    x: Axis
    y: Axis
    description: str
    table: Table
    dots: Sequence[Dots] = ()
    lines: Sequence[Lines] = ()
    boxes: Sequence[Box] = ()
    legend: Sequence[LegendEntry] = ()
    sideways: bool = False
    """Whether its series are measured across, so that a mark stands upright."""
    lanes: Sequence[tuple[float, float]] = field(default=())
    """Where each series lies on the other axis, if they lie apart."""
