"""Ways in which students get distances wrong, as rules that can be run."""

from functools import partial

from lessonpress.algorithms.distances.settings import steps
from lessonpress.algorithms.distances.steps import Step
from lessonpress.kernel.algorithm import Mistake
from lessonpress.kernel.distances import RULES, gaps, grid, straight

MISTAKES: tuple[Mistake[Step], ...] = (
    Mistake(
        name="counting_corners",
        did="Counted the corners, the first one too, and not the moves between them",
        feedback="It looks as if you counted the corner that you began on. Say “one” only after "
        "your first move.",
        steps=partial(steps, rules=RULES | {"grid": lambda a, b: grid(a, b) + 1}),
    ),
    Mistake(
        name="short_diagonals",
        did="Counted a slanting move across a square as 1",
        feedback="It looks as if you counted the squares that the line crosses. A slanting line "
        "across a square is longer than its side.",
        steps=partial(steps, rules=RULES | {"straight": lambda a, b: float(max(gaps(a, b)))}),
    ),
    Mistake(
        name="other_rule",
        did="Used the other rule",
        feedback="It looks as if you used the other rule. A {grid} keeps to the lines of the grid. "
        "A {straight} cuts across them.",
        steps=partial(steps, rules={"grid": straight, "straight": grid}),
    ),
)
