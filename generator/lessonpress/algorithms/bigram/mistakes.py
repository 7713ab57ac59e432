"""Ways in which students get a bigram model wrong, as variations that can be run."""

from collections import Counter
from collections.abc import Callable, Generator
from functools import partial

from lessonpress.algorithms.bigram.settings import steps
from lessonpress.algorithms.bigram.steps import Step
from lessonpress.algorithms.bigram.text import Counts
from lessonpress.kernel.algorithm import Mistake
from lessonpress.kernel.data import Data
from lessonpress.kernel.settings import Settings


def _miscounted(
    wrong: Callable[[Counts], Counts], data: Data, settings: Settings
) -> Generator[Step, None, None]:
    for step in steps(data, settings):
        yield step._replace(counts=wrong(step.counts))


def _backwards(counts: Counts) -> Counts:
    return Counter({(after, word): times for (word, after), times in counts.items()})


MISTAKES: tuple[Mistake[Step], ...] = (
    Mistake(
        name="backwards",
        did="Swapped the two words of each pair",
        feedback="It looks as if you read the pairs backwards. The row is the word that comes "
        "first, and the column is the word after it.",
        steps=partial(_miscounted, _backwards),
    ),
    Mistake(
        name="once",
        did="Counted each pair once, however often it appears",
        feedback="It looks as if you counted each pair only once. A pair counts again every time "
        "that it appears.",
        steps=partial(_miscounted, lambda counts: Counter(counts.keys())),
    ),
    Mistake(
        name="no_dice",
        did="Ignored the rolls, and took the likeliest word each time",
        feedback="It looks as if you took the likeliest word each time. Let the roll choose, even "
        "if it lands on a rare word.",
        settings=lambda settings: {"choose": "likeliest"},
    ),
)
