"""Checks on a lesson's rubric and exemplars."""

from lessonpress.problems import Report
from lessonpress.spec.lesson import Lesson, Rubric
from lessonpress.spec.names import check_name, check_unique, typed_names
from lessonpress.spec.numbering import all_tasks


def check(lesson: Lesson, report: Report) -> None:
    check_unique("exemplar id", [each.id for each in lesson.exemplars if each.id], report)
    rubric = lesson.rubric
    if rubric is None and "rubric" in lesson.typed:
        return
    criteria = typed_names(rubric, "criteria") if rubric else []
    named = [name for task in all_tasks(lesson) for name in task.assesses]
    for name in (*named, *(name for each in lesson.exemplars for name in each.judgements)):
        check_name("criterion", name, criteria, report)
    if rubric and not rubric.damaged:
        _check_levels(lesson, rubric, report)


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
