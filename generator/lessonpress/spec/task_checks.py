"""Checks that each question, challenge and lab has the keys that its kind needs, and no others."""

from collections.abc import Iterator, Mapping

from lessonpress.kernel.words import listed
from lessonpress.problems import Report
from lessonpress.spec.content import Chart, Stepper, items_in
from lessonpress.spec.lesson import Lesson
from lessonpress.spec.names import check_name, check_unique
from lessonpress.spec.numbering import all_tasks
from lessonpress.spec.tasks import (
    AnyQuestion,
    CardQuestion,
    Challenge,
    Lab,
    PaperForm,
    Question,
    Task,
)

_Faults = Iterator[tuple[str, str, str]]
"""Each is a field, a fact and a hint."""

_QUESTION_KEYS = {
    "options": ("choice", "choices", "prediction"),
    "answers": ("choices",),
    "order": ("order",),
    "categories": ("sort",),
    "tolerance": ("number", "point", "table"),
    "exact": ("table",),
    "mistakes": ("choice", "choices", "number", "point"),
}
_CHALLENGE_KEYS = {
    "points": ("pick",),
    "solution": ("pick", "place"),
    "goals": ("place",),
    "then": ("place",),
    "centre": ("predict",),
    "at": ("pick", "predict"),
    "tolerance": ("predict",),
    "carry": ("place", "name"),
}
_ANSWER = {
    "choices": ("answers", "Add 'answers: [...]', with each option that is right."),
    "order": ("order", "Add 'order: [...]', with the items in the right order."),
    "sort": ("categories", "Add 'categories:', and under it a line 'Name: [...]' for each."),
    **dict.fromkeys(
        ("choice", "number", "point", "reveal"), ("answer", "Add a line 'answer: ...'.")
    ),
}


def check(lesson: Lesson, report: Report) -> None:
    tasks = list(all_tasks(lesson))
    items = [item for stage in lesson.stages for item in stage.content]
    steppers = [item for item in items if isinstance(item, Stepper | Chart)]
    named: list[Task | Stepper | Chart] = [*tasks, *steppers]
    for chart in (each for each in items_in(items) if isinstance(each, Chart)):
        _check_chart(chart, any(chart is each for each in items), report)
    check_unique("question id", [each.id for each in named if each.id], report)
    for task in tasks:
        for field, fact, hint in () if task.damaged else _faults(task):
            report.error(task.place(field), fact, hint)
    placed: list[str] = []
    for item in items:
        if isinstance(item, Challenge | Stepper) and item.carry:
            check_name("earlier 'place' challenge", item.carry, placed, report)
        if isinstance(item, Challenge) and item.kind == "place" and item.id:
            placed.append(item.id)


def _check_chart(chart: Chart, stands_alone: bool, report: Report) -> None:
    if chart.live and (chart.blank or not stands_alone):
        fact = "a live chart stands by itself in a stage, and is not blank"
        report.error(chart.place("live"), fact, "Move it out of its question, or remove a key.")
    if chart.cases and not chart.live:
        report.error(chart.place("cases"), "only a live chart has cases", "Add 'live: true'.")


def is_sound(task: Task) -> bool:
    return not task.damaged and not any(_faults(task))


def _faults(task: Task) -> _Faults:
    if isinstance(task, PaperForm | CardQuestion) and "sheets" in task.typed:
        yield "sheets", f"{task.NOUN} has no sheets of its own", "Remove this line."
    if isinstance(task, AnyQuestion):
        yield from _strays(task, task.kind, "question", _QUESTION_KEYS) or _question_faults(task)
    if isinstance(task, Challenge):
        yield from _strays(task, task.kind, "challenge", _CHALLENGE_KEYS) or _challenge_faults(task)
    if isinstance(task, Lab):
        yield from _lab_faults(task)
    if isinstance(task, Question) and task.parts:
        total = sum(part.marks or 0 for part in task.parts)
        if total and task.marks not in (None, total):
            fact = f"the parts are worth {total} marks, not {task.marks}"
            yield "marks", fact, "Leave the total out: it is added up for you."
        if task.kind != "written":
            yield "kind", "a question with parts has no kind of its own", "Move it to a part."
        if task.self_marking and not task.answer:
            yield "self_marking", "only a part can mark itself", "Move this to each part."


def _strays(
    task: Task, kind: str, noun: str, keys: Mapping[str, tuple[str, ...]]
) -> list[tuple[str, str, str]]:
    article = "an" if kind[0] in "aeiou" else "a"
    return [
        (key, f"{article} {kind} {noun} has no {key}", f"Use 'kind: {listed(kinds, 'or')}'.")
        for key, kinds in keys.items()
        if key in task.typed and kind not in kinds
    ]


def _question_faults(question: AnyQuestion) -> _Faults:
    kind, self_marking = question.kind, getattr(question, "self_marking", False)
    if len(question.options) == 1 or (kind == "choices" and not question.options):
        yield "kind", "a choice needs two or more options", "Add 'options: [Yes, No]'."
    if kind in ("prediction", "journal") and (question.marks or self_marking):
        yield "kind", f"a {kind} is never marked", "Remove 'marks' and 'self_marking'."
    elif kind in _ANSWER or (self_marking and kind == "written"):
        field, hint = _ANSWER.get(kind, _ANSWER["reveal"])
        if not getattr(question, field) and not getattr(question, "parts", None):
            yield "question", "this question needs an answer", hint
    if kind == "reveal" and not self_marking:
        yield "kind", "a reveal shows its answer on screen", "Use 'kind: written' to keep it back."
    if len(question.categories) == 1:
        yield "categories", "sorting needs two or more categories", "Add another."


def _challenge_faults(challenge: Challenge) -> _Faults:
    if challenge.kind == "predict" and not challenge.centre:
        yield "kind", "this challenge needs a centre to follow", "Add 'centre: A'."
    if challenge.goals and not challenge.solution:
        hint = "Add 'solution: [[1, 2], [9, 7]]', with centres that meet every goal."
        yield "goals", "nothing shows that these goals can be met", hint
    if challenge.kind == "place" and challenge.solution and not challenge.goals:
        yield "solution", "there is no goal for this to meet", "Add 'goals', or remove it."
    if challenge.goals and challenge.carry:
        fact = "centres that are carried here might already meet the goals"
        yield "carry", fact, "Remove 'carry' or 'goals'."
    if challenge.marks and challenge.kind == "predict":
        yield "marks", "a prediction is never marked", "Remove 'marks'."


def _lab_faults(lab: Lab) -> _Faults:
    held_out = [
        key for key in ("train", "held_out", "label", "score", "target") if key in lab.typed
    ]
    if lab.cases and held_out:
        fact = f"a lab with test cases has no {held_out[0]}"
        yield held_out[0], fact, "Its target is to pass every case."
    elif not lab.cases and not (lab.train and lab.held_out and lab.label):
        hint = "Add 'cases', or else all of 'train', 'held_out' and 'label'."
        yield "question", "this lab has nothing to score the code on", hint
    if not lab.function.isidentifier():
        yield "function", f"'{lab.function}' cannot name a function", "Use letters, digits and _."
