"""What a lesson's expressions can ask about a run."""

from collections.abc import Callable
from typing import Any

from lessonpress.algorithms.network.moment import Moment
from lessonpress.algorithms.network.steps import Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.values import index_of
from lessonpress.kernel.words import listed


def step_names(run: Run[Step]) -> dict[str, list[int]]:
    return {f"epoch {step['epoch']}": [index] for index, step in enumerate(run.steps)}


def facts(run: Run[Step]) -> dict[str, Any]:
    end, kept = Moment(run, len(run.steps) - 1), [step["epoch"] for step in run.steps]

    def after(number: int) -> dict[str, Any]:
        if number not in kept:
            raise ValueError(f"epoch {number} was not kept: use {listed(kept, 'or')}")
        return _state(Moment(run, kept.index(number)))

    return _state(end) | {
        "epochs": end.epoch,
        "rate": run.settings["rate"],
        "diverged": end.diverged,
        "hidden": len(end.names),
        "parameters": sum(map(len, end.weights)),
        "epoch": after,
    }


def _state(now: Moment) -> dict[str, Any]:
    def point(row: int) -> dict[str, Any]:
        values = now.hidden(now.run.data.rows[row])
        return {
            "output": now.outputs[row],
            "error": now.outputs[row] - now.run.settings["targets"][row],
            "answer": now.answers[row],
            "unit": _numbered("hidden unit", len(values), values.__getitem__),
        }

    def weight(at: int) -> dict[str, float]:
        return {"value": now.weights[-1][at], "gradient": now.gradients[-1][at]}

    return now.score.facts | {
        "undecided": now.choices.count(None),
        "loss": now.loss,
        "outputs": now.outputs,
        "weights": now.weights,
        "gradients": now.gradients,
        "point": _numbered("point", len(now.outputs), point),
        "into_output": _numbered("weight into the output", len(now.weights[-1]) - 1, weight),
    }


def _numbered(noun: str, count: int, at: Callable[[int], Any]) -> Callable[[int], Any]:
    return lambda number: at(index_of(noun, number, count))
