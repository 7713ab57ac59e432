"""A coding lab: an editor on screen, and the starter code with room to write on paper."""

from lessonpress.compute.labs import SOLUTION, STARTER, Proved, fault_in_words, mistake_file, prove
from lessonpress.document.blocks import (
    AnswerSpace,
    Block,
    Callout,
    Code,
    Interactive,
    Line,
    Paragraph,
    Span,
    Table,
    line,
    note,
    plain_text,
)
from lessonpress.kernel.numbers import as_given, number
from lessonpress.packs.activities.identity import identity
from lessonpress.packs.activities.question_key import mistakes_table
from lessonpress.packs.edition import Edition
from lessonpress.packs.exhibits import exhibits
from lessonpress.resources import KERNEL
from lessonpress.spec.numbering import Numbered
from lessonpress.spec.tasks import Lab
from lessonpress.theme import say


def activity(numbered: Numbered, item: Lab, asked: str, edition: Edition) -> list[Block]:
    proved, prose = _proved(item, edition), edition.prose
    trial = proved.trial
    data = identity(numbered, "lab", asked, trial.given, trial.expected, trial.target) | {
        "job": proved.job,
        "starter": proved.starter,
        "measure": trial.measure,
        "expected": trial.expected,
        "target": trial.target,
        "baseline": proved.score(STARTER) or 0,
        "minutes": item.minutes,
        "cases": [[f"{item.function}({case.given})", case.returns] for case in item.cases],
        "mistakes": [
            {
                "name": name,
                "did": plain_text(prose.blocks(feedback)),
                "signature": proved.runs[mistake_file(name)].signature,
            }
            for name, feedback in item.mistakes.items()
        ],
    }
    feedback = enumerate(item.mistakes.values())
    notes = [note(f"mistake {index}", prose.blocks(each)) for index, each in feedback]
    notes.append(note("explanation", exhibits(item.explanation, edition)))
    if item.show_solution:
        notes.append(note("solution", [Code(proved.solution.rstrip())]))
    lines = min(proved.solution.count("\n"), 14) if item.lines is None else item.lines
    paper = [*_cases(item), Code(proved.starter.rstrip()), AnswerSpace(lines=lines)]
    interactive = Interactive("lab", paper, data=data, python=[KERNEL], notes=notes)
    return [*exhibits(item.content, edition), interactive]


def key(item: Lab, edition: Edition) -> list[Block]:
    proved, files = _proved(item, edition), edition.results.files
    for file in files.lab_files(item.code):
        if file.startswith("mistakes/") and file not in proved.runs:
            hint = "Give its feedback under the lab's 'mistakes', or remove it."
            edition.report.warn(files.lab_place(item.code, file), "this mistake is not used", hint)
    summary = say(
        "lab.key",
        solution=_result(proved, SOLUTION),
        starter=_result(proved, STARTER),
        target=say("lab.every_case") if item.cases else as_given(item.target),
    )
    said = [Paragraph(line(summary)), *exhibits(item.explanation, edition)]
    answer = Callout("answer", said, say("question.answer"))
    return [*_cases(item), answer, Code(proved.solution.rstrip())]


def mistakes(item: Lab, edition: Edition) -> list[Block]:
    proved = _proved(item, edition)
    rows = [
        [line(_result(proved, mistake_file(name))), edition.prose.line(feedback)]
        for name, feedback in item.mistakes.items()
    ]
    return mistakes_table(rows)


def _result(proved: Proved, file: str) -> str:
    if fault := proved.runs[file].fault:
        return fault.get("name") or fault_in_words(fault).partition(". ")[0].rstrip(".")
    score, trial = number(proved.score(file) or 0, 2), proved.trial
    return say(f"lab.{trial.measure}", score=score, count=len(trial.expected))


def _cases(item: Lab) -> list[Block]:
    def code(text: str) -> Line:
        return [Span(text, code=True)]

    rows = [[code(f"{item.function}({case.given})"), code(case.returns)] for case in item.cases]
    return [Table([line(say("lab.call")), line(say("lab.returns"))], rows)] if rows else []


def _proved(item: Lab, edition: Edition) -> Proved:
    key = (prove, item.place(), edition.staff)
    return edition.prose.kept(key, lambda: prove(item, edition.results))
