"""The figures, tables, working and playback of a run, as a lesson's blocks ask for them."""

import json
from collections.abc import Sequence
from typing import Any

from lessonpress.compute.runs import Planned
from lessonpress.kernel import playback as stepping
from lessonpress.kernel.controls import POINTS, VALUES, control_names, controls_of, words_needed
from lessonpress.kernel.loading import load_algorithm
from lessonpress.kernel.scatter import data_table
from lessonpress.kernel.views import Frame, Passage, Picture, Table
from lessonpress.kernel.words import tell
from lessonpress.problems import refuse
from lessonpress.sources import digest
from lessonpress.spec.located import Text
from lessonpress.spec.names import unknown

MOST_FRAMES = 24
_PANELS = ("picture", "table", "sentence", "code")


def picture(planned: Planned, at: Text | None, asked_by: Text, kind: Text | None = None) -> Picture:
    if kind is None:
        return picture_of(planned, step(planned, at), asked_by)
    pictures = planned.run.algorithm.pictures
    if kind not in pictures:
        raise unknown("kind of figure", kind, pictures)
    return pictures[kind](planned.run, step(planned, at))


def picture_of(planned: Planned, index: int, asked_by: Text) -> Picture:
    if drawn := planned.run.picture(index):
        return drawn
    raise refuse(asked_by.place, f"run '{planned.name}' has no picture", "Show it as a table.")


def start(planned: Planned) -> Picture | Table:
    """What a student needs, to trace the run on paper."""
    run = planned.run
    return run.picture(0) or run.algorithm.frame(run, 0).table or data_table(run.data, run.words)


def trace(planned: Planned) -> Table:
    return planned.run.algorithm.trace(planned.run, step(planned, None))


def table(planned: Planned, kind: Text | str | None, at: Text | None) -> Table:
    tables = planned.run.algorithm.tables
    if isinstance(kind, Text) and kind not in tables:
        raise unknown("kind of table", kind, tables)
    return tables[kind or next(iter(tables))](planned.run, step(planned, at))


def working(planned: Planned, at: Sequence[Text], rows: Sequence[int]) -> list[Passage]:
    steps = [index for name in at for index in _steps(planned, name)]
    return planned.run.algorithm.working(planned.run, steps, rows)


def playback(planned: Planned, controls: Sequence[Text] | None, asked_by: Text) -> dict[str, Any]:
    check_size(planned, asked_by)
    run = planned.run
    for name in controls or ():
        if name not in control_names(run):
            raise unknown("control", name, control_names(run))
        if name == POINTS and (needed := words_needed(run)):
            fact = f"'{POINTS}' lets students add a row, which would have no '{needed[0]}'"
            raise refuse(name.place, fact, f"Use '{VALUES}', which edits the rows that there are.")
    recipe = planned.recipe(run.algorithm.offered if controls is None else controls)
    played: dict[str, Any] = json.loads(stepping.playback(run, recipe))
    return played


def needs_torch(planned: Planned) -> bool:
    return load_algorithm(planned.algorithm).needs_torch


def check_live(planned: Planned, asked_by: Text, what: str) -> None:
    """That it can be run again with changes that nobody has listed."""
    if needs_torch(planned):
        fact = f"run '{planned.name}' needs torch, so {what} cannot run it again"
        hint = "Use another run here. A stepper can still offer 'choices' of this one's settings."
        raise refuse(asked_by.place, fact, hint)


def check_size(planned: Planned, asked_by: Text) -> None:
    if (count := len(planned.loaded.data.rows)) > stepping.MOST_POINTS:
        fact = f"a stepper or a map holds up to {stepping.MOST_POINTS} points, not {count}"
        raise refuse(asked_by.place, fact, "Show this run as a figure, or use fewer points.")


def mistakes(planned: Planned) -> dict[str, tuple[str, str]]:
    """What to tell the teacher and the student about each, in the lesson's words."""
    run = planned.run
    return {
        each.name: (tell(each.did, run.words), tell(each.feedback, run.words))
        for each in run.algorithm.mistakes
    }


def frames(planned: Planned) -> list[Frame]:
    """Of a long run, the first steps and the last two."""
    steps = list(range(len(planned.run.steps)))
    shown = steps if len(steps) <= MOST_FRAMES else [*steps[: MOST_FRAMES - 2], *steps[-2:]]
    return [planned.run.algorithm.frame(planned.run, index) for index in shown]


def panels(planned: Planned, chosen: Sequence[Text] | None) -> list[str]:
    run = planned.run
    steps = range(len(run.steps)) if run.algorithm.own else [0]  # Its start may have fewer.
    readouts = (name for index in steps for name in run.algorithm.frame(run, index).readouts)
    known = [*_PANELS, *dict.fromkeys(readouts)]
    for name in chosen or ():
        if name not in known:
            raise unknown("panel", name, known)
    return known if chosen is None else list(map(str, chosen))


def editor(planned: Planned, controls: Sequence[Text] | None) -> str:
    """The label under which a stepper's data can be typed in, if it can."""
    offered = planned.run.algorithm.offered if controls is None else controls
    return controls_of(planned.run, [POINTS])[0].label if {POINTS, VALUES} & {*offered} else ""


def fingerprint(planned: Planned) -> str:
    """Changes with the run's data and settings, and not with Lessonpress."""
    data = [[each.data.rows, each.data.text] for each in (planned.loaded, *planned.named.values())]
    return digest(json.dumps([data, [spec.settings for spec in planned.lineage]]).encode())


def words(planned: Planned) -> dict[str, str]:
    return dict(planned.run.words)


def step(planned: Planned, at: Text | None) -> int:
    return _steps(planned, at)[-1] if at else len(planned.run.steps) - 1


def step_name(at: str) -> str:
    return " ".join(at.lower().split())


def _steps(planned: Planned, at: Text) -> Sequence[int]:
    names, name = planned.run.step_names, step_name(at)
    if name not in names:
        shown = list(names) if len(names) < 12 else [*list(names)[:4], "...", *list(names)[-3:]]
        fact = f"run '{planned.name}' has no step '{at}'"
        raise refuse(at.place, fact, f"Choose from: {', '.join(shown)}.")
    return names[name]
