"""What Word and PowerPoint files have in common."""

import io
import re
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote

from lessonpress.cache import Cache
from lessonpress.document.blocks import Image
from lessonpress.figures import scene_svg, size_of
from lessonpress.kernel.scene import Scene
from lessonpress.writers.typesetter import svg_as_png

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Pixels:
    content: bytes
    width: float
    height: float
    """For a scene, in points as it is printed. For an image, in pixels."""
    description: str


def pixels_of(picture: Scene | Image, cache: Cache) -> Pixels:
    """Office shows an SVG only beside a PNG of it, so the PNG alone is enough."""
    if isinstance(picture, Image):
        return Pixels(picture.content, picture.width, picture.height, picture.description)
    svg = scene_svg(picture, cache)
    png = cache.get(("png", svg), lambda: svg_as_png(svg))
    return Pixels(png, *size_of(svg), picture.description)


def legal(text: str) -> str:
    """Without the characters that XML cannot hold."""
    return _NOT_XML.sub("", text)


def link_target(address: str) -> str:
    """A relationship's target must be a URI, whose path and query cannot hold square brackets."""
    return quote(legal(address), safe="%/:?#@!$&'()*+,;=")


def hex_of(colour: str) -> str:
    return colour.removeprefix("#").upper()


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates, so that the same files always give the same bytes."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as made:
        for name, content in files.items():
            packed = name.endswith((".png", ".jpg", ".jpeg", ".pdf", ".docx", ".pptx"))
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            made.writestr(entry, content, zipfile.ZIP_STORED if packed else zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def slide_count(archive: bytes) -> int:
    with zipfile.ZipFile(io.BytesIO(archive)) as saved:
        return sum(name.startswith("ppt/slides/slide") for name in saved.namelist())
