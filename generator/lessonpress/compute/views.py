"""The figures, tables, working and playback of a run, as a lesson's blocks ask for them."""

import re
from collections.abc import Sequence

from lessonpress.compute.runs import Planned
from lessonpress.kernel import playback as stepping
from lessonpress.kernel.controls import control_names
from lessonpress.kernel.views import Passage, Picture, Table
from lessonpress.problems import refuse
from lessonpress.spec.located import Text
from lessonpress.spec.names import unknown

_PANELS = ("picture", "table", "sentence", "code")


def picture(planned: Planned, at: Text | None) -> Picture:
    return planned.run.algorithm.picture(planned.run, _step(planned, at))


def table(planned: Planned, kind: Text | str | None, at: Text | None) -> Table:
    tables = planned.run.algorithm.tables
    if isinstance(kind, Text) and kind not in tables:
        raise unknown("kind of table", kind, tables)
    return tables[kind or next(iter(tables))](planned.run, _step(planned, at))


def working(planned: Planned, at: Sequence[Text], rows: Sequence[int]) -> list[Passage]:
    steps = [step for name in at for step in _steps(planned, name)]
    return planned.run.algorithm.working(planned.run, steps, rows)


def playback(planned: Planned, controls: Sequence[Text] | None, asked_by: Text) -> str:
    run = planned.run
    if len(run.data.rows) > stepping.MOST_POINTS:
        fact = f"a stepper holds up to {stepping.MOST_POINTS} points, not {len(run.data.rows)}"
        raise refuse(asked_by.place, fact, "Show this run as a figure, or use fewer points.")
    known = control_names(run.algorithm.settings, run.data)
    for name in controls or ():
        if name not in known:
            raise unknown("control", name, known)
    chosen = run.algorithm.controls if controls is None else controls
    recipe = stepping.Recipe(planned.algorithm, run.data, planned.typed, planned.words, chosen)
    return stepping.playback(run, recipe)


def panels(planned: Planned, chosen: Sequence[Text] | None) -> list[str]:
    known = [*_PANELS, *planned.run.algorithm.frame(planned.run, 0).readouts]
    for name in chosen or ():
        if name not in known:
            raise unknown("panel", name, known)
    return known if chosen is None else list(map(str, chosen))


def words(planned: Planned) -> dict[str, str]:
    return dict(planned.run.words)


def _step(planned: Planned, at: Text | None) -> int:
    return _steps(planned, at)[-1] if at else len(planned.run.steps) - 1


def _steps(planned: Planned, at: Text) -> Sequence[int]:
    run = planned.run
    names = {"start": [0], **run.algorithm.step_names(run), "end": [len(run.steps) - 1]}
    name = re.sub(r"\s+", " ", at.lower())
    if name not in names:
        shown = list(names) if len(names) < 12 else [*list(names)[:4], "...", *list(names)[-3:]]
        fact = f"run '{planned.name}' has no step '{at}'"
        raise refuse(at.place, fact, f"Choose from: {', '.join(shown)}.")
    return names[name]
