"""Ways in which students get a decision tree wrong, as variations that can be run.

Each changes one kind of answer and leaves the tree alone. A student who is given a drawn tree is
then never told that they grew it wrongly.
"""

from lessonpress.algorithms.tree.steps import Question, Step, unevenness, wrong
from lessonpress.kernel.algorithm import Mistake


def _yes_side(question: Question) -> int:
    return wrong(question.yes)


MISTAKES: tuple[Mistake[Step], ...] = (
    Mistake(
        name="one_side",
        did="Counted the mistakes on the yes side only",
        feedback="It looks as if you counted only the yes side. Each side makes its own guess, so "
        "count the mistakes on both, and add them.",
        settings=lambda settings: dict.fromkeys(("total", "choose_by"), _yes_side),
    ),
    Mistake(
        name="halving",
        did="Chose the question that halves the {points}, whatever their classes",
        feedback="That question splits the {points} most evenly. The best one leaves the fewest "
        "mistakes, even if its sides differ in size.",
        settings=lambda settings: {"choose_by": unevenness},
    ),
    Mistake(
        name="swapped",
        did="Followed the no branch for yes, and the yes branch for no",
        feedback="It looks as if you swapped yes and no. If the value is over the number in the "
        "question, follow yes.",
        settings=lambda settings: {"swapped": True},
    ),
    Mistake(
        name="training_score",
        did="Scored the tree on its training {points}, not the new ones",
        feedback="That is the score on the {points} that the tree learnt from. Use the new ones.",
        settings=lambda settings: {"scores_training": True},
    ),
)
