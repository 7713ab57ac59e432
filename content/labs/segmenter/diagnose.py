"""Names the mistake in a student's function, from how it behaves.

Students start their centres in many ways, so their wrong answers seldom match ours to the digit.
"""

import math
import re

DRAWS = r"\b(sample|choices?|shuffle|permutation|integers|uniform|rand\w*)\("
# A `while` that is not just collecting starting centres, or a `for` that counts past k.
REPEATS = r"while (?!len\()|for \w+ in range\((?![1-4kK]\)|len\(|36\)|16\)|\w+\.shape|1, ?[4kK]\))"


def diagnose(attempt):
    if attempt.error in ("ZeroDivisionError", "nan"):
        return "empty-cluster"
    result = attempt.results[0] if attempt.results else None
    if not isinstance(result, list) or not result:
        return None
    if all(isinstance(each, list) and len(each) == 2 for each in result):
        return "centre"
    if attempt.warning and not attempt.error and len(set(result)) < 4:
        return "empty-cluster"  # A centre became NaN, which numpy takes to be nearest to all.
    if attempt.error or not 1 < len(set(result)) <= 4:
        return None
    if set(result) <= {0, 1, 2, 3} or set(result) == {1, 2, 3, 4}:
        return "index"
    return from_clusters(attempt)


def from_clusters(attempt):
    """Its predictions for the training rows show which of them it keeps together."""
    train_X, train_y, _ = attempt.given[0]
    guesses = attempt.call(train_X, train_y, train_X)
    if len(guesses) != len(train_X):
        return "unsettled"
    clusters = {guess: [i for i, g in enumerate(guesses) if g == guess] for guess in guesses}
    centres = {guess: middle([train_X[i] for i in rows]) for guess, rows in clusters.items()}
    spends = {guess: middle([[train_y[i]] for i in rows])[0] for guess, rows in clusters.items()}
    settled = guesses == [min(centres, key=lambda g: math.dist(x, centres[g])) for x in train_X]
    means = all(abs(guess - spend) < 0.06 for guess, spend in spends.items())
    if settled and sorted(map(len, clusters.values())) == [9] * 4:
        return None if means else "wrong-mean"
    if not min(train_y) <= min(guesses) <= max(guesses) <= max(train_y):
        return "wrong-mean"
    if not (settled and means):
        return "unsettled" if re.search(REPEATS, attempt.code) else "one-pass"
    if re.search(DRAWS, attempt.code) and re.search(r"\b4\b", attempt.code):
        return "unlucky-start"
    return "too-few" if len(clusters) < 4 else "same-cloud"


def middle(rows):
    return [sum(column) / len(rows) for column in zip(*rows)]
