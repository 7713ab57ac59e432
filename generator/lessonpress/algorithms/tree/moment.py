"""A tree as it stands after one step, with the words for its parts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf

from lessonpress.algorithms.tree.settings import examples, no_new_rows
from lessonpress.algorithms.tree.steps import (
    NO,
    YES,
    Question,
    Step,
    Tally,
    Tree,
    guess,
    leaf_of,
    ranked,
)
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.classes import Score, class_numbers, score
from lessonpress.kernel.data import Data, column_of
from lessonpress.kernel.numbers import as_given, is_currency, money
from lessonpress.kernel.words import listed, tell

Span = tuple[float, float]
"""Over the first, and up to the second."""


@dataclass(frozen=True)
class Moment:
    run: Run[Step]
    index: int

    @property
    def tree(self) -> Tree:
        return self.run.steps[self.index].tree

    @property
    def split(self) -> str:
        """The path of the node that this step split. The start stands for the first split."""
        return self.run.steps[self.index].split or ""

    @property
    def depth(self) -> int:
        return max(map(len, self.tree))

    @property
    def last(self) -> bool:
        return self.index == len(self.run.steps) - 1

    @cached_property
    def leaves(self) -> list[str]:
        """From left to right: no comes before yes."""
        return sorted(path for path, node in self.tree.items() if not node.question)

    @property
    def new_rows(self) -> Data:
        rows: Data | None = self.run.settings["test"]
        if not rows:
            raise no_new_rows()
        return rows

    @cached_property
    def training(self) -> Score:
        right = sum(max(self.tree[path].tally) for path in self.leaves)
        return Score(right, len(self.run.data.rows))

    @cached_property
    def test(self) -> Score:
        if self.run.settings["scores_training"]:
            return self.training
        return score(class_numbers(self.new_rows, self.run.settings), self.guesses(self.new_rows))

    @property
    def scores(self) -> dict[str, Score]:
        """Under the words for their rows."""
        words = self.run.words
        new = {tell("New {points} right", words): self.test} if self.run.settings["test"] else {}
        return {tell("Training {points} right", words): self.training} | new

    @cached_property
    def candidates(self) -> list[Question]:
        return list(examples(self.run.data, self.run.settings).questions(self.tree[self.split]))

    @cached_property
    def chosen(self) -> Question:
        return ranked(self.candidates, self.run.settings["choose_by"])[0]

    @property
    def tied(self) -> list[Question]:
        """The other questions that were as good as the one chosen."""
        chosen, cost = self.chosen, self.run.settings["total"]
        rivals = (each for each in self.candidates if each != chosen)
        return [each for each in rivals if cost(each) == cost(chosen)]

    def at_depth(self, depth: int) -> "Moment":
        """It grows level by level, so a shallower tree is an earlier step."""
        splits = (step.split or "" for step in self.run.steps[1:])
        return Moment(self.run, sum(len(path) < depth for path in splits))

    @property
    def by_depth(self) -> list["Moment"]:
        return [*map(self.at_depth, range(self.depth)), self]

    def guesses(self, rows: Data) -> list[int]:
        return [guess(self.tree[leaf_of(self.tree, values)].tally) for values in rows.rows]

    def traced(self, rows: Data) -> list[str]:
        """The guesses as someone finds them by hand."""
        tree = _swapped(self.tree) if self.run.settings["swapped"] else self.tree
        return [self.guessed(tree[leaf_of(tree, values)].tally) for values in rows.rows]

    def way_to(self, path: str) -> Iterator[tuple[Question, str]]:
        for length, answer in enumerate(path):
            question = self.tree[path[:length]].question
            assert question
            yield question, answer

    def spans(self, path: str) -> dict[int, Span]:
        """What the answers on the way to a node say of each column that they ask about."""
        found: dict[int, Span] = {}
        for (column, cut, *_), answer in self.way_to(path):
            low, high = found.get(column, (-inf, inf))
            found[column] = (cut, high) if answer == YES else (low, cut)
        return dict(sorted(found.items()))

    def class_name(self, group: int) -> str:
        return str(self.run.settings["classes"][group])

    def guessed(self, tally: Tally) -> str:
        return self.class_name(guess(tally))

    def counts(self, tally: Sequence[int]) -> str:
        return listed(f"{count} {self.class_name(n)}" for n, count in enumerate(tally) if count)

    def title(self, column: int) -> str:
        return column_of(self.run.data.of_rows([0]), self.run.data.columns[column]).title

    def amount(self, column: int, value: float) -> str:
        """With every digit, since a rounded cut could fall on the wrong side of a row."""
        text, unit = as_given(value), self.run.data.units.get(self.run.data.columns[column], "")
        if is_currency(unit):
            places = len(text.partition(".")[2])
            return money(value, unit, places and max(places, 2))
        return text + (unit if unit in ("", "%", "°") else f"\xa0{unit}")

    def asked(self, question: Question) -> str:
        column, cut = self.title(question.column), self.amount(question.column, question.cut)
        return tell("{column} over {cut}?", column=column, cut=cut)

    def where(self, path: str) -> str:
        told = [self._within(column, span) for column, span in self.spans(path).items()]
        return "; ".join(told) or tell("Any {point}", self.run.words)

    def _within(self, column: int, span: Span) -> str:
        ends = zip(("low", "high"), span, strict=True)
        values = {name: self.amount(column, end) for name, end in ends if abs(end) < inf}
        words = values | {"column": self.title(column)}
        if len(values) == 2:
            return tell("{column} over {low}, up to {high}", words)
        if "low" in values:
            return tell("{column} over {low}", words)
        return tell("{column} up to {high}", words)


def answer_word(answer: str) -> str:
    return tell("yes") if answer == YES else tell("no")


def _swapped(tree: Tree) -> Tree:
    other = str.maketrans(NO + YES, YES + NO)
    return {path.translate(other): node for path, node in tree.items()}
