"""Proves a lab: the solution meets the target, and the starter and each mistake do not."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from lessonpress.compute.lab_runs import LabRun, run_code
from lessonpress.compute.lab_scores import Trial, trial_of
from lessonpress.compute.results import Results
from lessonpress.kernel.numbers import number
from lessonpress.problems import Place, Problem, ProblemError
from lessonpress.spec.load import LessonFiles
from lessonpress.spec.tasks import Lab
from lessonpress.theme import say

STARTER, SOLUTION = "starter.py", "solution.py"


@dataclass(frozen=True)
class Proved:
    trial: Trial
    job: dict[str, Any]
    """What `kernel.lab.run` needs, besides the code and a seed."""
    starter: str
    solution: str
    runs: dict[str, LabRun]
    """By file."""

    def score(self, file: str) -> float | None:
        return self.trial.score(self.runs[file].results)


def mistake_file(name: str) -> str:
    return f"mistakes/{name}.py"


def prove(lab: Lab, results: Results) -> Proved:
    trial, files = trial_of(lab, results), results.files
    asked = {STARTER: lab.code, SOLUTION: lab.code} | {mistake_file(n): n for n in lab.mistakes}
    code = {file: files.lab_code(lab.code, file, by.place) for file, by in asked.items()}
    own = "diagnose.py" in files.lab_files(lab.code)
    job = {
        "function": str(lab.function),
        "given": trial.given,
        "rows": None if trial.measure == "cases" else len(trial.expected),
        "seconds": lab.seconds,
        "diagnose": files.lab_code(lab.code, "diagnose.py", lab.code.place) if own else "",
    }

    def proved() -> Proved:
        tries = [(file, seed) for file in code for seed in _seeds(code[file])]
        with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as threads:
            runs = list(threads.map(lambda each: run_code(code[each[0]], job, each[1]), tries))
        first = {file: run for (file, seed), run in zip(tries, runs, strict=True) if seed == 1}
        made = Proved(trial, job, code[STARTER], code[SOLUTION], first)
        problems = {
            file: problem
            for (file, _), run in zip(tries, runs, strict=True)
            for problem in _faults(lab, made, file, run, files)
        }
        if problems:
            raise ProblemError(*problems.values())
        return made

    return results.cache.get(("lab", code, job, trial), proved)


def _seeds(code: str) -> list[int]:
    """Code that draws random numbers is run with several, so that luck proves nothing."""
    return [1, 2, 3, 4, 5] if "random" in code else [1]


def _faults(
    lab: Lab, made: Proved, file: str, run: LabRun, files: LessonFiles
) -> Iterator[Problem]:
    at = files.lab_place(lab.code, file)
    score, target = made.trial.score(run.results), made.trial.target
    passes = not run.fault and score is not None and score >= target
    scored = f"scores {number(score or 0, 3)}, where the target is {number(target, 3)}"
    pin = " If it starts at random, pin its start." if run != made.runs[file] else ""
    typo = run.fault and run.fault.get("name") in ("SyntaxError", "IndentationError", "NameError")
    if run.fault and (file == SOLUTION or typo or run.fault["kind"] == "missing"):
        place = Place(at.path, run.fault.get("line") or 1)
        yield Problem(place, f"this does not run: {fault_in_words(run.fault)}", "Mend it." + pin)
    elif file == SOLUTION and not passes:
        yield Problem(at, f"the solution {scored}", f"Improve it, or lower the target.{pin}")
    elif file != SOLUTION and passes:
        yield Problem(at, f"this should fail, but it {scored}", f"Make it go wrong.{pin}")
    elif "failed" in run.diagnosis:
        place = Place(files.lab_place(lab.code, "diagnose.py").path, run.diagnosis["line"])
        hint = "Have it return a mistake's name, or None, whatever the attempt holds."
        yield Problem(place, f"this fails: {run.diagnosis['failed']}", hint)
    else:
        own = next((name for name in lab.mistakes if mistake_file(name) == file), None)
        named = _recognised(lab, made, run)
        if named != ([own] if own else []):
            gets = f"the feedback for {' and '.join(named)}" if named else "no feedback"
            hint = f"Add a test case or a diagnose.py that tells it from the others.{pin}"
            yield Problem(at, f"this gets {gets}, not {'its own' if own else 'none'}", hint)


def _recognised(lab: Lab, made: Proved, run: LabRun) -> list[str]:
    if made.job["diagnose"] and run.signature not in ("slow", "flood"):
        return [str(name)] if (name := run.diagnosis.get("mistake")) else []
    return [n for n in lab.mistakes if made.runs[mistake_file(n)].signature == run.signature]


def fault_in_words(fault: dict[str, Any]) -> str:
    return say(f"lab_fault.{fault['kind']}", **{"detail": "", **fault})
