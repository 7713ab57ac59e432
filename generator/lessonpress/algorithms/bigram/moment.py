"""One step of a run, with the phrases that every view of it needs."""

from dataclasses import dataclass
from functools import cached_property

from lessonpress.algorithms.bigram.steps import Step, row_of
from lessonpress.algorithms.bigram.text import START, STOP, Sentence, pairs_in, written
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.words import tell


def label(word: str) -> str:
    return {START: tell("(start)"), STOP: tell("(end)")}.get(word, word)


def quoted(word: str) -> str:
    return label(word) if word in (START, STOP) else tell("“{word}”", word=word)


@dataclass(frozen=True)
class Moment:
    run: Run[Step]
    index: int

    @property
    def step(self) -> Step:
        return self.run.steps[self.index]

    @property
    def text(self) -> list[Sentence]:
        return list(self.run.settings["text"])

    @cached_property
    def rows(self) -> list[str]:
        return [START, *self.run.settings["vocabulary"]]

    @cached_property
    def columns(self) -> list[str]:
        return [*self.run.settings["vocabulary"], STOP]

    @property
    def by_dice(self) -> bool:
        return bool(self.run.settings["choose"] == "dice")

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """Those that this step counted, or the one that it wrote."""
        if self.step.move == "count":
            return pairs_in(self.text[self.step.read - 1])
        return pairs_in(self.step.words)[-2:-1] if self.step.move == "write" else []

    @property
    def finished(self) -> bool:
        return STOP in self.step.words

    @property
    def sentence(self) -> str:
        return written(self.step.words) + ("" if self.finished else "…")

    @property
    def writing(self) -> list["Moment"]:
        """The steps so far that added a word."""
        moments = (Moment(self.run, index) for index in range(self.index + 1))
        return [now for now in moments if now.step.move == "write"]

    def row(self, word: str) -> dict[str, int]:
        return row_of(word, self.step.counts, self.columns)
