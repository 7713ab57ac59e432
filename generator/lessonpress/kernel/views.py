"""What an algorithm can say about a step, in plain values that any writer can show."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lessonpress.kernel.scene import Scene
from lessonpress.kernel.values import plain, printed
from lessonpress.kernel.words import key_of


@dataclass(frozen=True)
class Table:
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    blanks: Sequence[str] = ()
    """What stands in the last columns when students fill them in: one entry per column."""

    def __post_init__(self) -> None:
        """A course's own algorithm may give numbers for cells."""
        for row in self.rows:
            if len(row) != len(self.header):
                fact = f"a row has {len(row)} cells, but the header has {len(self.header)}"
                raise ValueError(fact)
        vars(self).update(header=_texts(self.header), rows=[*map(_texts, self.rows)])

    def blanked(self) -> "Table":
        given = len(self.header) - len(self.blanks)
        return Table(self.caption, self.header, [[*row[:given], *self.blanks] for row in self.rows])


@dataclass(frozen=True)
class Picture:
    caption: str
    scene: Scene
    table: Table
    """The same facts, for someone who cannot see the scene."""


@dataclass(frozen=True)
class Prediction:
    """A question asked before a step is shown. It is never marked."""

    question: str
    options: Sequence[str]
    outcome: str
    ring: Sequence[tuple[float, float]] = ()

    def __post_init__(self) -> None:
        if isinstance(self.options, str) or not isinstance(self.outcome, str):
            raise TypeError("a Prediction takes a question, a list of options, and some text")


class Readout(NamedTuple):
    label: str
    value: str


@dataclass(frozen=True)
class Frame:
    """One step, as the stepper shows it."""

    title: str
    sentence: str
    table: Table | None = None
    scene: Scene | None = None
    readouts: Mapping[str, Any] = field(default_factory=dict)
    """Each value by its label. Or a Readout, under the name that a lesson calls its panel."""
    prediction: Prediction | None = None
    beside: Scene | None = None
    """A second picture for the stepper, such as a loss curve."""

    def __post_init__(self) -> None:
        if not isinstance(self.table, Table | None) or not isinstance(self.scene, Scene | None):
            raise TypeError("a Frame takes a title, a sentence, and then table=... or scene=...")
        both = {
            key_of(name): Readout(*_texts(shown if isinstance(shown, Readout) else (name, shown)))
            for name, shown in self.readouts.items()
        }
        vars(self).update(title=str(self.title), sentence=str(self.sentence), readouts=both)


@dataclass(frozen=True)
class Passage:
    """Part of a worked example."""

    title: str
    text: str
    lines: Sequence[str] = ()
    table: Table | None = None


def _texts(cells: Iterable[object]) -> list[str]:
    return [cell if type(cell) is str else _text(plain(cell)) for cell in cells]


def _text(value: object) -> str:
    """A list here is a state, such as a sort's, and not part of a sentence."""
    return ", ".join(map(printed, value)) if value and isinstance(value, list) else printed(value)
