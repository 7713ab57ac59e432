"""A Scene in, an SVG out."""

import re

from lessonpress.cache import Cache
from lessonpress.kernel.scene import Scene


def scene_svg(scene: Scene, cache: Cache) -> str:
    return cache.get(scene, lambda: _draw(scene))


def size_of(svg: str) -> tuple[float, float]:
    """Its width and height as it is printed, in points."""
    width, height = map(float, re.findall(r'(?:width|height)="([\d.]+)pt"', svg[:200]))
    return width, height


def _draw(scene: Scene) -> str:
    from lessonpress.figures.drawing import draw  # matplotlib takes 0.4 s to import.

    return draw(scene)
