"""One step of a run, with what follows from it. Every view reads from here."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from lessonpress.algorithms.knn.settings import ranges
from lessonpress.algorithms.knn.steps import Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.classes import Score, score, scores_by
from lessonpress.kernel.data import Data
from lessonpress.kernel.distances import gaps, ranks
from lessonpress.kernel.numbers import as_fraction, point
from lessonpress.kernel.scatter import mention
from lessonpress.kernel.settings import SettingError
from lessonpress.kernel.words import letter, listed, tell


class Moment:
    def __init__(self, run: Run[Step], index: int) -> None:
        self.run, self.index, self.step = run, index, run.steps[index]
        self.data, self.words, self.settings = run.data, run.words, run.settings
        self.labels = run.data.text[run.settings["label"]]
        self.letter = letter(self.step.new)
        self.scaled = run.settings["scaling"] == "range"

    def at(self, move: str) -> "Moment":
        """That step for this step's new point. The start and the test have the first point's."""
        if not self.settings["new"]:
            raise SettingError("this run has no new point", "Add one, like 'new: [[4, 5]]'.")
        return moments(self.run, move)[self.step.new]

    @property
    def decided(self) -> list["Moment"]:
        """The votes that have been taken so far."""
        return [vote for vote in moments(self.run, "vote") if vote.index <= self.index]

    @property
    def place(self) -> Sequence[float]:
        place: Sequence[float] = self.settings["new"][self.step.new]
        return place

    @property
    def named(self) -> str:
        """`A (4, 5)`"""
        return f"{self.letter} {point(self.place, given=True)}"

    @cached_property
    def votes(self) -> dict[str, int]:
        counts = Counter(self.labels[row] for row in self.step.nearest)
        return {name: counts[name] for name in self.settings["classes"]}

    @property
    def tally(self) -> str:
        votes = [(name, count) for name, count in self.votes.items() if count]
        return listed(tell("{count} for {name}", count=n, name=name) for name, n in votes)

    @property
    def guess(self) -> str:
        return self.step.guesses[0]

    @cached_property
    def tied_out(self) -> list[int]:
        """The rows that were as near as the last neighbour, but came later in the table."""
        last = next(tied for tied in ranks(self.step.distances) if self.step.nearest[-1] in tied)
        return [row for row in last if row not in self.step.nearest]

    @property
    def tied_vote(self) -> bool:
        return [*self.votes.values()].count(max(self.votes.values())) > 1

    @cached_property
    def ranges(self) -> list[Fraction]:
        """Exactly, and after any multiplier."""
        return self._multiplied(ranges(self.data))

    def gaps(self, row: int) -> list[Fraction]:
        """From the new point to that example: exactly, after any multiplier, before scaling."""
        return self._multiplied(gaps(self.place, self.data.rows[row]))

    def terms(self, row: int) -> list[Fraction]:
        """What each column puts into the distance."""
        if not self.scaled:
            return self.gaps(row)
        pairs = zip(self.gaps(row), self.ranges, strict=True)
        return [gap / span if span else span for gap, span in pairs]

    def _multiplied(self, values: Sequence[Fraction]) -> list[Fraction]:
        return [a * as_fraction(b) for a, b in zip(values, self.settings["times"], strict=True)]

    def mention(self, rows: Sequence[int]) -> str:
        return mention(self.data, rows, self.words)

    @property
    def title(self) -> str:
        return {
            "start": tell("Start"),
            "measure": tell("Measure from {letter}", letter=self.letter),
            "nearest": tell("Find the nearest to {letter}", letter=self.letter),
            "vote": tell("Vote on {letter}", letter=self.letter),
            "test": tell("Test"),
        }[self.step.move]


def moments(run: Run[Step], move: str) -> list[Moment]:
    """One for each new point."""
    return [Moment(run, index) for index, step in enumerate(run.steps) if step.move == move]


class Marked:
    """The guesses for the held-out rows, beside their true labels."""

    def __init__(self, run: Run[Step]) -> None:
        if not run.settings["test"]:
            raise SettingError("this run has no held-out rows", "Name a data set under 'test'.")
        self.run, self.by = run, run.settings["by"]
        self.test: Data = run.settings["test"]
        self.truths, self.guesses = self.test.text[run.settings["label"]], run.steps[-1].guesses
        self.score = score(self.truths, self.guesses)
        self.wrong = [row for row, guess in enumerate(self.guesses) if guess != self.truths[row]]

    @cached_property
    def groups(self) -> dict[str, Score]:
        return scores_by(self.test.text[self.by], self.truths, self.guesses) if self.by else {}

    def examples(self, group: str) -> int:
        return [*self.run.data.text[self.by]].count(group)
