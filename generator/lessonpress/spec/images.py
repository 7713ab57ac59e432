"""An author's image, redrawn for publishing.

Only its pixels go out. So a photo loses its location and is turned the right way up, and an SVG
loses any script or outside link.
"""

import io
import subprocess
import sys
import warnings

from PIL import Image, ImageOps

from lessonpress.problems import Place, refuse

MOST_PIXELS, MOST_SECONDS = 80_000_000, 20


def redraw(content: bytes, name: str, place: Place, longest: int) -> tuple[bytes, str, int, int]:
    """The new file, its extension, its width and its height."""
    try:
        pixels = _draw_svg(content) if name.lower().endswith(".svg") else content
        with warnings.catch_warnings(action="ignore"):
            return _redrawn(pixels, longest)
    except Image.DecompressionBombError:
        fact = f"'{name}' is over the limit of {MOST_PIXELS:,} pixels"
        raise refuse(place, fact, "Save a smaller copy.") from None
    except subprocess.TimeoutExpired:
        fact = f"'{name}' takes over the limit of {MOST_SECONDS} seconds to draw"
        raise refuse(place, fact, "Simplify it, or save it as PNG.") from None
    except (OSError, ValueError, RuntimeError, SyntaxError, subprocess.CalledProcessError):
        hint = "Save it as PNG, JPEG, GIF, WebP or a self-contained SVG."
        raise refuse(place, f"'{name}' cannot be read as an image", hint) from None


def _redrawn(pixels: bytes, longest: int) -> tuple[bytes, str, int, int]:
    with Image.open(io.BytesIO(pixels), formats=("PNG", "JPEG", "GIF", "WEBP")) as opened:
        if opened.width * opened.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        photo = opened.format in ("JPEG", "MPO")
        image = ImageOps.exif_transpose(opened).convert("RGB" if photo else "RGBA")
    image.thumbnail((longest, longest))
    image.info.clear()
    kind, redrawn = "jpeg" if photo else "png", io.BytesIO()
    image.save(redrawn, kind, quality=88)
    return redrawn.getvalue(), kind, *image.size


def _draw_svg(content: bytes) -> bytes:
    """A few lines of SVG can take hours to draw, and only another process can be stopped.

    With -P it imports nothing from the current folder, which may be a colleague's course.
    """
    command = [sys.executable, "-P", "-m", "lessonpress.spec.svg"]
    done = subprocess.run(
        command, input=content, capture_output=True, timeout=MOST_SECONDS, check=True
    )
    return done.stdout
