"""A stage's content, and what the teacher does with it."""

from lessonpress.document.blocks import Block, BulletList, Callout, Interactive, Table
from lessonpress.packs.edition import Edition
from lessonpress.packs.exhibits import exhibits
from lessonpress.packs.questions import question
from lessonpress.packs.stepper import stepper
from lessonpress.spec import content
from lessonpress.spec.lesson import Stage
from lessonpress.spec.located import Text
from lessonpress.theme import say


def stage_content(stage: Stage, edition: Edition, *, key: bool = False) -> list[Block]:
    """A `key` has only the things that students answer."""
    numbers = iter(edition.numbers(stage))
    blocks: list[Block] = []
    for item in stage.content:
        with edition.report.catching():
            if isinstance(item, content.Question):
                blocks.append(question(item, next(numbers), edition, brief=key))
            elif isinstance(item, content.Stepper):
                made = stepper(item, edition)
                blocks += _trace_tables(made) if key else made
            elif not key or getattr(item, "blank", False):
                blocks += exhibits([item], edition)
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


def on_paper(blocks: list[Block]) -> list[Block]:
    return [block for block in blocks if not isinstance(block, Interactive) or block.paper]


def anchor(stage: Stage) -> str:
    return f"stage-{stage.key}"


def _trace_tables(blocks: list[Block]) -> list[Block]:
    papers = (block.paper for block in blocks if isinstance(block, Interactive))
    return [block for paper in papers for block in paper if isinstance(block, Table)]
