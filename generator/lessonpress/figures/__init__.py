"""A Scene in, an SVG out."""

from lessonpress.cache import Cache
from lessonpress.kernel.scene import Scene


def scene_svg(scene: Scene, cache: Cache) -> str:
    def drawn() -> str:
        from lessonpress.figures.drawing import draw  # matplotlib takes 0.4 s to import.

        return draw(scene)

    return cache.get(scene, drawn)
