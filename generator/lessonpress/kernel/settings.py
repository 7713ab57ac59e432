"""An algorithm's settings. One declaration gives the validation and the stepper's control."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from lessonpress.kernel.data import Data
from lessonpress.kernel.numbers import LARGEST, as_given, read_number
from lessonpress.kernel.words import listed, spelt_as, suggest

Settings = Mapping[str, Any]


class SettingError(ValueError):
    """`culprit` is the typed value at fault, or the name of its setting."""

    def __init__(
        self, fact: str, hint: str = "Change the run's data or settings.", culprit: object = None
    ) -> None:
        super().__init__(fact)
        self.fact, self.hint, self.culprit = fact, hint, culprit


@dataclass(frozen=True, kw_only=True)
class Setting(ABC):
    ADJUSTABLE: ClassVar[bool] = True
    """Whether a stepper can have a control for it."""
    name: str
    label: str
    """May use the lesson's words: `Starting {centres}`."""
    default: Any = None
    replaces: tuple[str, ...] = ()
    """Settings that are forgotten when this one is changed, by `like` or in the stepper."""

    @abstractmethod
    def read(self, typed: Any, data: Data) -> Any:
        """The value that `typed` stands for. Raises SettingError."""


@dataclass(frozen=True, kw_only=True)
class Whole(Setting):
    least: int
    most: int

    def read(self, typed: Any, data: Data) -> int:
        hint = f"Give a whole number from {self.least} to {self.most}."
        value = _number(typed, hint)
        if not value.is_integer() or not self.least <= value <= self.most:
            raise SettingError(
                f"{self.name} must be a whole number from {self.least} to {self.most}, not {typed}",
                hint,
                typed,
            )
        return int(value)


@dataclass(frozen=True, kw_only=True)
class Number(Setting):
    least: float = -LARGEST
    most: float = LARGEST

    def read(self, typed: Any, data: Data) -> float:
        value = _number(typed, "Write it like 1500 or -2.5.")
        if not self.least <= value <= self.most:
            within = f"from {as_given(self.least)} to {as_given(self.most)}"
            raise SettingError(f"{self.name} must be {within}", f"Give a number {within}.", typed)
        return value


@dataclass(frozen=True, kw_only=True)
class OneOf(Setting):
    options: tuple[str, ...]

    def read(self, typed: Any, data: Data) -> str:
        if typed not in self.options:
            hint = suggest(str(typed), self.options)
            raise SettingError(f"{self.name} cannot be '{typed}'", hint, typed)
        return str(typed)


@dataclass(frozen=True, kw_only=True)
class Phrase(Setting):
    """A line of text."""

    longest: int = 200

    def read(self, typed: Any, data: Data) -> str:
        if not isinstance(typed, str) or len(typed) > self.longest:
            fact = f"{self.name} needs a line of text, of up to {self.longest} characters"
            raise SettingError(fact, "Write it with no [ ] or { } around it.", typed)
        return " ".join(typed.split())


@dataclass(frozen=True, kw_only=True)
class PerColumn(Setting):
    """One number for each column, none of them negative."""

    def read(self, typed: Any, data: Data) -> list[float]:
        values = read_row(typed, data)
        for value, item in zip(values, typed, strict=True):
            if value < 0:
                fact = f"{self.name} cannot be negative, as {as_given(value)} is"
                raise SettingError(fact, "Use 0 or more.", item)
        return values


@dataclass(frozen=True, kw_only=True)
class Positions(Setting):
    """Lettered places in the space of the data."""

    most: int

    def read(self, typed: Any, data: Data) -> list[list[float]]:
        if not isinstance(typed, list) or not 1 <= len(typed) <= self.most:
            fact = f"{self.name} needs a list of 1 to {self.most} positions"
            raise SettingError(fact, "Write them like [[1, 2], [9, 7]].", typed)
        return [read_row(row, data) for row in typed]


@dataclass(frozen=True, kw_only=True)
class OnePosition(Setting):
    """One place in the space of the data."""

    marker: str
    """What its marker is called. It may use the lesson's words."""

    def read(self, typed: Any, data: Data) -> list[float]:
        return read_row(typed, data)


@dataclass(frozen=True, kw_only=True)
class Column(Setting):
    ADJUSTABLE = False

    def read(self, typed: Any, data: Data) -> str:
        if found := isinstance(typed, str) and spelt_as(typed, data.headings):
            return str(found)
        raise SettingError(f"unknown column '{typed}'", suggest(str(typed), data.headings), typed)


@dataclass(frozen=True, kw_only=True)
class OtherData(Setting):
    """Another of the lesson's data sets. The lesson names it, and the build puts it in place."""

    ADJUSTABLE = False

    def read(self, typed: Any, data: Data) -> Data:
        if type(typed) is dict:  # It has been to the browser.
            return Data(**typed)
        if not isinstance(typed, Data):
            fact = f"{self.name} needs the name of a data set"
            raise SettingError(fact, "Choose one of those under 'data'.", typed)
        return typed


def read_row(typed: Any, data: Data) -> list[float]:
    count = len(data.columns)
    example = ", ".join(str(column + 1) for column in range(count))
    hint = f"Give a number for {listed(data.columns)}, like [{example}]."
    if not isinstance(typed, list | tuple) or len(typed) != count:
        raise SettingError(f"this needs one number per column, so {count} in all", hint, typed)
    return [_number(item, hint) for item in typed]


def changed(declared: Sequence[Setting], typed: Settings, changes: Settings) -> dict[str, Any]:
    replaced = {name for each in declared if each.name in changes for name in each.replaces}
    return {name: value for name, value in typed.items() if name not in replaced} | dict(changes)


def read_settings(declared: Sequence[Setting], typed: Settings, data: Data) -> dict[str, Any]:
    """Every setting's value. Raises an ExceptionGroup with each SettingError."""
    by_name = {setting.name: setting for setting in declared}
    values = {setting.name: setting.default for setting in declared}
    errors = []
    for name, value in typed.items():
        try:
            if name not in by_name:
                raise SettingError(f"unknown setting '{name}'", suggest(name, by_name), name)
            values[name] = by_name[name].read(value, data)
        except SettingError as error:
            errors.append(error)
    if errors:
        raise ExceptionGroup("settings", errors)
    return values


def _number(typed: Any, hint: str) -> float:
    try:
        return read_number(typed)
    except ValueError as error:
        raise SettingError(str(error), hint, typed) from None
