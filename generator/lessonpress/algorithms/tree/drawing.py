"""The tree as a diagram, no wider than a phone.

It hangs from its root while there is room. A wider one becomes an outline with a line for each
node, so that its type never has to shrink.
"""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from textwrap import wrap
from typing import NamedTuple

from lessonpress.algorithms.tree.moment import Moment, answer_word
from lessonpress.algorithms.tree.steps import NO, YES, guess
from lessonpress.kernel.axes import LETTER, LINE, XY
from lessonpress.kernel.scene import NO_GROUP, Box, Dots, Lines, Note, Scene, diagram
from lessonpress.kernel.words import tell

_WIDEST, _MOST_LINES = 250, 31
_GAP, _DROP, _PAD, _INDENT, _MARK = 7, 18, 4, 14, 11
_ACROSS = 14
"""Letters on a line of a question that hangs in the tree."""


class _Part(NamedTuple):
    text: str
    group: int | None
    """The class that it guesses, if it is a leaf."""

    @property
    def width(self) -> float:
        longest = max(map(len, self.text.split("\n")))
        return LETTER * longest + (2 * _PAD if self.group is None else _MARK)

    @property
    def height(self) -> float:
        return LINE * (self.text.count("\n") + 1) + _PAD


def tree_scene(now: Moment) -> Scene:
    about = tell(
        "A decision tree. Leaves: {leaves}. Depth: {depth}.",
        leaves=len(now.leaves),
        depth=now.depth,
    )
    parts = {path: _part(now, path, "\n") for path in now.tree}
    across = _spread(parts, "")
    left = min(across[path] - part.width / 2 for path, part in parts.items())
    width = max(across[path] + part.width / 2 for path, part in parts.items()) - left
    if width > _WIDEST:
        return _outline(now, about)
    return _hanging(parts, {path: x - left for path, x in across.items()}, width, about)


def _part(now: Moment, path: str, joint: str) -> _Part:
    _, tally, question = now.tree[path]
    if question:
        return _Part(joint.join(wrap(now.asked(question), _ACROSS, break_long_words=False)), None)
    right = tell("{right} of {total}", right=max(tally), total=sum(tally))
    return _Part(f"{now.guessed(tally)}{joint}({right})", guess(tally))


def _spread(parts: Mapping[str, _Part], path: str) -> dict[str, float]:
    """Where each node lies from this one. Its two branches come as close as their levels allow."""
    if path + NO not in parts:
        return {path: 0}
    no, yes = _spread(parts, path + NO), _spread(parts, path + YES)
    apart = max(
        no[a] + (parts[a].width + parts[b].width) / 2 + _GAP - yes[b]
        for a in no
        for b in yes
        if len(a) == len(b)
    )
    moved = {each: x - apart / 2 for each, x in no.items()}
    return {path: 0} | moved | {each: x + apart / 2 for each, x in yes.items()}


def _hanging(
    parts: Mapping[str, _Part], across: Mapping[str, float], width: float, about: str
) -> Scene:
    tall = max(part.height for part in parts.values())
    height = (tall + _DROP) * max(map(len, parts)) + tall
    at = {path: (across[path], height - tall / 2 - (tall + _DROP) * len(path)) for path in parts}
    ends, notes = list[tuple[XY, XY]](), []
    for path in filter(None, parts):
        (x, y), (above_x, above_y) = at[path], at[path[:-1]]
        start, fork = above_y - parts[path[:-1]].height / 2, above_y - tall / 2 - 5
        corners = [(above_x, start), (above_x, fork), (x, fork), (x, y + parts[path].height / 2)]
        ends += pairwise(corners)
        side = 3 if path[-1] == YES else -3
        notes.append(
            Note((x + side, fork - 5), answer_word(path[-1]), "start" if side > 0 else "end")
        )
    return _drawn(diagram(width, height, about), parts, at, ends, notes)


def _outline(now: Moment, about: str) -> Scene:
    """Levels that would make it longer than a page are summed up."""
    depths = sorted(map(len, now.tree))
    too_deep = depths[_MOST_LINES] if len(depths) > _MOST_LINES else now.depth + 1
    parts = {path: _part(now, path, " ") for path in sorted(now.tree) if len(path) < too_deep}
    for path in (p for p in parts if now.tree[p].question and p + NO not in parts):
        count = sum(leaf.startswith(path) for leaf in now.leaves)
        parts[path] = _Part(tell("{count} more leaves", count=count), None)
    word = LETTER * max(len(answer_word(each)) for each in (NO, YES)) + _PAD
    pitch = LINE + _PAD + 2
    height = pitch * len(parts)
    at, ends, notes = dict[str, XY](), list[tuple[XY, XY]](), []
    for row, (path, part) in enumerate(parts.items()):
        left, y = (_INDENT * len(path) + word * bool(path)), height - pitch * (row + 0.5)
        at[path] = left + part.width / 2, y
        if path:
            stem, above = left - word - _INDENT / 2 - 2, at[path[:-1]][1] - pitch / 2 + 1
            ends += [((stem, above), (stem, y)), ((stem, y), (left - word - 2, y))]
            notes.append(Note((left - word, y), answer_word(path[-1]), "start"))
    width = max(at[path][0] + part.width / 2 for path, part in parts.items())
    return _drawn(diagram(width, height, about), parts, at, ends, notes)


def _drawn(
    scene: Scene,
    parts: Mapping[str, _Part],
    at: Mapping[str, XY],
    ends: list[tuple[XY, XY]],
    notes: list[Note],
) -> Scene:
    """A question is in a box. A leaf has the marker of its class."""
    boxes, marks, groups = [], [], []
    for path, part in parts.items():
        (x, y), half, up = at[path], part.width / 2, part.height / 2
        if part.group is None:
            boxes.append(Box((x - half, y - up), (x + half, y + up), NO_GROUP, part.text))
        else:
            marks.append((x - half + _PAD, y + up - (LINE + _PAD) / 2))
            groups.append(part.group)
            notes = [*notes, Note((x - half + _MARK, y), part.text, "start")]
    lines = [Lines("outline", ends, [NO_GROUP] * len(ends))]
    return replace(
        scene, boxes=boxes, dots=[Dots("point", marks, groups)], lines=lines, notes=notes
    )
