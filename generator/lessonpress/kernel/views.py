"""What an algorithm can say about a step, in plain values that any writer can show."""

from collections.abc import Sequence
from dataclasses import dataclass

from lessonpress.kernel.scene import Scene


@dataclass(frozen=True)
class Table:
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    blanks: Sequence[str] = ()
    """What stands in the last columns when students fill them in: one entry per column."""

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


@dataclass(frozen=True)
class Frame:
    """One step, as the stepper shows it."""

    title: str
    sentence: str
    scene: Scene | None
    table: Table
    readouts: dict[str, tuple[str, str]]
    """A label and a value, under the name by which a lesson chooses that panel."""
    prediction: Prediction | None = None


@dataclass(frozen=True)
class Passage:
    """Part of a worked example."""

    title: str
    text: str
    lines: Sequence[str] = ()
    table: Table | None = None
