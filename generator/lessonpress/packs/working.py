"""The working behind a key's computed answers, where the author has given none."""

from collections.abc import Sequence

from lessonpress.document.blocks import Block, Callout, section
from lessonpress.packs.edition import Edition
from lessonpress.packs.exhibits import working
from lessonpress.packs.shown import passage_blocks
from lessonpress.spec.content import Stepper, WorkedExample
from lessonpress.spec.lesson import Stage
from lessonpress.spec.located import Text
from lessonpress.spec.tasks import AnyQuestion
from lessonpress.theme import say


def unshown_working(stages: Sequence[Stage], edition: Edition) -> list[Block]:
    """Each run behind a trace table or a short answer is worked once, at the end of the key."""
    users: dict[Text, list[str]] = {}
    shown: set[Text] = set()
    for stage in stages:
        for item in stage.content:
            if isinstance(item, Stepper) and item.paper and item.run in edition.results.runs:
                users.setdefault(item.run, []).append(say("question.trace", stage=stage.title))
        for whole in edition.content(stage):
            for part in (each.item for each in whole.walk() if isinstance(each.item, AnyQuestion)):
                shown |= {each.run for each in part.working if isinstance(each, WorkedExample)}
                told = part.working or part.explanation
                if part.answer and not told and part.kind in ("number", "point", "choice"):
                    for run in edition.prose.runs_in(part.answer):
                        users.setdefault(run, []).append(say("question.number", number=whole.label))
    blocks = [
        block
        for run, names in users.items()
        if run not in shown
        for block in section("; ".join(dict.fromkeys(names)), working(run, edition))
    ]
    return section(say("question.working"), blocks)


def own_working(item: AnyQuestion, edition: Edition) -> list[Block]:
    """That of a short answer's statistics and arithmetic, which is brief enough to go under it."""
    prose, answer = edition.prose, item.answer
    if not answer or item.working or item.explanation or item.kind not in ("number", "choice"):
        return []
    if prose.runs_in(answer):
        return []
    lots = (edition.results.working(each, answer.place) for each in prose.expressions_in(answer))
    blocks = passage_blocks({repr(each): each for lot in lots for each in lot}.values())
    return [Callout("example", blocks, say("question.working"))] if blocks else []
