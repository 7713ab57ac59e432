"""A Scene in, an SVG out."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from lessonpress.cache import Cache
from lessonpress.kernel.scene import Scene


def scene_svg(scene: Scene, cache: Cache) -> str:
    return cache.get(scene, lambda: _draw(scene))


@contextmanager
def drawing_ahead(cache: Cache) -> Iterator[Callable[[Scene], None]]:
    """Scenes that are handed over are drawn in another process, and are in the cache afterwards."""
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing import get_context

    drawn: dict[str, tuple[Scene, Future[str]]] = {}
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:

        def draw(scene: Scene) -> None:
            if (key := repr(scene)) not in drawn:
                drawn[key] = scene, pool.submit(_draw, scene)

        yield draw
        for scene, svg in drawn.values():
            cache.get(scene, svg.result)


def size_of(svg: str) -> tuple[float, float]:
    """Its width and height as it is printed, in points."""
    width, height = map(float, re.findall(r'(?:width|height)="([\d.]+)pt"', svg[:200]))
    return width, height


def _draw(scene: Scene) -> str:
    from lessonpress.figures.drawing import draw  # matplotlib takes 0.4 s to import.

    return draw(scene)
