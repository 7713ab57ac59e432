"""A stepper: a playback on screen, and a start figure with a trace table on paper."""

import base64
import gzip
from collections.abc import Sequence
from typing import Any

from lessonpress.compute import choices, views
from lessonpress.compute.results import Results
from lessonpress.document.blocks import Block, Figure, Interactive, Paragraph, line
from lessonpress.kernel.playback import as_json
from lessonpress.kernel.scatter import FEW
from lessonpress.kernel.views import Picture
from lessonpress.packs.activities.carry import check_carry
from lessonpress.packs.activities.identity import identity
from lessonpress.packs.edition import Edition
from lessonpress.packs.shown import dropped_rows, figure_block, table_block
from lessonpress.problems import refuse
from lessonpress.spec.content import Stepper
from lessonpress.spec.numbering import Numbered
from lessonpress.theme import say


def stepper(numbered: Numbered, item: Stepper, edition: Edition) -> list[Block]:
    results, planned = edition.results, edition.results.planned(item.run)
    panels = results.view(item.run, views.panels, item.panels)
    playback, *others = (_for_panels(each, panels) for each in _playbacks(item, results))
    live = not item.choices and bool(playback["controls"] or item.carry)
    title = str(item.title or say("stepper.title"))
    data = identity(numbered, "stepper", title, results.view(item.run, views.fingerprint)) | {
        "panels": panels,
        "restart": item.restart,
        "cases": item.cases,
        "carry": item.carry and [item.carry, check_carry(item.carry, item.run, edition)],
        "playback": playback,
    }
    data |= {"others": _packed(others)} if item.choices else {}
    interactive = Interactive(
        "stepper",
        paper=on_paper(item, edition),
        screen=[] if item.paper else [_start(item, edition)],
        title=title,
        data=data,
        python=[planned.algorithm] if live else [],
    )
    return [interactive, *dropped_rows(planned.loaded)]


def _playbacks(item: Stepper, results: Results) -> list[dict[str, Any]]:
    """The run's own, and then any others that its `choices` give."""
    if live := item.carry or (item.controls and item.controls[0]):
        results.view(item.run, views.check_live, live, "a student's browser")
        if item.choices:
            fact = "a stepper with 'choices' has no Python, so it takes no 'controls' or 'carry'"
            raise refuse(live.place, fact, "List this setting's values under 'choices'.")
    if not item.choices:
        return [results.view(item.run, views.playback, item.controls, item.run)]
    played, recorded = results.view(item.run, choices.playbacks, item.choices)
    results.recording.used |= recorded
    return played


def _packed(playbacks: list[dict[str, Any]]) -> str:
    """They are much alike, so gzip takes them to under a tenth of their size."""
    return base64.b64encode(gzip.compress(as_json(playbacks).encode(), mtime=0)).decode()


def _for_panels(playback: dict[str, Any], panels: Sequence[str]) -> dict[str, Any]:
    """Without the code and the tables, where no panel shows them."""
    hidden = {"table"} - {*panels} | ({"beside"} if "picture" not in panels else set())
    frames = [
        {name: each for name, each in frame.items() if name not in hidden}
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
