"""Checks on a lesson's rubric and exemplars."""

from itertools import pairwise

from lessonpress.kernel.words import listed
from lessonpress.problems import Report
from lessonpress.spec.assessment import CORE_SET, Exemplar, Rubric
from lessonpress.spec.lesson import Lesson
from lessonpress.spec.names import check_name, check_unique, typed_names
from lessonpress.spec.numbering import all_tasks, numbered

_SOUND_HIGH = {
    *("excellent", "excellence", "outstanding", "exemplary", "exceeding", "extending", "advanced"),
    *("high", "hd", "distinction", "high distinction", "mastery", "well above", "gold", "strong"),
}
_SOUND_LOW = {
    *("beginning", "emerging", "minimal", "limited", "low", "poor", "weak", "fail", "f", "bronze"),
    *("not achieved", "not yet", "below", "well below", "novice", "unsatisfactory"),
}


def check(lesson: Lesson, report: Report) -> None:
    check_unique("exemplar id", [each.id for each in lesson.exemplars if each.id], report)
    for extra in [each for each in lesson.exemplars if each.core][CORE_SET:]:
        fact = f"the core set has {CORE_SET} exemplars already"
        report.error(extra.place("core"), fact, "Remove 'core' from one. It stays in the kit.")
    rubric = lesson.rubric
    if rubric is None and "rubric" in lesson.typed:
        return
    if rubric is None and lesson.exemplars:
        fact = "exemplars need a rubric to be judged against"
        report.error(lesson.place("exemplars"), fact, "Add 'rubric:', with its criteria.")
        return
    criteria = typed_names(rubric, "criteria") if rubric else []
    for name in (name for task in all_tasks(lesson) for name in task.assesses):
        check_name("criterion", name, criteria, report)
    for exemplar in lesson.exemplars:
        _check_judgements(exemplar, criteria, report)
    if rubric and not rubric.damaged:
        ids = [each.id for stage in numbered(lesson) for each in stage if each.label]
        for name in rubric.task:
            check_name("question id", name, [each for each in ids if each[0] != "#"], report)
        _check_levels(lesson, rubric, report)


def _check_judgements(exemplar: Exemplar, criteria: list[str], report: Report) -> None:
    named = typed_names(exemplar, "judgements")
    known = [check_name("criterion", name, criteria, report) for name in exemplar.judgements]
    if all(known) and (lacking := [name for name in criteria if name not in named]):
        fact = f"this exemplar has no level for {listed(lacking)}"
        report.error(exemplar.place("judgements"), fact, "Judge it on every criterion.")
    for name, judgement in exemplar.judgements.items():
        if not (judgement.quote or judgement.seen or judgement.missing or judgement.damaged):
            hint = "Add 'quote' with the words that earn it, or 'missing' with what is not there."
            report.error(name.place, "this level has no evidence", hint)
    for name, slip in exemplar.slips.items():
        if bool(slip.wrote) == bool(slip.mistake) and not slip.damaged:
            hint = "Give the wrong value as 'wrote', or name a computed 'mistake'."
            report.error(name.place, "a slip needs either 'wrote' or 'mistake'", hint)


def _check_levels(lesson: Lesson, rubric: Rubric, report: Report) -> None:
    if not rubric.levels:
        hint = "Add 'levels: [Beginning, Secure]' here, or once in course.yaml."
        report.error(rubric.place(), "the rubric has no levels", hint)
        return
    check_unique("level", rubric.levels, report)
    _check_order(rubric, report)
    for name, criterion in rubric.criteria.items():
        known = [check_name("level", each, rubric.levels, report) for each in criterion.descriptors]
        missing = [level for level in rubric.levels if level not in criterion.descriptors]
        if missing and all(known) and not criterion.damaged:
            fact = f"criterion '{name}' has no descriptor for {', '.join(missing)}"
            report.error(criterion.place("descriptors"), fact, "Describe every level.")
    given = [(n, each.level) for one in lesson.exemplars for n, each in one.judgements.items()]
    known = [check_name("level", level, rubric.levels, report) for _, level in given]
    whole = len(given) == len(lesson.exemplars) * len(rubric.criteria) and not lesson.damaged
    for name in rubric.criteria if given and all(known) and whole else ():
        if unseen := [level for level in rubric.levels if (name, level) not in given]:
            fact = f"no exemplar shows '{name}' at {listed(unseen)}"
            report.warn(name.place, fact, "Add one, so that moderators see every level.")


def _check_order(rubric: Rubric, report: Report) -> None:
    """Who marks harder or softer depends on which end is the top."""
    first, last = rubric.levels[0], rubric.levels[-1]
    if rubric.highest and rubric.highest not in (first, last):
        fact = f"'{rubric.highest}' is neither the first level nor the last"
        report.error(rubric.highest.place, fact, f"Write 'highest: {first}' or 'highest: {last}'.")
    numbers = [int(each) for each in rubric.levels if each.isdecimal() and len(each) < 9]
    counts_down = len(numbers) > 1 and all(a > b for a, b in pairwise(numbers))
    sounds_falling = first.lower() in _SOUND_HIGH or last.lower() in _SOUND_LOW
    if (counts_down or sounds_falling) and not rubric.highest and rubric.ranked[0] == first != last:
        fact = f"these levels seem to run downwards, so either {first} or {last} could be the best"
        report.error(first.place, fact, f"Add 'highest: {first}' or 'highest: {last}' beside them.")
