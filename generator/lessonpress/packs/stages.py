"""A stage's content, and what the teacher does with it."""

from dataclasses import replace

from lessonpress.document.blocks import (
    Block,
    BulletList,
    Callout,
    Interactive,
    Paragraph,
    Table,
    line,
)
from lessonpress.kernel.words import listed
from lessonpress.packs.activities.gaps import has_gaps
from lessonpress.packs.activities.question import loose_table
from lessonpress.packs.activities.task import task
from lessonpress.packs.charts import is_printed, live_chart
from lessonpress.packs.edition import Edition
from lessonpress.packs.exhibits import exhibits
from lessonpress.packs.shown import dropped_rows
from lessonpress.packs.stepper import on_paper, stepper
from lessonpress.spec import content
from lessonpress.spec.lesson import Stage
from lessonpress.spec.located import Text
from lessonpress.spec.numbering import Numbered
from lessonpress.theme import say


def stage_content(stage: Stage, edition: Edition, *, paper: bool = False) -> list[Block]:
    """On `paper`, the staff's edition is a key, and has only the things that students answer."""
    blocks: list[Block] = []
    for each in edition.content(stage):
        if edition.sheet is None and len(set(each.item.sheets)) < 3:
            names = listed(say(f"stage.{name}") for name in dict.fromkeys(each.item.sheets))
            blocks.append(Paragraph(line(say("stage.only_on", sheets=names), bold=True), "small"))
        with edition.report.catching():
            if each.label:
                blocks.append(task(each, edition, paper=paper))
            elif isinstance(each.item, content.Stepper):
                blocks += (
                    _printed(each.item, edition) if paper else stepper(each, each.item, edition)
                )
            elif isinstance(each.item, content.Chart) and each.item.live and not paper:
                blocks += live_chart(each, each.item, edition)
            elif (
                paper
                and isinstance(each.item, content.Chart)
                and not is_printed(each.item, edition)
            ):
                continue
            elif not (paper or edition.staff):
                blocks += _with_fields(each, stage, edition)
            elif not (paper and edition.staff) or getattr(each.item, "blank", False):
                blocks += exhibits([each.item], edition)
    return blocks


def teacher_prompts(stage: Stage, edition: Edition) -> list[Block]:
    def prompts(texts: list[Text]) -> list[Block]:
        each = [edition.prose.blocks(text) for text in texts]
        return each[0] if len(each) == 1 else [BulletList(each)]

    blocks: list[Block] = []
    if stage.ask:
        blocks.append(Callout("ask", prompts(stage.ask), say("stage.ask")))
    if stage.listen_for:
        blocks.append(Callout("prompt", prompts(stage.listen_for), say("stage.listen_for")))
    return [*blocks, *exhibits(stage.notes, edition)]


def anchor(stage: Stage) -> str:
    return f"stage-{stage.key}"


def _with_fields(numbered: Numbered, stage: Stage, edition: Edition) -> list[Block]:
    return [
        loose_table(replace(numbered, id=f"{numbered.id} {index}"), block, stage.title)
        if isinstance(block, Table) and has_gaps(block)
        else block
        for index, block in enumerate(exhibits([numbered.item], edition))
    ]


def _printed(item: content.Stepper, edition: Edition) -> list[Block]:
    """A key has only the trace table."""
    paper = on_paper(item, edition)
    if edition.staff or not paper:
        return paper[-1:]
    return [Interactive("stepper", paper), *dropped_rows(edition.results.planned(item.run).loaded)]
