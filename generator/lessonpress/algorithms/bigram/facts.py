"""What a lesson's expressions can ask about a run."""

import math
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from lessonpress.algorithms.bigram.moment import Moment, label
from lessonpress.algorithms.bigram.steps import Step
from lessonpress.algorithms.bigram.text import STOP, Counts, pairs_in, spelt_like
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.elementwise import for_each
from lessonpress.kernel.values import Later, Query, deliberate, in_full, index_of
from lessonpress.kernel.words import suggest


def step_names(run: Run[Step]) -> dict[str, list[int]]:
    names = {}
    for index, step in enumerate(run.steps):
        if step.move == "write":
            names[f"word {len(step.words)}"] = [index]
        elif step.read:
            names[f"sentence {step.read}"] = names["counted"] = [index]
    return names


def facts(run: Run[Step]) -> dict[str, Any]:
    end = Moment(run, len(run.steps) - 1)
    counts, known = end.step.counts, run.settings["vocabulary"]

    def asked(answer: Callable[[list[str]], Any]) -> Query:
        def one(typed: Any) -> Any:
            if not isinstance(typed, str):
                raise ValueError(f'{in_full(typed)} is not text. Put words in "quotes".')
            words = spelt_like(typed, known)
            if unknown := next((word for word in words if word not in known), None):
                raise ValueError(f"the text has no '{unknown}'. {suggest(unknown, known)}")
            return answer(words)

        return Query(lambda typed: for_each(one, typed))

    def pair(words: list[str]) -> int:
        if len(words) != 2:
            raise ValueError(f"a pair has two words, not {len(words)}")
        return counts[words[0], words[1]]

    return {
        "counts": Later(
            lambda: {label(w): {label(a): n for a, n in end.row(w).items()} for w in end.rows}
        ),
        "vocabulary": known,
        "pair": asked(pair),
        "chance": asked(lambda words: _chance(words, counts)),
        "in_text": asked(lambda words: words in end.text),
        **(_writing(end) if end.writing else {}),
    }


def _writing(end: Moment) -> dict[str, Any]:
    words = [word for word in end.step.words if word != STOP]

    return {
        "sentence": end.sentence,
        "finished": end.finished,
        "new": words not in end.text,
        "rolls": [int(face) for now in end.writing for face in "".join(now.step.thrown)],
        "word": lambda number: words[index_of("word", number, len(words))],
    }


def _chance(words: list[str], counts: Counts) -> float:
    """That the dice write just this sentence, from no opening."""
    totals: Counter[str] = Counter()
    for (word, _), times in counts.items():
        totals[word] += times
    shares = (Fraction(counts[pair], totals[pair[0]] or 1) for pair in pairs_in(words))
    return deliberate(float(math.prod(shares)))
