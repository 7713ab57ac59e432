"""What a lab gives to a student's function, and how its results are scored.

The page scores with `marking/lab.ts`, since the right answers must stay out of its Python.
A browser test holds the two to the same figures.
"""

import ast
import json
import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from lessonpress.compute.results import Results
from lessonpress.problems import refuse
from lessonpress.spec.located import Text
from lessonpress.spec.names import unknown
from lessonpress.spec.tasks import Lab

MOST_ROWS = 2000


@dataclass(frozen=True)
class Trial:
    measure: str
    given: list[list[Any]]
    """The arguments of each call."""
    expected: list[Any]
    """The held-out labels, or what each call should return."""
    target: float

    def score(self, results: list[Any]) -> float | None:
        """None if there is nothing to score."""
        if self.measure == "cases":
            return float(sum(map(_same, results, self.expected)))
        if not results:
            return None
        pairs = list(zip(results[0], self.expected, strict=True))
        if self.measure == "accuracy":
            return sum(_same(*pair) for pair in pairs) / len(pairs)
        mean = statistics.fmean(self.expected)
        missed = sum((float(guess) - label) ** 2 for guess, label in pairs)
        return 1 - missed / sum((label - mean) ** 2 for label in self.expected)


def trial_of(lab: Lab, results: Results) -> Trial:
    if not (lab.train and lab.held_out and lab.label):
        given = [_literal(case.given, "[{}]") for case in lab.cases]
        expected = [_literal(case.returns, "{}") for case in lab.cases]
        return Trial("cases", given, expected, len(lab.cases))
    train, held_out = results.loaded(lab.train).data, results.loaded(lab.held_out).data
    if train.columns != held_out.columns or lab.train == lab.held_out:
        hint = "Use two data sets with the same columns."
        raise refuse(lab.held_out.place, "these rows cannot be held out from the others", hint)
    if lab.label not in train.columns:
        raise unknown("column", lab.label, train.columns)
    if len(train.rows) + len(held_out.rows) > MOST_ROWS:
        raise refuse(lab.train.place, f"a lab holds up to {MOST_ROWS:,} rows", "Use fewer.")
    at = list(train.columns).index(lab.label)
    (train_x, train_y), (test_x, labels) = _split(train.rows, at), _split(held_out.rows, at)
    if len(set(labels)) < 2:
        fact = "every held-out row has the same label, so a score would mean nothing"
        raise refuse(lab.held_out.place, fact, "Hold out rows with different labels.")
    return Trial(lab.score, [[train_x, train_y, test_x]], labels, lab.target)


def _split(rows: Sequence[Sequence[float]], label: int) -> tuple[list[list[float]], list[float]]:
    """Into features and labels."""
    return [[*row[:label], *row[label + 1 :]] for row in rows], [row[label] for row in rows]


def _literal(text: Text, shape: str) -> Any:
    try:
        return json.loads(json.dumps(ast.literal_eval(shape.format(text)), allow_nan=False))
    except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
        hint = "Use Python's numbers, strings and lists, in quotes: '[[1, 2], [3, 4]], 2'."
        raise refuse(text.place, "this is not a plain value", hint) from None


def _same(result: Any, expected: Any) -> bool:
    if isinstance(result, list) and isinstance(expected, list):
        return len(result) == len(expected) and all(map(_same, result, expected))
    if isinstance(result, dict) and isinstance(expected, dict):
        same_keys = result.keys() == expected.keys()
        return same_keys and all(_same(result[key], expected[key]) for key in result)
    if type(result) in (int, float) and type(expected) in (int, float):
        return math.isclose(result, expected, rel_tol=1e-6, abs_tol=1e-6)
    return type(result) is type(expected) and bool(result == expected)
