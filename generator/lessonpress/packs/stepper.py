"""A stepper: a playback on screen, and a start figure with a trace table on paper."""

from collections.abc import Sequence
from typing import Any

from lessonpress.compute import views
from lessonpress.document.blocks import Block, Figure, Interactive, Paragraph, line
from lessonpress.kernel.scatter import FEW
from lessonpress.kernel.views import Picture
from lessonpress.packs.activities.carry import check_carry
from lessonpress.packs.activities.identity import identity
from lessonpress.packs.edition import Edition
from lessonpress.packs.shown import dropped_rows, figure_block, table_block
from lessonpress.spec.content import Stepper
from lessonpress.spec.numbering import Numbered
from lessonpress.theme import say


def stepper(numbered: Numbered, item: Stepper, edition: Edition) -> list[Block]:
    results, planned = edition.results, edition.results.planned(item.run)
    playback = results.view(item.run, views.playback, item.controls, item.run)
    panels = results.view(item.run, views.panels, item.panels)
    title = str(item.title or say("stepper.title"))
    data = identity(numbered, "stepper", title, results.view(item.run, views.fingerprint)) | {
        "panels": panels,
        "restart": item.restart,
        "cases": item.cases,
        "carry": item.carry and [item.carry, check_carry(item.carry, item.run, edition)],
        "playback": _for_panels(playback, panels),
    }
    interactive = Interactive(
        "stepper",
        paper=on_paper(item, edition),
        screen=[] if item.paper else [_start(item, edition)],
        title=title,
        data=data,
        python=[planned.algorithm] if playback["controls"] or item.carry else [],
    )
    return [interactive, *dropped_rows(planned.loaded)]


def _for_panels(playback: dict[str, Any], panels: Sequence[str]) -> dict[str, Any]:
    """Without the code and the tables, where no panel shows them."""
    frames = [
        {name: each for name, each in frame.items() if name != "table" or name in panels}
        for frame in playback["frames"]
    ]
    return playback | {"frames": frames, "code": playback["code"] if "code" in panels else []}


def on_paper(item: Stepper, edition: Edition) -> list[Block]:
    """It ends with the trace table, which is filled in for staff."""
    if not item.paper:
        return []
    results, start = edition.results, _start(item, edition)
    task = "trace" if len(results.planned(item.run).loaded.data.rows) <= FEW else "trace_on_screen"
    words = results.view(item.run, views.words)
    task = task if "round" in words else "trace_steps"
    task = task if isinstance(start, Figure) else "trace_table"
    trace = results.view(item.run, views.trace)
    return [
        Paragraph(line(say(f"content.{task}", **words)), "lead"),
        start,
        table_block(trace if edition.staff else trace.blanked()),
    ]


def _start(item: Stepper, edition: Edition) -> Block:
    given = edition.results.view(item.run, views.start)
    return figure_block(given) if isinstance(given, Picture) else table_block(given)
