"""Catches a staff key that a slip of indentation has turned into text for students."""

import re

from lessonpress.problems import Place, Report
from lessonpress.spec.audience import for_students
from lessonpress.spec.lesson import Lesson
from lessonpress.spec.numbering import all_tasks
from lessonpress.spec.part import texts_in

_STAFF_KEY = re.compile(
    r"(?m)^[ -]*(answers?|order|categories|explanation|solution|mistakes|working|notes"
    r"|listen_for|ask|assesses|marks|question):(?!//)"
)
_ANSWERED = re.compile(r"\n *((?:Answer|ANSWER|Solution)s?: *[^\s_.…])")
_CODE = re.compile(r"```.*?```", re.DOTALL)


def check(lesson: Lesson, report: Report) -> None:
    for task in all_tasks(lesson):
        if found := _ANSWERED.search(_CODE.sub("", task.question.typed)):
            hint = "Move it to a line 'answer: ...'. If students should read it, write **Answer:**."
            place = task.question.place_of(found[1])
            report.error(
                place, "this answer is part of the question, so students would read it", hint
            )
    for text in texts_in(for_students(lesson)):
        typed = _CODE.sub(lambda code: "\n" * code[0].count("\n"), text.typed)
        for found in _STAFF_KEY.finditer(typed):
            line = text.place.line + typed.count("\n", 0, found.start())
            start = typed.rfind("\n", 0, found.start(1))
            column = found.start(1) - start if start >= 0 else text.place.column
            report.error(
                Place(text.place.path, line, column),
                f"'{found[1]}:' is part of the text here, so students would read it",
                "Line it up with the other keys, with a space after the colon. "
                "If it is meant for students, give it a capital letter.",
            )
