"""A `chart` block as a run."""

from dataclasses import replace
from typing import Any

from lessonpress.algorithms.chart.bars import bar_heights
from lessonpress.algorithms.chart.plot import Plot
from lessonpress.compute import views
from lessonpress.compute.results import Results
from lessonpress.compute.runs import Planned
from lessonpress.compute.scope import bare
from lessonpress.kernel.controls import POINTS, VALUES
from lessonpress.kernel.data import Column, column_of, data_of
from lessonpress.kernel.values import in_full, is_number
from lessonpress.kernel.words import tell
from lessonpress.problems import ProblemError, refuse
from lessonpress.spec.content import Chart
from lessonpress.spec.lesson import RunSpec
from lessonpress.spec.located import Text, place_of, text_at


def chart_run(item: Chart, results: Results) -> Planned:
    if item.damaged:
        raise ProblemError
    settings = dict(item.settings)
    for key in (each for each in settings if each in ("marks", "x_marks")):
        marks = settings[key] if isinstance(settings[key], list) else [settings[key]]
        settings[key] = [_worked_out(each, item, results) for each in marks]
    name = text_at(item.KEY, item.place())
    spec = RunSpec.model_construct(data=item.data, settings=settings)
    return Planned(name, item.KEY, results.loaded(item.data), [spec], {}, {})


def live_playback(planned: Planned) -> dict[str, Any]:
    live = _live(planned)
    control = text_at(VALUES if live.loaded.data.text else POINTS, planned.name.place)
    return views.playback(live, [control], planned.name)


def _live(planned: Planned) -> Planned:
    """With only the columns on show, since the browser gets them.

    Its axes are fixed, so that they hold still while a dot is dragged.
    """
    run, typed = planned.run, dict(planned.typed)
    kind, by, x, y = (run.settings[each] for each in ("kind", "by", "x", "y"))
    scene, data = run.steps[0].scene, run.data.of_columns([*x, *y, *([by] if by else [])])
    typed |= {"x": x} | ({"y": y} if y else {})
    if kind == "bar" and not y:  # Its counts are what there is to change.
        plot = Plot(run.data, run.settings, live=False)
        names, heights = bar_heights(plot)
        titles = [each.name or tell("Frequency") for each in plot.series]
        counts = [
            Column(f"{n} ", [*own.values()], n) for n, own in zip(titles, heights, strict=True)
        ]
        data = data_of([replace(column_of(data, x[0]), values=names, unit=""), *counts], names)
        typed = {k: v for k, v in typed.items() if k != "by"} | {
            "y": [each.name for each in counts]
        }
    elif worded := [*[by] * bool(by), *x[: kind == "bar" or x[0] in data.text]]:  # These stay put.
        cells = {each: [data.cell(row, each) for row in range(len(data.rows))] for each in worded}
        columns = [
            replace(column_of(data, each), values=cells[each])
            if each in cells
            else column_of(data, each)
            for each in data.headings
        ]
        labels = [", ".join(row) for row in zip(*cells.values(), strict=True)]
        data = data_of(columns, data.names or labels)
    across, up = ([axis.low, axis.high] for axis in (scene.x, scene.y))
    typed |= {"x_range": across, "y_range": across if kind == "bar" and scene.y.named else up}
    typed |= {"width": scene.x.step} if kind == "histogram" else {}
    spec = RunSpec.model_construct(data=planned.data_name, settings=typed)
    loaded = replace(planned.loaded, data=data, key=f"live {planned.key}")
    return replace(planned, loaded=loaded, lineage=[spec])


def _worked_out(mark: Any, item: Chart, results: Results) -> Any:
    """An author's own mark is at the value of an expression."""
    if not isinstance(mark, dict):
        return mark
    values = {}
    for label, typed in mark.items():
        place = place_of(typed, item.place())
        value = results.evaluate(bare(typed), place).value if isinstance(typed, Text) else typed
        if not is_number(value):
            fact = f"a mark needs a number, and this is {in_full(value)[:80]}"
            raise refuse(place, fact, "Write it like {Living wage: 900}.")
        shared = {*results.sources_of(bare(typed), place)} & {*results.loaded(item.data).sources}
        if item.live and shared:
            fact = "this mark comes from the data, but would stay still when a student changes it"
            raise refuse(place, fact, "Use a mark such as 'mean', or remove 'live'.")
        values[str(label)] = float(value)
    return values
