"""What a lesson's expressions can ask about a run."""

from typing import Any

from lessonpress.algorithms.tree.moment import Moment
from lessonpress.algorithms.tree.steps import Step, leaf_of, mistakes, wrong
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.values import Later, index_of


def step_names(run: Run[Step]) -> dict[str, list[int]]:
    names: dict[str, list[int]] = {}
    for index, step in enumerate(run.steps[1:], 1):
        names.setdefault(f"depth {len(step.split or '') + 1}", []).append(index)
        names[f"split {index}"] = [index]
    return names


def facts(run: Run[Step]) -> dict[str, Any]:
    end = Moment(run, len(run.steps) - 1)

    def at_depth(depth: int) -> dict[str, Any]:
        if not 0 <= depth <= run.settings["depth"]:
            raise ValueError(f"this run has depths from 0 to {run.settings['depth']}, not {depth}")
        return _state(end.at_depth(depth))

    def split(number: int) -> dict[str, Any]:
        return _split(Moment(run, 1 + index_of("split", number, end.index)))

    questions = [end.asked(node.question) for node in end.tree.values() if node.question]
    return _state(end) | {"questions": questions, "at_depth": at_depth, "split": split}


def _state(now: Moment) -> dict[str, Any]:
    state = {
        "depth": now.depth,
        "splits": now.index,
        "leaves": len(now.leaves),
        "lone_leaves": sum(len(now.tree[path].rows) == 1 for path in now.leaves),
        "training": now.training.facts,
    }
    if not now.run.settings["test"]:
        return state
    return state | {
        "test": Later(lambda: now.test.facts),
        "guesses": Later(lambda: now.traced(now.new_rows)),
        "new": lambda number: _new_row(now, number),
    }


def _split(now: Moment) -> dict[str, Any]:
    node, question = now.tree[now.split], now.chosen
    sides = {"no": question.no, "yes": question.yes}
    return {
        "question": now.asked(question),
        "column": now.title(question.column),
        "cut": question.cut,
        "where": now.where(now.split),
        "rows": len(node.rows),
        "before": wrong(node.tally),
        "wrong": mistakes(question),
        "ties": Later(lambda: len(now.tied)),
    } | {
        name: {"guess": now.guessed(tally), "rows": sum(tally), "wrong": wrong(tally)}
        for name, tally in sides.items()
    }


def _new_row(now: Moment, number: int) -> dict[str, Any]:
    rows = now.new_rows
    row = rows.of_rows([index_of("new row", number, len(rows.rows))])
    truth, guess = row.text[now.run.settings["label"]][0], now.traced(row)[0]
    asked = len(leaf_of(now.tree, row.rows[0]))
    values = dict(zip(row.columns, row.rows[0], strict=True))
    return values | {"guess": guess, "truth": truth, "right": guess == truth, "asked": asked}
