"""The network as a diagram."""

from dataclasses import replace

from lessonpress.algorithms.network import tables
from lessonpress.algorithms.network.moment import Moment
from lessonpress.algorithms.network.steps import Step
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.axes import LETTER, LINE, XY
from lessonpress.kernel.scene import NO_GROUP, Box, Lines, Note, diagram
from lessonpress.kernel.training import shown
from lessonpress.kernel.views import Picture
from lessonpress.kernel.words import tell

_GAP, _TALL, _PADDING = 50.0, 28.0, 10.0
"""With short names, the diagram is then narrow enough for large print."""
_MOST_LABELLED = 2
"""With more hidden units than this, the weights are left to the table."""


def wiring(run: Run[Step], index: int) -> Picture:
    now = Moment(run, index)
    units = [
        f"{name}\n{tell('bias {value}', value=shown(unit[-1], 2))}"
        for name, unit in zip([*now.names, tell("Output")], now.weights, strict=True)
    ]
    layers = [each for each in (run.data.labels, units[:-1], units[-1:]) if each]
    height = max(130.0, (_TALL + 6) * len(now.names))
    columns, left = list[list[Box]](), 1.0
    for labels in layers:
        width = _PADDING + LETTER * max(len(line) for each in labels for line in each.split("\n"))
        middles = [height * (1 - (n + 0.5) / len(labels)) for n in range(len(labels))]
        columns.append(
            [
                Box((left, up - _TALL / 2), (left + width, up + _TALL / 2), NO_GROUP, label)
                for up, label in zip(middles, labels, strict=True)
            ]
        )
        left += width + _GAP
    fed = [(box, columns[at]) for at, column in enumerate(columns[1:]) for box in column]
    links = [
        (((source.opposite[0], _middle(source)), (box.corner[0], _middle(box))), weight)
        for (box, sources), unit in zip(fed, now.weights, strict=True)
        for source, weight in zip(sources, unit, strict=False)
    ]
    notes = [
        Note(_beside(*ends, height), f"× {shown(weight, 2)}", bold=True) for ends, weight in links
    ]
    caption = tell("The network {when}", when=now.when)
    description = tell(
        "A network with two inputs, {count} hidden units and one output. Each line has a weight.",
        count=len(now.names),
    )
    scene = replace(
        diagram(left - _GAP + 1, height, description),
        boxes=[box for column in columns for box in column],
        lines=[Lines("series", [ends for ends, _ in links], [0] * len(links))],
        notes=notes if len(now.names) <= _MOST_LABELLED else None,
    )
    return Picture(caption, scene, tables.weights(run, index))


def _middle(box: Box) -> float:
    return (box.corner[1] + box.opposite[1]) / 2


def _beside(start: XY, end: XY, height: float) -> XY:
    """On the side away from the middle, and before the line crosses another."""
    (left, first), (right, last) = start, end
    share = 0.5 if first == last else 0.33
    clear = LINE * (0.7 if first == last else 1.2) * (1 if first > height / 2 else -1)
    return left + share * (right - left), first + share * (last - first) + clear
