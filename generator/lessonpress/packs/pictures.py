"""Image files as blocks."""

import io

from lessonpress.cache import Cache
from lessonpress.document.blocks import Image
from lessonpress.sources import digest
from lessonpress.spec.located import Text


def image_from(
    content: bytes, file: Text, alt: str, cache: Cache, *, share: int = 100, longest: int = 1800
) -> Image:
    """`longest` is the most pixels that either side keeps."""

    def redrawn() -> tuple[bytes, str, int, int]:
        from lessonpress.spec.images import redraw

        return redraw(content, file, file.place, longest)

    image = cache.get(("image", digest(content), longest), redrawn)
    return Image(*image, digest(image[0]), str(alt), share)


def qr_code(address: str, alt: str, cache: Cache) -> Image:
    def drawn() -> tuple[bytes, int]:
        import segno

        code, png = segno.make_qr(address, error="m"), io.BytesIO()
        code.save(png, kind="png", scale=12, border=2)
        return png.getvalue(), int(code.symbol_size(12, 2)[0])

    content, side = cache.get(("qr", address), drawn)
    return Image(content, "png", side, side, digest(content), alt, 100)
