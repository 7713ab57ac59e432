"""What an algorithm gets for nothing, all made from its steps and its frames."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from lessonpress.kernel.settings import SettingError
from lessonpress.kernel.values import plain
from lessonpress.kernel.views import Frame, Passage, Table
from lessonpress.kernel.words import tell

if TYPE_CHECKING:
    from lessonpress.kernel.algorithm import Run


def step_names(run: "Run[Any]") -> dict[str, list[int]]:
    return {f"step {index}": [index] for index in range(1, len(run.steps))}


def facts(run: "Run[Any]") -> dict[str, Any]:
    """The settings and the fields of the last step. Steps are counted from after the start."""
    last = len(run.steps) - 1

    def step(number: int) -> dict[str, Any]:
        if not 0 <= number <= last:
            raise SettingError(f"there is no step {number}: this run has 1 to {last}")
        fields = plain(run.steps[number])
        return fields if isinstance(fields, dict) else {"value": fields}

    return {**run.settings, "steps": last, "step": step, **step(last)}


def outcome(run: "Run[Any]") -> dict[str, str]:
    frame = run.algorithm.frame(run, len(run.steps) - 1)
    return dict(frame.readouts.values()) or {frame.title: frame.sentence}


def table(run: "Run[Any]", index: int) -> Table:
    """The frame's own, or else its readouts, or else its sentence."""
    frame = run.algorithm.frame(run, index)
    told = _told(frame)
    return frame.table or Table(frame.title, [*told], [[*told.values()]], [""] * len(told))


def _told(frame: Frame) -> dict[str, str]:
    return dict(frame.readouts.values()) or {tell("What happens"): frame.sentence}


def trace(run: "Run[Any]", index: int) -> Table:
    """A row for each step after the start, with its readouts, or else its sentence."""
    shown = [_told(run.algorithm.frame(run, each)) for each in range(1, index + 1)]
    labels = list(dict.fromkeys(label for each in shown for label in each))
    rows = [
        [str(n), *(each.get(label, "–") for label in labels)] for n, each in enumerate(shown, 1)
    ]
    return Table(tell("Trace table"), [tell("Step"), *labels], rows, [""] * len(labels))


def working(run: "Run[Any]", steps: Sequence[int], rows: Sequence[int]) -> list[Passage]:
    frames = (run.algorithm.frame(run, index) for index in steps or range(len(run.steps)))
    return [Passage(each.title, each.sentence) for each in frames]
