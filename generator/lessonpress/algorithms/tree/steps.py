"""A decision tree, a split at a time. The stepper shows the paragraph around each `yield`."""

from collections.abc import Callable, Generator, Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from lessonpress.kernel.numbers import denoised

Tally = tuple[int, ...]
"""How many rows there are of each class."""
NO, YES = "n", "y"


class Question(NamedTuple):
    """Is the value in this column over the cut? The tallies are of the rows on each side."""

    column: int
    cut: float
    no: Tally
    yes: Tally

    def answer(self, values: Sequence[float]) -> str:
        return YES if denoised(values[self.column]) > self.cut else NO


class Node(NamedTuple):
    """One with no question is a leaf."""

    rows: Sequence[int]
    tally: Tally
    question: Question | None = None


Tree = dict[str, Node]
"""Each node, by the answers that lead to it: "yn" is yes and then no."""
Cost = Callable[[Question], int | Fraction]


class Step(NamedTuple):
    tree: Tree
    split: str | None
    """The node that has just been given its question."""


class Examples(NamedTuple):
    values: Sequence[Sequence[float]]
    classes: Sequence[int]
    class_count: int

    def node(self, rows: Sequence[int]) -> Node:
        found = [self.classes[row] for row in rows]
        return Node(rows, tuple(found.count(each) for each in range(self.class_count)))

    def side(self, node: Node, question: Question, answer: str) -> Node:
        return self.node([r for r in node.rows if question.answer(self.values[r]) == answer])

    def questions(self, node: Node) -> Iterator[Question]:
        """For each column in turn, a cut halfway across each gap between the node's values."""
        for column in range(len(self.values[0])):
            pairs = sorted((denoised(self.values[r][column]), self.classes[r]) for r in node.rows)
            no, yes = [0] * self.class_count, list(node.tally)
            for (value, its_class), (following, _) in pairwise(pairs):
                no[its_class] += 1
                yes[its_class] -= 1
                if value < following:
                    cut = float((Decimal(repr(value)) + Decimal(repr(following))) / 2)
                    yield Question(column, cut, tuple(no), tuple(yes))


def grow(examples: Examples, depth: int, cost: Cost) -> Generator[Step, None, None]:
    """Split each leaf that still makes mistakes, level by level, down to that depth."""

    # Start: one leaf holds every row. It guesses the commonest class.
    tree = {"": examples.node(range(len(examples.values)))}
    yield Step(tree, None)

    waiting = [""]
    while waiting:
        path = waiting.pop(0)
        leaf = tree[path]
        if len(path) == depth or wrong(leaf.tally) == 0:
            continue
        questions = list(examples.questions(leaf))
        if not questions:  # Its rows differ only in their class.
            continue

        # Split: try every question on this leaf's rows, and keep the best.
        # If some tie, take the one whose two sides are nearest in size.
        best = ranked(questions, cost)[0]
        tree = tree | {path: leaf._replace(question=best)}
        for answer in (NO, YES):
            tree[path + answer] = examples.side(leaf, best, answer)
            waiting.append(path + answer)
        yield Step(tree, path)


def ranked(questions: Sequence[Question], cost: Cost) -> list[Question]:
    return sorted(questions, key=lambda each: (cost(each), unevenness(each)))


def guess(tally: Tally) -> int:
    """The commonest class. A tie goes to the earlier one."""
    return tally.index(max(tally))


def wrong(tally: Tally) -> int:
    return sum(tally) - max(tally)


def mistakes(question: Question) -> int:
    return wrong(question.no) + wrong(question.yes)


def impurity(question: Question) -> Fraction:
    """Gini's: each side's chance of two rows differing, weighted by its share of the rows."""
    no, yes = sum(question.no), sum(question.yes)
    alike = sum(n * n for n in question.no) * yes + sum(n * n for n in question.yes) * no
    pairs = no * yes * (no + yes)
    return Fraction(pairs - alike, pairs)


def unevenness(question: Question) -> int:
    return abs(sum(question.no) - sum(question.yes))


def leaf_of(tree: Tree, values: Sequence[float]) -> str:
    path = ""
    while question := tree[path].question:
        path += question.answer(values)
    return path
