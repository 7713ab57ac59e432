"""An author's image, redrawn for publishing.

Only its pixels go out. So a photo loses its location and is turned the right way up, and an SVG
loses any script or outside link.
"""

import io

from PIL import Image, ImageOps

from lessonpress.problems import Place, refuse
from lessonpress.resources import FONTS

_SVG_PAGE = b"""#set page(width: auto, height: auto, margin: 0pt)
#set text(font: "Source Sans 3")
#context {
  let size = measure(image("drawing.svg"))
  let scale = 900pt / calc.max(size.width, size.height)
  image("drawing.svg", width: size.width * scale, height: size.height * scale)
}"""


def redraw(content: bytes, name: str, place: Place, longest: int) -> tuple[bytes, str, int, int]:
    """The new file, its extension, its width and its height."""
    try:
        pixels = _draw_svg(content) if name.lower().endswith(".svg") else content
        with Image.open(io.BytesIO(pixels), formats=("PNG", "JPEG", "GIF", "WEBP")) as opened:
            photo = opened.format in ("JPEG", "MPO")
            image = ImageOps.exif_transpose(opened).convert("RGB" if photo else "RGBA")
    except (OSError, ValueError, RuntimeError, SyntaxError, Image.DecompressionBombError):
        hint = "Save it as PNG, JPEG, GIF, WebP or a self-contained SVG."
        raise refuse(place, f"'{name}' cannot be read as an image", hint) from None
    image.thumbnail((longest, longest))
    image.info.clear()
    kind, redrawn = "jpeg" if photo else "png", io.BytesIO()
    image.save(redrawn, kind, quality=88)
    return redrawn.getvalue(), kind, *image.size


def _draw_svg(content: bytes) -> bytes:
    import typst

    files = {"main.typ": _SVG_PAGE, "drawing.svg": content}
    compiler = typst.Compiler(font_paths=[FONTS], ignore_system_fonts=True)
    drawn: bytes = compiler.compile(files, format="png", ppi=144)  # type: ignore[type-var,assignment]
    return drawn
