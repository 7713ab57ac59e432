"""What a lesson's expressions can ask about a run."""

from collections.abc import Callable, Sequence
from typing import Any

from lessonpress.algorithms.kmeans.moment import Moment
from lessonpress.algorithms.kmeans.steps import Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.values import Later, index_of


def step_names(run: Run[Step]) -> dict[str, list[int]]:
    names: dict[str, list[int]] = {}
    for index, step in enumerate(run.steps[1:], 1):
        names.setdefault(f"round {step.round}", []).append(index)
        names[f"{step.move} {step.round}"] = [index]
    return names


def facts(run: Run[Step]) -> dict[str, Any]:
    end = Moment(run, len(run.steps) - 1)

    def after_round(number: int) -> dict[str, Any]:
        if number < 1 or (number > end.step.round and not end.settled):
            raise ValueError(f"there is no round {number}: this run has 1 to {end.step.round}")
        # A settled run would stay as it is through any later round.
        now = Moment(run, min(2 * number, end.index))
        return _state(now) | {
            "moves": Later(lambda: dict(zip(now.letters, now.moves, strict=True)))
        }

    return _state(end) | {
        "rounds": end.step.round,
        "settled": end.settled,
        "ties": Later(lambda: sum(len(Moment(run, i).tied) for i in range(1, len(run.steps), 2))),
        "k": len(end.letters),
        "weights": dict(zip(run.data.columns, run.settings["weights"], strict=True)),
        "start": Later(lambda: _centres(Moment(run, 0))),
        "round": after_round,
    }


def _state(moment: Moment) -> dict[str, Any]:
    def each_group(told: Callable[[Sequence[int]], Any]) -> Later:
        return Later(lambda: dict(zip(moment.letters, map(told, moment.members), strict=True)))

    return {
        "centres": Later(lambda: _centres(moment)),
        "groups": [moment.letters[group] for group in moment.step.groups],
        "inertia": Later(lambda: moment.inertia),
        "sizes": each_group(len),
        "members": each_group(lambda rows: [row + 1 for row in rows]),
        "point": lambda number: _point(moment, number),
    }


def _centres(moment: Moment) -> dict[str, tuple[float, ...]]:
    return dict(
        zip(moment.letters, map(moment.data.position, moment.step.centres.tolist()), strict=True)
    )


def _point(moment: Moment, number: int) -> dict[str, Any]:
    row = index_of("point", number, len(moment.data.rows))
    distances = moment.assignment.distances[row].tolist()
    return dict(zip(moment.data.columns, moment.data.rows[row], strict=True)) | {
        "name": moment.data.name(row),
        "position": moment.data.position(moment.data.rows[row]),
        "group": moment.letters[moment.step.groups[row]],
        "squared_distances": dict(zip(moment.letters, distances, strict=True)),
    }
