"""A stepper: a playback on screen, and a start figure with a trace table on paper."""

import json

from lessonpress.compute import views
from lessonpress.document.blocks import Block, Interactive, Paragraph, line
from lessonpress.kernel.scatter import FEW
from lessonpress.packs.edition import Edition
from lessonpress.packs.exhibits import dropped_rows, figure_block, table_block
from lessonpress.spec.content import Stepper
from lessonpress.spec.located import text_at
from lessonpress.theme import say


def stepper(item: Stepper, edition: Edition) -> list[Block]:
    results, planned = edition.results, edition.results.planned(item.run)
    panels = results.view(item.run, views.panels, item.panels)
    playback = results.view(item.run, views.playback, item.controls, item.run)
    start = figure_block(results.view(item.run, views.picture, text_at("start", item.place())))
    trace = results.view(item.run, views.table, "trace", None)
    task = "content.trace" if len(planned.loaded.data.rows) <= FEW else "content.trace_on_screen"
    paper: list[Block] = [
        Paragraph(line(say(task, **results.view(item.run, views.words))), "lead"),
        start,
        table_block(trace if edition.staff else trace.blanked()),
    ]
    interactive = Interactive(
        "stepper",
        paper=paper if item.paper else [],
        screen=[] if item.paper else [start],
        title=str(item.title or say("stepper.title")),
        data=json.dumps({"panels": panels, "restart": item.restart})[:-1]
        + f',"playback":{playback}}}',
        python="" if item.controls == [] else planned.algorithm,
    )
    return [interactive, *dropped_rows(planned.loaded)]
