"""A step as a scene, with a description and a table that say the same."""

from itertools import pairwise

from lessonpress.algorithms.kmeans.moment import Moment
from lessonpress.algorithms.kmeans.steps import Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.axes import axes_around
from lessonpress.kernel.numbers import as_given, number
from lessonpress.kernel.scatter import (
    FEW,
    corners,
    describe_points,
    extents,
    point_dots,
    points_table,
    sampling,
)
from lessonpress.kernel.scene import NO_GROUP, Dots, LegendEntry, Lines, Scene, flat
from lessonpress.kernel.views import Picture, Table
from lessonpress.kernel.words import counted, tell


def picture(run: Run[Step], index: int) -> Picture:
    now = Moment(run, index)
    caption = tell("{Points} and {centres} {when}", run.words, when=now.when)
    table = _listing(now, caption) if len(run.data.rows) <= FEW else summary(now, caption)
    return Picture(caption + sampling(run.data), scene(now), table)


def scene(now: Moment) -> Scene:
    points = point_dots(now.data, now.step.groups.tolist())
    at = [flat(centre) for centre in now.step.centres.tolist()]
    groups = list(range(len(at)))
    # A mean lies among its points, so these axes hold every step and give nothing away.
    x, y = axes_around(
        now.data.labels, [*corners(now.data), *map(flat, now.run.settings["centres"])]
    )
    centres = Dots("centre", at, groups, now.letters, control="centres", moved=now.index > 1)
    legend = [LegendEntry("point", NO_GROUP, now.words["Point"])]
    lines = []
    if now.started:
        legend = [LegendEntry("point", g, f"{now.words['Group']} {now.letters[g]}") for g in groups]
        lines.append(_trails(now))
    if now.started and len(points.at) <= FEW:
        spokes = [(place, at[group]) for place, group in zip(points.at, points.groups, strict=True)]
        lines.append(Lines("spoke", spokes, points.groups))
    legend.append(LegendEntry("centre", NO_GROUP, now.words["Centre"]))
    return Scene(x, y, _description(now), [points, centres], lines, legend)


def summary(now: Moment, caption: str) -> Table:
    """For many points: how many each group has, and between what values they lie."""
    if not now.started:
        places = zip(now.letters, now.step.centres, strict=True)
        rows = [[f"{now.words['Centre']} {letter}", *map(as_given, at)] for letter, at in places]
        everything = [counted(len(now.data.rows), "point", now.words), *extents(now.data.rows)]
        return Table(caption, [tell("What"), *now.data.labels], [everything, *rows])
    header = [now.words["Group"], now.words["Centre"], now.words["Points"], *now.data.labels]
    nowhere = [tell("none")] * len(now.data.labels)
    rows = [
        [letter, now.centre(group), str(len(members))]
        + (extents([now.data.rows[row] for row in members]) or nowhere)
        for group, (letter, members) in enumerate(zip(now.letters, now.members, strict=True))
    ]
    return Table(caption, header, rows)


def _listing(now: Moment, caption: str) -> Table:
    points = points_table(now.data, now.words)
    show = number if now.index > 1 else as_given
    rows = [
        *points.rows,
        *(
            [f"{now.words['Centre']} {letter}", *map(show, centre)]
            for letter, centre in zip(now.letters, now.step.centres, strict=True)
        ),
    ]
    if not now.started:
        return Table(caption, points.header, rows)
    groups = [*(now.letters[group] for group in now.step.groups), *now.letters]
    rows = [[*row, group] for row, group in zip(rows, groups, strict=True)]
    return Table(caption, [*points.header, now.words["Group"]], rows)


def _trails(now: Moment) -> Lines:
    path = [step.centres.tolist() for step in now.run.steps[: now.index + 1 : 2]]
    moves = [
        ((flat(old), flat(new)), group)
        for before, after in pairwise(path)
        for group, (old, new) in enumerate(zip(before, after, strict=True))
        if old != new
    ]
    return Lines("trail", [ends for ends, _ in moves], [group for _, group in moves])


def _description(now: Moment) -> str:
    parts = [describe_points(now.data, now.words)]
    for group, letter in enumerate(now.letters):
        values = {**now.words, "letter": letter, "place": now.centre(group)}
        if now.started:
            some = now.mention(now.members[group])
            parts.append(tell("{Centre} {letter} is at {place}, with {some}.", values, some=some))
        else:
            parts.append(tell("{Centre} {letter} is at {place}.", values))
    return " ".join(parts)
