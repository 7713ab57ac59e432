"""What is wrong, where it is, and how to repair it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import Literal


@dataclass(frozen=True, order=True)
class Place:
    path: str
    line: int = 1
    column: int = 1


@dataclass(frozen=True, order=True)
class Problem:
    place: Place
    fact: str
    hint: str
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        place = f"{self.place.path}:{self.place.line}:{self.place.column}"
        return f"{place}: {self.severity}: {self.fact}\n  hint: {self.hint}"


class ProblemError(Exception):
    """Abandons one piece of work. It carries no problem if the cause is already reported."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems


class UsageError(Exception):
    """The call is wrong, not the course."""


def refuse(place: Place, fact: str, hint: str) -> ProblemError:
    return ProblemError(Problem(place, fact, hint))


class Report:
    """Collects problems, so that one run reports them all, and each of them once."""

    def __init__(self) -> None:
        self.problems: set[Problem] = set()
        self.outcome = "Nothing was written."
        """What to say last, if it has failed."""

    def error(self, place: Place, fact: str, hint: str) -> None:
        self.problems.add(Problem(place, fact, hint))

    def warn(self, place: Place, fact: str, hint: str) -> None:
        self.problems.add(Problem(place, fact, hint, "warning"))

    @contextmanager
    def catching(self) -> Iterator[None]:
        try:
            yield
        except ProblemError as error:
            self.problems.update(error.problems)

    @property
    def failed(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)

    def as_json(self) -> str:
        problems = [
            asdict(each.place)
            | {"severity": each.severity, "message": each.fact, "hint": each.hint}
            for each in sorted(self.problems)
        ]
        return json.dumps({"ok": not self.failed, "problems": problems}, indent=1)
