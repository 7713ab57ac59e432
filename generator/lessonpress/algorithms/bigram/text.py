"""Text as sentences of words, and back again."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from lessonpress.kernel.words import capital

START, STOP = "(start)", "."
"""Neither can be a word, since words lose their punctuation."""
Sentence = Sequence[str]
Counts = Counter[tuple[str, str]]
_END = re.compile(r"[.!?]+[\"'”’)]*(?=\s|$)")
_GAP = re.compile(r"[\s—]+")


def sentences_in(lines: Iterable[str]) -> list[list[str]]:
    """Each line ends a sentence. A word is spelt as it first is in mid-sentence, as names are."""
    found = [words for line in lines for part in _END.split(line) if (words := _words(part))]
    inner = {word.lower(): word for words in reversed(found) for word in reversed(words[1:])}
    return [[inner.get(word.lower(), word.lower()) for word in words] for words in found]


def spelt_like(typed: str, known: Iterable[str]) -> list[str]:
    """Its words, with the text's own capitals."""
    spellings = {word.lower(): word for word in known}
    return [spellings.get(word.lower(), word) for word in _words(typed)]


def pairs_in(sentence: Sentence) -> list[tuple[str, str]]:
    return list(pairwise([START, *sentence, STOP]))


def vocabulary(text: Sequence[Sentence]) -> list[str]:
    """In the order in which they first appear, which is the order of the table."""
    return list(dict.fromkeys(word for sentence in text for word in sentence))


def written(words: Sentence) -> str:
    return capital(" ".join(words).replace(f" {STOP}", STOP))


def _words(text: str) -> list[str]:
    text = unicodedata.normalize("NFC", text).replace("’", "'")
    marks = "".join(each for each in set(text) if unicodedata.category(each).startswith("P"))
    return [word for piece in _GAP.split(text) if (word := piece.strip(marks))]
