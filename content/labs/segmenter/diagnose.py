"""Names the mistake behind a low score, from how the student's function behaves.

Students start their centres in many ways, so their wrong answers seldom match ours to the digit.
"""

import math


def diagnose(attempt):
    train_X, train_y, _ = attempt.given[0]
    if attempt.error in ("ZeroDivisionError", "nan"):
        return "empty-cluster"
    result = attempt.results[0] if attempt.results else None
    if not isinstance(result, list) or not result:
        return None
    if all(isinstance(each, list) and len(each) == 2 for each in result):
        return "centre"
    if attempt.error or not 1 < len(set(result)) <= 4:
        return None
    if set(result) <= {0, 1, 2, 3} or set(result) == {1, 2, 3, 4}:
        return "index"

    # Its predictions for the training rows show which of them it keeps together.
    guesses = attempt.call(train_X, train_y, train_X)
    clusters = {guess: [i for i, g in enumerate(guesses) if g == guess] for guess in guesses}
    if len(clusters) > 4 or not min(train_y) <= min(guesses) <= max(guesses) <= max(train_y):
        return None
    centres = {guess: middle([train_X[i] for i in rows]) for guess, rows in clusters.items()}
    settled = guesses == [min(centres, key=lambda g: math.dist(x, centres[g])) for x in train_X]
    spends = {guess: middle([[train_y[i]] for i in rows])[0] for guess, rows in clusters.items()}
    if not settled or any(abs(guess - spend) > 0.01 for guess, spend in spends.items()):
        # Four clean clouds with the wrong numbers is a slip in the last step, not in k-means.
        clean = settled and sorted(map(len, clusters.values())) == [9] * 4
        return None if clean else "one-pass"
    if len(clusters) < 4:
        return None
    return "unlucky-start" if "random" in attempt.code else "same-cloud"


def middle(rows):
    return [sum(column) / len(rows) for column in zip(*rows)]
