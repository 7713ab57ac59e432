"""The table and pictures of a large run. None has a mark for each point."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from lessonpress.compute.datasets import title_of
from lessonpress.compute.large.outcome import Outcome
from lessonpress.compute.large.planning import Large
from lessonpress.kernel.axes import XY, Axis, axis_over
from lessonpress.kernel.numbers import as_given, number, point
from lessonpress.kernel.regions import level_regions
from lessonpress.kernel.scene import NO_GROUP, Dots, LegendEntry, Lines, Scene, flat
from lessonpress.kernel.views import Picture, Table
from lessonpress.kernel.words import Words, capital, listed, tell

_SHADES = (0.06, 0.13, 0.21, 0.3, 0.4)


def results(large: Large) -> Table:
    """A column for each run."""
    runs, words = list(large.outcomes.values()), _words(large)
    rows = [
        [tell("Weight of {column}", column=column), *(as_given(run.weights[at]) for run in runs)]
        for at, column in enumerate(map(title_of, large.data.columns))
        if any(run.weights[at] != 1 for run in runs)
    ]
    rows += [
        [tell("{Rounds} taken", words), *map(_rounds_taken, runs)],
        [tell("Switched in the last {round}", words), *(f"{r.end.switched:,}" for r in runs)],
        [words["Inertia"], *(_large(run.end.inertia) for run in runs)],
    ]
    for at, letter in enumerate(max(run.letters for run in runs)):
        sizes = (f"{run.end.sizes[at]:,}" if letter in run.letters else "–" for run in runs)
        rows.append([tell("{Points} in {letter}", words, letter=letter), *sizes])
    caption = tell("k-means on {count} {points}", words, count=f"{large.count:,}")
    return Table(caption, [tell("Run"), *map(_title, large.outcomes)], rows)


def caution(large: Large) -> str:
    if len({tuple(run.weights) for run in large.outcomes.values()}) == 1:
        return ""
    return tell(
        "Do not compare the {inertias} of runs whose weights differ: "
        "each is measured on its own ruler.",
        _words(large),
    )


def source(large: Large) -> str:
    return tell(
        "Computed by {what}, on {count} made-up {points} from seed {seed}.",
        _words(large),
        what=large.computed_by,
        count=f"{large.count:,}",
        seed=large.clouds.seed,
    )


def convergence(large: Large) -> Picture:
    """It counts points, which unlike inertias can be compared under any weights."""
    words, titles = _words(large), list(map(_title, large.outcomes))
    series = [[each.switched for each in run.rounds] for run in large.outcomes.values()]
    most, top = max(map(len, series)), math.ceil(math.log10(large.count))
    x = axis_over(words["Round"], (0, max(most, 2)), 280, across=True, whole=True)
    ticks = [(0, "0"), *((power + 1, f"{10**power:,}") for power in range(top + 1))]
    y = Axis(tell("{Points} that switch", words), 0, top + 1, 1, 130, ticks, named=True)
    lines, dots, told = [], [], []
    for group, (title, counts) in enumerate(zip(titles, series, strict=True)):
        at = [(n, round(math.log10(10 * count or 1), 3)) for n, count in enumerate(counts, 1)]
        lines.append(Lines("series", list(pairwise(at)), [group] * (len(at) - 1)))
        dots.append(Dots("point", at, [group] * len(at)))
        values = {"run": title, "count": f"{counts[-1]:,}", "number": len(counts)}
        told.append(tell("{run} falls to {count} by {round} {number}.", words, **values))
    caption = tell(
        "How many {points} switch {group} in each {round}. "
        "From 1, each line of the grid is ten times the one below.",
        words,
    )
    legend = [LegendEntry("point", group, title) for group, title in enumerate(titles)]
    rows = [[str(n + 1), *(f"{s[n]:,}" if s[n:] else "–" for s in series)] for n in range(most)]
    scene = Scene(x, y, " ".join([caption, *told]), dots, lines, legend)
    return Picture(caption, scene, Table(caption, [words["Round"], *titles], rows))


def density(large: Large, name: str) -> Picture:
    run, words, grid = large.outcomes[name], _words(large), large.density
    x, y, most = grid.x, grid.y, max(map(max, grid.counts))
    levels = [max(most, 1) / 2**halvings for halvings in range(len(_SHADES), 0, -1)]
    cells = [[bisect_right(levels, count) - 1 for count in row] for row in grid.counts]
    shown = [
        (at, group)
        for group, at in enumerate(map(flat, run.end.centres))
        if x.low <= at[0] <= x.high and y.low <= at[1] <= y.high
    ]
    groups = [group for _, group in shown]
    centres = Dots("centre", [at for at, _ in shown], groups, [run.letters[g] for g in groups])
    borders = list(_borders(run, x, y)) if len(run.weights) <= 2 else []
    caption = tell(
        "{run}: where the {centres} end. Each darker shade has twice as many {points}.",
        words,
        run=_title(name),
    )
    rows = [
        [letter, point(centre), f"{size:,}"]
        for letter, centre, size in zip(run.letters, run.end.centres, run.end.sizes, strict=True)
    ]
    places = (tell("{letter} at {place}", letter=row[0], place=row[1]) for row in rows)
    scene = Scene(
        x,
        y,
        f"{caption} {listed(places)}.",
        [centres],
        [Lines("bold", borders, [NO_GROUP] * len(borders))],
        regions=level_regions(cells, x, y, _SHADES, NO_GROUP),
    )
    header = [words["Group"], words["Centre"], words["Points"]]
    return Picture(caption, scene, Table(caption, header, rows))


def _borders(run: Outcome, x: Axis, y: Axis) -> Iterator[tuple[XY, XY]]:
    """Between the last groups: where two centres are equally near, and no other is nearer."""
    across, up = flat(run.weights)
    scores = [
        (-2 * across * a, -2 * up * b, across * a * a + up * b * b)
        for a, b in map(flat, run.path[-1])
    ]
    frame = [(1, 0, -x.low), (-1, 0, x.high), (0, 1, -y.low), (0, -1, y.high)]
    for own, other in combinations(scores, 2):
        behind = [[a - b for a, b in zip(each, own, strict=True)] for each in scores]
        line = behind[scores.index(other)]
        yield from _part_within(line, [*frame, *(each for each in behind if each != line)])


def _part_within(
    line: Sequence[float], sides: Sequence[Sequence[float]]
) -> Iterator[tuple[XY, XY]]:
    """Each is (a, b, c). ax + by + c is 0 along the line, and not negative within a side."""
    a, b, c = line
    if a or b:
        x, y = -a * c / (a * a + b * b), -b * c / (a * a + b * b)
        limits = [(p * x + q * y + r, q * a - p * b) for p, q, r in sides]
        first = max(-room / rate for room, rate in limits if rate > 0)
        last = min(-room / rate for room, rate in limits if rate < 0)
        if first < last and all(room >= 0 for room, rate in limits if not rate):
            yield flat((x - b * first, y + a * first)), flat((x - b * last, y + a * last))


def _rounds_taken(run: Outcome) -> str:
    return str(len(run.rounds)) + ("" if run.settled else " " + tell("(not settled)"))


def _large(value: float) -> str:
    return f"{value:,.0f}" if value >= 1000 else number(value)


def _title(name: str) -> str:
    return capital(title_of(name).replace("-", " "))


def _words(large: Large) -> Words:
    return next(iter(large.outcomes.values())).words
