"""A list as a row of numbered boxes, for an algorithm that searches or sorts one."""

from collections.abc import Collection, Sequence

from lessonpress.kernel.axes import LETTER, Axis
from lessonpress.kernel.scene import NO_GROUP, Box, Scene
from lessonpress.kernel.settings import SettingError
from lessonpress.kernel.values import plain, printed
from lessonpress.kernel.words import listed, tell

_WIDTH, _HEIGHT, _MOST = 330, 26, 120


def row_of_boxes(
    values: Sequence[object], shaded: Collection[int] = (), ringed: Collection[int] = ()
) -> Scene:
    """Boxes are numbered from 1. A long list goes on in further rows."""
    if not 1 <= len(values) <= _MOST:
        raise SettingError(f"a row of boxes holds from 1 to {_MOST} values", "Use fewer.")
    labels = [printed(plain(each)) for each in values]
    side = max(22, LETTER * max(map(len, labels)) + 7)
    across = max(1, min(len(labels), int(_WIDTH // side)))
    rows = -(-len(labels) // across)
    corners = [(n % across, rows - n // across) for n in range(len(labels))]
    boxes = [
        Box((x, y - 1), (x + 1, y), 0 if n in shaded else NO_GROUP, label)
        for n, ((x, y), label) in enumerate(zip(corners, labels, strict=True), 1)
    ]
    numbers = [(n + 0.5, f"+{n + 1}" if rows > 1 else str(n + 1)) for n in range(across)]
    starts = [(rows - n - 0.5, str(n * across)) for n in range(rows) if rows > 1]
    x = Axis(tell("Position"), 0, across, across, side * across, numbers, named=True)
    y = Axis("", 0, rows, rows, _HEIGHT * rows, starts, named=True)
    told = [tell("{count} boxes: {values}.", count=len(labels), values=", ".join(labels))]
    shaded, ringed = (
        [n for n in range(1, len(labels) + 1) if n in each] for each in (shaded, ringed)
    )
    told += [tell("Shaded: {positions}.", positions=listed(shaded))] * bool(shaded)
    told += [tell("Ringed: {positions}.", positions=listed(ringed))] * bool(ringed)
    rings = [(corners[n - 1][0] + 0.5, corners[n - 1][1] - 0.5) for n in ringed]
    scene = Scene(x, y, " ".join(told), boxes=boxes)
    return scene.ringed(rings) if rings else scene
