"""A `chart` block: a figure, blank axes to draw on, or live data."""

from dataclasses import replace

from lessonpress.compute import views
from lessonpress.compute.charts import chart_run, live_playback
from lessonpress.document.blocks import Block, Figure, Interactive, plain_text
from lessonpress.kernel.axes import Axis
from lessonpress.kernel.scene import Scene
from lessonpress.packs.activities.identity import identity
from lessonpress.packs.edition import Edition
from lessonpress.packs.shown import dropped_rows, figure_block, table_block
from lessonpress.spec.content import Chart, items_in
from lessonpress.spec.numbering import Numbered
from lessonpress.theme import say

_ROOMIER = 1.3


def chart(item: Chart, edition: Edition) -> list[Block]:
    """Where students draw it, the key has the chart, and its table to check their drawing by."""
    planned, caption = chart_run(item, edition.results), edition.prose.line(item.caption)
    picture = edition.results.view(planned, views.picture, None, planned.name)
    figure = replace(
        figure_block(picture, caption), print_table=item.print_table and not item.blank
    )
    blocks: list[Block] = [figure]
    if item.blank and edition.staff:
        blocks = [table_block(picture.table), replace(figure, table=None)]
    elif item.blank:
        blocks = [table_block(picture.table.blanked())] if item.print_table else []
        blocks.append(Figure(_axes_of(picture.scene), caption))
    return [*blocks, *dropped_rows(planned.loaded)]


def live_chart(numbered: Numbered, item: Chart, edition: Edition) -> list[Block]:
    results, (figure, *notes) = edition.results, chart(item, edition)
    planned = chart_run(item, results)
    playback = results.view(planned, live_playback)
    title = plain_text(edition.prose.line(item.caption)) or say("stepper.live")
    frame, fingerprint = playback["frames"][0], results.view(planned, views.fingerprint)
    data = identity(numbered, "stepper", title, fingerprint) | {
        "panels": ["picture", *frame["readouts"], *["table"] * bool(frame["scene"]["boxes"])],
        "restart": False,
        "cases": item.cases,
        "carry": None,
        "playback": playback,
    }
    return [
        Interactive("stepper", [figure], title=title, data=data, python=[planned.algorithm]),
        *notes,
    ]


def is_printed(item: Chart, edition: Edition) -> bool:
    """Unless the author says, a live chart stays off a sheet on which its data is to be drawn."""
    if item.paper is not None or not item.live:
        return item.paper is not False
    charts = (
        each
        for each in items_in([s.content for s in edition.lesson.stages])
        if isinstance(each, Chart)
    )
    return not any(each.blank and each.data == item.data for each in charts)


def _axes_of(scene: Scene) -> Scene:
    def told(axis: Axis) -> str:
        names = [" ".join(name.split()) for _, name in axis.ticks]
        scale = ", ".join(names) if axis.named else f"{names[0]}–{names[-1]}"
        return f"{axis.label}: {scale}".strip(": ") or say("content.no_scale")

    description = say("content.axes", across=told(scene.x), up=told(scene.y))
    return Scene(_to_draw_on(scene.x), _to_draw_on(scene.y), description)


def _to_draw_on(axis: Axis) -> Axis:
    """Larger, and with finer lines where those are far enough apart to use."""
    length = axis.length * _ROOMIER
    if axis.named:
        return replace(axis, length=length)
    parts = 5 if f"{axis.step:e}"[0] == "5" else 2
    fine, square = axis.step / parts, length * axis.step / (axis.high - axis.low)
    step = fine if square / parts >= 6 and fine >= (axis.finest or 0) else axis.step
    return replace(axis, length=length, step=step)
