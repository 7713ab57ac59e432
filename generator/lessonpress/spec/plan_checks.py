"""Checks on a lesson's stages and timings."""

from lessonpress.problems import Place, Report
from lessonpress.spec.content import OTHER_SHEETS
from lessonpress.spec.lesson import Lesson, Plan, Stage
from lessonpress.spec.located import place_of, text_at
from lessonpress.spec.names import check_name, check_unique
from lessonpress.spec.numbering import all_tasks
from lessonpress.spec.part import UNTITLED


def check(lesson: Lesson, report: Report) -> None:
    ids = [
        text_at(stage.key, stage.place("id")) for stage in lesson.stages if stage.key != UNTITLED
    ]
    check_unique("stage id", ids, report)
    check_unique("plan name", lesson.plans, report)
    whole = len(lesson.stages) == len(lesson.typed["stages"])
    whole = whole and not any(stage.damaged for stage in lesson.stages)
    for name, plan in lesson.plans.items():
        _check_plan(name, plan, report)
        if name.lower().rpartition("-")[2] in OTHER_SHEETS.values():
            fact = f"a plan called '{name}' would share a file name with another worksheet"
            report.error(name.place, fact, "Give it another name.")
    for task in all_tasks(lesson) if whole else ():
        for name in filter(None, [*task.needs, getattr(task, "revealed_after", None)]):
            check_name("stage", name, [stage.key for stage in lesson.stages], report)
    if whole and lesson.plans:
        _check_planned_stages(lesson, report)
    elif whole and "plans" not in lesson.typed:
        _check_single_timing(lesson, report)


def _check_plan(name: str, plan: Plan, report: Report) -> None:
    if plan.damaged:
        return
    if bool(plan.stages) == bool(plan.periods):
        hint = "Use 'stages' for one period, or 'periods' for several."
        report.error(plan.place(), f"plan '{name}' needs either 'stages' or 'periods'", hint)
        return
    for index, period in enumerate(plan.all_periods):
        what, place = f"plan '{name}'", plan.place("stages")
        if plan.periods:
            what = f"period {index + 1} of {what}"
            place = place_of(plan.typed["periods"][index], place)
        _check_sum(what, list(period.values()), plan.minutes, place, report)


def _check_planned_stages(lesson: Lesson, report: Report) -> None:
    known = [stage.key for stage in lesson.stages]
    periods = [period for plan in lesson.plans.values() for period in plan.all_periods]
    named = [name for period in periods for name in period]
    found = [check_name("stage", name, known, report) for name in named]
    sound = all(found) and not any(part.damaged for part in (lesson, *lesson.plans.values()))
    for stage in lesson.stages:
        if sound and stage.key not in named:
            fact = f"stage '{stage.key}' is in no plan, so it is on no worksheet"
            report.warn(stage.place(), fact, "Add it to a plan, or remove it.")
    parts: list[Lesson | Stage] = [lesson, *lesson.stages]
    for part in parts:
        if part.minutes:
            fact = "'minutes' here would disagree with the lesson's plans"
            report.error(part.place("minutes"), fact, "Keep the timings in 'plans' alone.")


def _check_single_timing(lesson: Lesson, report: Report) -> None:
    minutes = [stage.minutes for stage in lesson.stages if stage.minutes]
    untimed = [stage for stage in lesson.stages if not stage.minutes]
    if minutes and untimed:
        for stage in untimed:
            fact = f"stage '{stage.key}' has no minutes, though others have"
            report.error(stage.place(), fact, "Add a line such as 'minutes: 10'.")
    elif minutes and lesson.minutes:
        _check_sum("the lesson", minutes, lesson.minutes, lesson.place("minutes"), report)


def _check_sum(what: str, minutes: list[int], length: int, place: Place, report: Report) -> None:
    if gap := length - sum(minutes):
        terms = " + ".join(map(str, minutes))
        fact = f"the stages of {what} sum to {sum(minutes)} minutes ({terms}), not {length}"
        report.error(
            place, fact, f"{'Add' if gap > 0 else 'Take out'} {abs(gap)}, or change 'minutes'."
        )
