"""A learner's attempt at a map challenge. The build proves each one with this same function."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.axes import Axis
from lessonpress.kernel.expressions import evaluate
from lessonpress.kernel.labels import with_labels_placed
from lessonpress.kernel.playback import Recipe, answered, as_json
from lessonpress.kernel.scene import Scene
from lessonpress.kernel.syntax import ExpressionError

YOURS = "yours"
"""What a goal calls the run that starts from the learner's placing."""


@dataclass(frozen=True)
class Outcome:
    scene: Scene
    sentence: str
    met: Sequence[bool]
    """Whether each goal holds."""


def step_of(run: Run[Any], name: str) -> int:
    """A learner's run may end before it reaches the step that the lesson names."""
    return run.step_names.get(name, run.step_names["end"])[-1]


def outcome(run: Run[Any], step: str, goals: Sequence[str], others: Mapping[str, Any]) -> Outcome:
    """`others` has the facts of any other runs that the goals name."""
    frame = run.algorithm.frame(run, step_of(run, step))
    assert frame.scene
    return Outcome(frame.scene, frame.sentence, _met(run, goals, others))


def attempt(request: str) -> str:
    """The browser's call. With no `step` it takes only the first, to keep up with a drag."""
    asked = json.loads(request)

    def reply() -> str:
        run = _recipe(asked).run(None if asked["step"] else 2)
        result = outcome(run, asked["step"], asked["goals"], _others(asked))
        scene = result.scene.on_axes(*(Axis(**each) for each in asked["axes"]))
        return as_json(Outcome(with_labels_placed(scene), result.sentence, result.met))

    return answered(reply)


def goals_met(request: str) -> str:
    """The class view's call, which has no use for a picture."""
    asked = json.loads(request)
    return answered(
        lambda: as_json({"met": _met(_recipe(asked).run(), asked["goals"], _others(asked))})
    )


def _recipe(asked: dict[str, Any]) -> Recipe:
    return Recipe.read(asked["recipe"]).changed(asked["changes"])


def _others(asked: dict[str, Any]) -> dict[str, Any]:
    return {name: _facts(json.dumps(each)) for name, each in asked["others"].items()}


@cache
def _facts(recipe: str) -> dict[str, Any]:
    """The class view asks about the same runs for every student."""
    run = Recipe.read(json.loads(recipe)).run()
    return run.algorithm.facts(run)


def _met(run: Run[Any], goals: Sequence[str], others: Mapping[str, Any]) -> list[bool]:
    facts = {**others, YOURS: run.algorithm.facts(run)} if goals else {}
    return [_holds(goal, facts) for goal in goals]


def _holds(goal: str, facts: Mapping[str, Any]) -> bool:
    """A goal that cannot be worked out for this run, as by dividing by zero, is not met."""
    try:
        return evaluate(goal, facts).value is True
    except ExpressionError:
        return False
