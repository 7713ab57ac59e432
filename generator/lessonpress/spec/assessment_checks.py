"""Checks on a lesson's questions, rubric and exemplars."""

from collections.abc import Iterator

from lessonpress.problems import Report
from lessonpress.spec.content import Question, QuestionPart
from lessonpress.spec.lesson import Lesson, Rubric
from lessonpress.spec.names import check_name, check_unique, typed_names


def check(lesson: Lesson, report: Report) -> None:
    questions = list(all_questions(lesson))
    check_unique("question id", [each.id for each in questions if each.id], report)
    check_unique("exemplar id", [each.id for each in lesson.exemplars if each.id], report)
    for question in questions:
        if not question.damaged:
            for field, fact, hint in _question_faults(question):
                report.error(question.place(field), fact, hint)
    rubric = lesson.rubric
    if rubric is None and "rubric" in lesson.typed:
        return
    criteria = typed_names(rubric, "criteria") if rubric else []
    named = [name for question in questions for name in question.assesses]
    for name in (*named, *(name for each in lesson.exemplars for name in each.judgements)):
        check_name("criterion", name, criteria, report)
    if rubric and not rubric.damaged:
        _check_levels(lesson, rubric, report)


def all_questions(lesson: Lesson) -> Iterator[QuestionPart]:
    for stage in lesson.stages:
        for item in stage.content:
            if isinstance(item, Question):
                yield from (item, *item.parts)


def _question_faults(question: QuestionPart) -> Iterator[tuple[str, str, str]]:
    kind = question.kind
    if kind == "choice" and len(question.options) < 2:
        yield "kind", "a choice needs two or more options", "Add 'options: [Yes, No]'."
    if question.options and kind not in ("choice", "prediction"):
        yield "options", f"a {kind} question has no options", "Add 'kind: choice'."
    if kind == "prediction" and (question.marks or question.self_marking):
        yield "kind", "a prediction is never marked", "Remove 'marks' and 'self_marking'."
    elif not question.answer and (question.self_marking or kind not in ("written", "prediction")):
        yield "question", "this question needs an answer", "Add a line 'answer: ...'."
    if isinstance(question, Question) and question.parts:
        total = sum(part.marks or 0 for part in question.parts)
        if total and question.marks not in (None, total):
            fact = f"the parts are worth {total} marks, not {question.marks}"
            yield "marks", fact, "Leave the total out: it is added up for you."
        if kind != "written":
            yield "kind", "a question with parts has no kind of its own", "Move it to a part."


def _check_levels(lesson: Lesson, rubric: Rubric, report: Report) -> None:
    if not rubric.levels:
        hint = "Add 'levels: [Beginning, Secure]' here, or once in course.yaml."
        report.error(rubric.place(), "the rubric has no levels", hint)
        return
    check_unique("level", rubric.levels, report)
    for name, criterion in rubric.criteria.items():
        known = [check_name("level", each, rubric.levels, report) for each in criterion.descriptors]
        missing = [level for level in rubric.levels if level not in criterion.descriptors]
        if missing and all(known) and not criterion.damaged:
            fact = f"criterion '{name}' has no descriptor for {', '.join(missing)}"
            report.error(criterion.place("descriptors"), fact, "Describe every level.")
    for exemplar in lesson.exemplars:
        for judgement in exemplar.judgements.values():
            check_name("level", judgement.level, rubric.levels, report)
