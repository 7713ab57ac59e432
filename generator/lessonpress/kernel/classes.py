"""What classifiers share: rows labelled with a class, held-out rows, and scores on them."""

from collections.abc import Sequence
from typing import NamedTuple

from lessonpress.kernel.data import Data
from lessonpress.kernel.numbers import number
from lessonpress.kernel.scatter import point_dots
from lessonpress.kernel.scene import Dots, LegendEntry
from lessonpress.kernel.settings import Column, OtherData, SettingError, Settings
from lessonpress.kernel.words import listed, tell

LABEL = Column(name="label", label="Column of classes")
TEST = OtherData(name="test", label="Held-out rows")
MOST_CLASSES = 7
"""There are only so many colours and shapes."""
_NO_WORD = ("", "–")
"""An empty cell, and one of a row that was added in a stepper."""


def complete_classes(data: Data, settings: Settings) -> Settings:
    """Checks `label` and `test`, and adds `classes`, in alphabetical order.

    That order gives a class the same shape in every data set that has the same classes.
    """
    if not data.columns:
        raise SettingError("this algorithm needs a column of numbers", "Use another data set.")
    label = settings["label"] or _only_label(data)
    check_words(data, label, "label")
    test = settings["test"] and _held_out(settings["test"], data, label)
    found = {*data.text[label], *(test.text[label] if test else ())}
    if len(found) > MOST_CLASSES:
        fact = f"'{label}' has {len(found)} classes, over the limit of {MOST_CLASSES}"
        raise SettingError(fact, "Choose another column, or merge some classes.", "label")
    classes = sorted(found, key=lambda name: (name.casefold(), name))
    return {**settings, "label": label, "test": test, "classes": classes}


def check_words(data: Data, column: str, setting: str) -> None:
    """Raises SettingError, blaming that setting, unless each row has a word in that column."""
    if column not in data.text:
        hint = f"Choose a column of words, or add 'text: {column}' to the data set."
        raise SettingError(f"'{column}' holds numbers, not names", hint, setting)
    for row, cell in enumerate(data.text[column]):
        if cell.strip() in _NO_WORD:
            fact = f"row {data.name(row)} has nothing under '{column}'"
            raise SettingError(fact, "Fill it in, or drop that row.", setting)


def _only_label(data: Data) -> str:
    """A column that only names the rows is never taken for it."""
    columns = [name for name, cells in data.text.items() if [*cells] != [*data.names]]
    if len(columns) != 1:
        hint = f"Add 'label:' with {listed(columns, 'or')}." if columns else "Add one to the data."
        raise SettingError("this run needs a 'label': the column of words to predict", hint)
    return columns[0]


def _held_out(test: Data, data: Data, label: str) -> Data:
    """With its numbers in the order of the training rows'."""
    missing = [name for name in data.columns if name not in test.columns]
    if missing := missing + [label] * (label not in test.text):
        fact = f"the held-out rows lack {listed(repr(name) for name in missing)}"
        raise SettingError(fact, "Give them the columns that the run's data has.", "test")
    check_words(test, label, "test")
    return test.of_columns([*data.columns, *test.text])


def class_numbers(data: Data, settings: Settings) -> list[int]:
    """Each row's place in `classes`, which is its group in a scene."""
    return [settings["classes"].index(cell) for cell in data.text[settings["label"]]]


def class_dots(data: Data, settings: Settings) -> Dots:
    return point_dots(data, class_numbers(data, settings))


def class_legend(settings: Settings) -> list[LegendEntry]:
    return [LegendEntry("point", group, name) for group, name in enumerate(settings["classes"])]


class Score(NamedTuple):
    right: int
    total: int

    @property
    def accuracy(self) -> float:
        """In per cent."""
        return 100 * self.right / self.total

    @property
    def percent(self) -> str:
        return f"{number(self.accuracy, 1)}%"

    @property
    def told(self) -> str:
        right, total = self
        return tell(
            "{right} of {total} ({percent})", right=right, total=total, percent=self.percent
        )

    @property
    def facts(self) -> dict[str, float]:
        wrong = self.total - self.right
        return {"right": self.right, "wrong": wrong, "total": self.total, "accuracy": self.accuracy}


def score(truths: Sequence[object], guesses: Sequence[object]) -> Score:
    return Score(sum(a == b for a, b in zip(truths, guesses, strict=True)), len(truths))


def scores_by(
    groups: Sequence[str], truths: Sequence[object], guesses: Sequence[object]
) -> dict[str, Score]:
    """Each group's own, in the order in which the groups first appear."""
    rows: dict[str, list[int]] = {}
    for row, group in enumerate(groups):
        rows.setdefault(group, []).append(row)
    return {
        group: score([truths[row] for row in own], [guesses[row] for row in own])
        for group, own in rows.items()
    }
