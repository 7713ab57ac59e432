"""A map challenge: a live scene on screen, and a figure to draw on for paper."""

from dataclasses import replace
from typing import Any

from lessonpress.compute import challenges, views
from lessonpress.compute.challenges import Board
from lessonpress.document.blocks import (
    AnswerSpace,
    Block,
    Callout,
    Figure,
    Interactive,
    Paragraph,
    Table,
    line,
    note,
    plain_text,
)
from lessonpress.kernel.values import printed
from lessonpress.kernel.views import Picture
from lessonpress.kernel.words import listed
from lessonpress.packs.activities.carry import check_carry
from lessonpress.packs.activities.identity import identity
from lessonpress.packs.edition import Edition
from lessonpress.packs.exhibits import exhibits
from lessonpress.packs.shown import figure_block
from lessonpress.problems import refuse
from lessonpress.spec.numbering import Numbered
from lessonpress.spec.tasks import Challenge
from lessonpress.theme import say


def activity(numbered: Numbered, item: Challenge, asked: str, edition: Edition) -> list[Block]:
    board, results = _board(item, edition), edition.results
    goals = [edition.prose.line(goal.says) for goal in item.goals]
    others = challenges.other_runs(item, results)
    data: dict[str, Any] = {
        **board.data,
        "words": results.view(item.run, views.words),
        "carry": item.carry,
        "goals": [goal.check for goal in item.goals],
        "others": {name: results.view(run.name, challenges.recipe) for name, run in others.items()},
    }
    if item.kind == "pick":
        data["wanted"] = _wanted(item, edition)
    if item.kind == "predict":
        data["tolerance"] = _tolerance(item, board)
    basis = results.view(item.run, views.fingerprint), data["goals"], item.points, item.centre
    notes = [note(f"goal {index}", [Paragraph(each)]) for index, each in enumerate(goals)]
    live = item.kind == "place" or item.carry
    return [
        *exhibits(item.content, edition),
        Interactive(
            "challenge",
            [*_goal_list(item, edition), *_on_paper(item, board)],
            data=data | identity(numbered, item.kind, asked, basis),
            python=[results.planned(item.run).algorithm] if live else [],
            notes=[*notes, note("explanation", exhibits(item.explanation, edition))],
        ),
    ]


def key(item: Challenge, edition: Edition) -> list[Block]:
    text, picture = _answer(item, edition)
    caption = line(say("challenge.key_rings") if item.kind in ("pick", "predict") else "")
    said = [Paragraph(line(text)), *exhibits(item.explanation, edition)]
    answer = Callout("answer", said, say("question.answer"))
    return [
        *_goal_list(item, edition),
        answer,
        *([replace(figure_block(picture, caption), print_table=False)] if picture else []),
    ]


def _answer(item: Challenge, edition: Edition) -> tuple[str, Picture | None]:
    """In words, and on the map. Raises if it cannot be won, or starts won."""
    board = _board(item, edition)
    scene = board.start.scene
    if item.kind == "pick":
        data, wanted = edition.results.planned(item.run).loaded.data, _wanted(item, edition)
        rows = challenges.check_picks(item, wanted, len(data.rows))
        sets = [listed(map(data.name, each), "or") for each in wanted]
        has_choice = any(len(each) > 1 for each in wanted)
        text = say("challenge.key_each", sets="; ".join(sets)) if has_choice else listed(sets)
        return text, replace(board.start, scene=scene.ringed([scene.dots[0].at[n] for n in rows]))
    if item.kind == "predict":
        tolerance, to = _tolerance(item, board), board.data["ending"]
        challenges.check_ring(board, tolerance, item)
        text = say("challenge.key_ring", name=item.centre, to=to, within=printed(tolerance))
        return text, replace(board.start, scene=scene.ringed([board.data["end"]]))
    if item.goals and item.solution:
        picture, names = challenges.solved(item, edition.results), board.data["control"]["rows"]
        placed = (f"{a} at ({', '.join(at)})" for a, at in zip(names, item.solution, strict=True))
        return say("challenge.key_goals", places=listed(placed)), picture
    return say(f"challenge.key_{item.kind}"), board.start if item.kind == "name" else None


def _board(item: Challenge, edition: Edition) -> Board:
    results = edition.results
    if item.carry:
        check_carry(item.carry, item.run, edition)
    if item.kind == "pick":
        return results.view(item.run, challenges.pick_board, item.at, item.run)
    if item.kind == "predict":
        return results.view(item.run, challenges.predict_board, item.at, item.centre)
    if item.kind == "name":
        return results.view(item.run, challenges.name_board, item.run)
    return results.view(item.run, challenges.place_board, item.then, item.run)


def _wanted(item: Challenge, edition: Edition) -> list[list[int]]:
    """A student wins by picking one row from each of these, and no other."""
    if not item.points:
        return edition.results.view(item.run, challenges.groups, item.run)
    count = len(edition.results.planned(item.run).loaded.data.rows)
    numbers = list(dict.fromkeys(map(plain_text, edition.prose.items(item.points))))
    if not all(each.isdecimal() and 1 <= int(each) <= count for each in numbers):
        fact = f"these are not all numbers of points: {', '.join(numbers)}"
        raise refuse(item.place("points"), fact, f"Use 1 to {count}.")
    return [[int(each) - 1] for each in numbers]


def _tolerance(item: Challenge, board: Board) -> float:
    """One square of the grid, unless the author says."""
    return board.start.scene.x.step if item.tolerance is None else item.tolerance


def _goal_list(item: Challenge, edition: Edition) -> list[Block]:
    return [Paragraph([*line("☆ "), *edition.prose.line(goal.says)]) for goal in item.goals]


def _on_paper(item: Challenge, board: Board) -> list[Block]:
    """The map, with a table beside it for the answer."""
    scene = board.start.scene
    if item.kind == "pick":
        titles, names = [say("challenge.picks")], [""]
    elif item.kind == "name":
        titles, names = [say("challenge.group"), say("challenge.name")], board.data["groups"]
    elif item.kind == "predict":
        titles, names = [say("challenge.letter"), scene.x.label, scene.y.label], [str(item.centre)]
    else:
        control = board.data["control"]
        titles, names = [say("challenge.letter"), *control["columns"]], control["rows"]
    header = [line(each) for each in titles if each]
    table = Table(header, [[line(name), *([] for _ in header[1:])] for name in names])
    return [Figure(scene, table=table), *([AnswerSpace(lines=item.lines)] if item.lines else [])]
