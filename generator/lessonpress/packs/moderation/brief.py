"""What a moderator reads before judging: the task, the right results and the standard."""

from dataclasses import replace

from lessonpress.document.blocks import Block, Question, section
from lessonpress.packs.activities import task
from lessonpress.packs.curriculum import achievement_standards
from lessonpress.packs.edition import Edition
from lessonpress.packs.exhibits import exhibits
from lessonpress.packs.overview import objectives
from lessonpress.packs.rubric import rubric as rubric_tables
from lessonpress.spec.assessment import Rubric
from lessonpress.spec.numbering import Numbered
from lessonpress.theme import say


def brief(rubric: Rubric, student: Edition, staff: Edition) -> list[Block]:
    """A lesson with no questions gives its objectives for a task."""
    student, staff = replace(student, sheet=None), replace(staff, sheet=None)
    keyed = _tasks(staff)
    chosen = _chosen(rubric, keyed)
    asked = [_posed(each, student) for each in _tasks(student) if each.id in chosen]
    if rubric.facts:
        facts = exhibits(rubric.facts, staff)
    else:
        facts = [block for each in keyed if each.id in chosen for block in _answered(each, staff)]
    return [
        *([] if asked else objectives(staff)),
        *section(say("kit.task"), [*asked, *exhibits(rubric.conditions, staff)], "task"),
        *section(say("kit.facts"), facts, "facts"),
        *achievement_standards(staff),
        *rubric_tables(staff),
    ]


def _tasks(edition: Edition) -> list[Numbered]:
    return [
        each for stage in edition.lesson.stages for each in edition.content(stage) if each.label
    ]


def _chosen(rubric: Rubric, tasks: list[Numbered]) -> list[str]:
    assessed = [t.id for t in tasks if any(getattr(p.item, "assesses", ()) for p in t.walk())]
    written = [each.id for each in tasks if getattr(each.item, "kind", "") == "written"]
    return [*rubric.task] or assessed or written


def _posed(numbered: Numbered, student: Edition) -> Question:
    parts = [_posed(part, student) for part in numbered.parts]
    return Question(task.printed_label(numbered.label), task.posed(numbered, student), "", parts)


def _answered(whole: Numbered, staff: Edition) -> list[Block]:
    answers = ((each.label, task.answered(each, staff)) for each in whole.walk())
    return [Question(label, blocks) for label, blocks in answers if blocks]
