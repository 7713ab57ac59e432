"""Paths, markers and text on matplotlib's SVG renderer, in points from the lower left corner.

A scene has already chosen its axes, ticks and layout. A Figure would work them out again, and take
five times as long.
"""

import io
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.colors import to_rgb
from matplotlib.path import Path
from matplotlib.transforms import IdentityTransform

from lessonpress.figures.tidy import tidy
from lessonpress.kernel.axes import XY

_AS_GIVEN = IdentityTransform()
_DOT = Path([(0, 0), (0.02, 0)], [Path.MOVETO, Path.LINETO])
_NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))


class Canvas:
    def __init__(self, width: float, height: float) -> None:
        self._height, self._file = round(height, 2), io.StringIO()
        self._renderer = RendererSVG(width, self._height, self._file, metadata=_NO_METADATA)

    def segments(
        self,
        ends: Iterable[tuple[XY, XY]],
        colour: str,
        width: float,
        dashes: Sequence[float] | None = None,
        shade: float = 1,
    ) -> None:
        """One that starts where the last ended joins it, so that dashes run on."""
        vertices, codes = list[XY](), []
        for start, end in ends:
            if not vertices or start != vertices[-1]:
                vertices.append(start)
                codes.append(Path.MOVETO)
            vertices.append(end)
            codes.append(Path.LINETO)
        pen = self._pen(_paler(colour, shade), width)
        pen.set_dashes(0, dashes)
        self._draw(Path(vertices, codes), pen)

    def area(
        self, loops: Iterable[Sequence[XY]], colour: str, shade: float, edge: str, width: float
    ) -> None:
        """The fill is mixed with white, and not see-through, so that nothing shows under it."""
        path = Path.make_compound_path(*map(_closed, loops))
        self._draw(path, self._pen(edge, width), _paler(colour, shade))

    def markers(
        self, places: Sequence[XY], corners: Sequence[XY], radius: float, colour: str, width: float
    ) -> None:
        """With no corners it is a circle, and with no width of line it is filled."""
        if corners or width:
            shape = _closed(corners) if corners else Path.unit_circle()
            pen, fill = self._pen(colour, width), None if width else to_rgb(colour)
            outline = np.asarray(shape.vertices) * radius
        else:  # A round pen that barely moves leaves a dot, in a tenth of a circle's bytes.
            shape, pen, fill = _DOT, self._pen(colour, 2 * radius), None
            pen.set_capstyle("round")
            outline = np.asarray(shape.vertices)
        vertices = (np.array(places)[:, None] + outline).reshape(-1, 2)
        self._draw(Path(vertices, np.tile(np.asarray(shape.codes), len(places))), pen, fill)

    def text(self, at: XY, text: str, anchor: str, *, upright: bool = False, **style: str) -> None:
        """It is set later, in the page's fonts, so it needs no measuring here."""
        if text := " ".join(text.split()):
            x, y = f"{at[0]:.6g}", f"{self._height - at[1]:.6g}"
            attributes = {name.replace("_", "-"): value for name, value in style.items()}
            attributes |= {"text-anchor": anchor} if anchor != "middle" else {}
            attributes |= {"transform": f"rotate(-90 {x} {y})"} if upright else {}
            self._renderer.writer.element("text", text, {"x": x, "y": y, **attributes})

    def svg(self) -> str:
        self._renderer.finalize()
        return tidy(self._file.getvalue())

    def _pen(self, colour: Any, width: float) -> GraphicsContextBase:
        pen = self._renderer.new_gc()
        pen.set_foreground(colour)
        pen.set_linewidth(width)
        return pen

    def _draw(self, path: Path, pen: GraphicsContextBase, fill: Any = None) -> None:
        if len(path):
            path.vertices, path.should_simplify = np.asarray(path.vertices).round(2), False
            self._renderer.draw_path(pen, path, _AS_GIVEN, fill)


def _closed(corners: Sequence[XY]) -> Path:
    return Path([*corners, corners[0]], closed=True)


def _paler(colour: str, shade: float) -> list[float]:
    return [1 - shade * (1 - each) for each in to_rgb(colour)]
