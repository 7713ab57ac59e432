"""A bigram language model. The stepper shows students the paragraph around each `yield`."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from typing import Literal, NamedTuple

from lessonpress.algorithms.bigram.dice import roll_for
from lessonpress.algorithms.bigram.text import START, STOP, Counts, Sentence, pairs_in, vocabulary


class Step(NamedTuple):
    move: Literal["start", "count", "write"]
    read: int
    """How many sentences have been counted."""
    counts: Counts
    words: Sentence
    thrown: Sequence[str] = ()


def count_and_write(
    text: Sequence[Sentence], read: int, words: Sentence, rolls: Iterator[str] | None, most: int
) -> Generator[Step, None, None]:
    """Count which word follows which. Then add up to `most` words, by dice if there are any."""
    columns = [*vocabulary(text), STOP]

    # Start: the table has the pairs of any sentences that were read before.
    counts = Counter(pair for sentence in text[:read] for pair in pairs_in(sentence))
    yield Step("start", read, counts, words)

    for number, sentence in enumerate(text[read:], read + 1):
        # Count: add 1 for each word and the word after it.
        counts = counts + Counter(pairs_in(sentence))
        yield Step("count", number, counts, words)

    for _ in range(most):
        # Write: look at the last word only, and choose from its row.
        row = row_of(words[-1] if words else START, counts, columns)
        if rolls and len(row) > 1:
            word, thrown = roll_for(row, rolls)
        else:
            word, thrown = max(row, key=row.__getitem__), []  # A tie goes to the left.
        words = [*words, word]
        yield Step("write", len(text), counts, words, thrown)

        if word == STOP:
            return


def row_of(word: str, counts: Counts, columns: Sequence[str]) -> dict[str, int]:
    """The words that have followed it, and how often."""
    return {after: counts[word, after] for after in columns if (word, after) in counts}
