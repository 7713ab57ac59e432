"""The settings of a bigram model, and how they start a run."""

import re
from collections.abc import Generator

from lessonpress.algorithms.bigram.dice import FACES, die
from lessonpress.algorithms.bigram.steps import Step, count_and_write
from lessonpress.algorithms.bigram.text import sentences_in, spelt_like, vocabulary
from lessonpress.kernel.data import Data
from lessonpress.kernel.settings import OneOf, Phrase, SettingError, Settings, Whole
from lessonpress.kernel.words import suggest

MOST_SENTENCES, MOST_WORDS, MOST_LETTERS = 200, 3000, 30
SETTINGS = (
    Phrase(name="opening", label="Start with", default=""),
    OneOf(name="choose", label="Choose by", options=("dice", "likeliest"), default="dice"),
    Phrase(name="rolls", label="Your own rolls", default=""),
    Whole(
        name="seed", label="Random seed", least=0, most=2**32 - 1, default=1, replaces=("rolls",)
    ),
    Whole(name="longest", label="Most words to add", least=1, most=50, default=12),
    OneOf(name="show", label="Show", options=("counting", "writing", "both"), default="both"),
)


def complete(data: Data, settings: Settings) -> Settings:
    text = _text(data)
    known = vocabulary(text)
    words = spelt_like(settings["opening"], known)
    if unknown := next((word for word in words if word not in known), None):
        fact = f"the text does not have the word '{unknown}'"
        raise SettingError(fact, suggest(unknown, known), "opening")
    if not re.fullmatch(f"[{FACES} ,]*", settings["rolls"]):
        raise SettingError("each roll is a number from 1 to 6", "Write them like 3 6 1.", "rolls")
    return {**settings, "text": text, "vocabulary": known, "words": words}


def steps(data: Data, settings: Settings) -> Generator[Step, None, None]:
    text, show = settings["text"], settings["show"]
    rolls = die(re.sub("[ ,]", "", settings["rolls"]), settings["seed"])
    return count_and_write(
        text,
        read=len(text) if show == "writing" else 0,
        words=settings["words"],
        rolls=rolls if settings["choose"] == "dice" else None,
        most=0 if show == "counting" else settings["longest"],
    )


def _text(data: Data) -> list[list[str]]:
    if len(data.headings) != 1 or not data.text:
        hint = "Give the data one column, with a sentence in each row."
        raise SettingError("a bigram model needs a single column of words", hint)
    text = sentences_in(*data.text.values())
    words = [word for sentence in text for word in sentence]
    if not words:
        raise SettingError("the text has no words", "Write a sentence in each row.")
    for count, most, what in (
        (len(text), MOST_SENTENCES, "sentences"),
        (len(words), MOST_WORDS, "words"),
        (max(map(len, words)), MOST_LETTERS, "letters in a word"),
    ):
        if count > most:
            raise SettingError(f"the text may have {most:,} {what}, not {count:,}", "Shorten it.")
    return text
