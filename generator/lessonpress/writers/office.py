"""What Word and PowerPoint files have in common."""

import io
import re
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from xml.etree import ElementTree

from lessonpress.cache import Cache
from lessonpress.document.blocks import Image, Maths, MathsNode
from lessonpress.figures import scene_svg
from lessonpress.kernel.scene import Scene
from lessonpress.writers.typesetter import svg_as_png

MATHS_NAMESPACE = "http://schemas.openxmlformats.org/officeDocument/2006/math"


@dataclass(frozen=True)
class Pixels:
    content: bytes
    width: float
    height: float
    """For a scene, in points as it is printed. For an image, in pixels."""
    description: str


def pixels_of(picture: Scene | Image, cache: Cache) -> Pixels:
    """Neither program takes SVG."""
    if isinstance(picture, Image):
        return Pixels(picture.content, picture.width, picture.height, picture.description)
    svg = scene_svg(picture, cache)
    width, height = map(float, re.findall(r'(?:width|height)="([\d.]+)pt"', svg)[:2])
    return Pixels(
        cache.get(("png", svg), lambda: svg_as_png(svg)), width, height, picture.description
    )


def omml(maths: Maths) -> str:
    """An editable equation: one `m:oMath` element, with its namespace declared."""
    from mathml_to_omml import convert

    def element(node: MathsNode) -> ElementTree.Element:
        made = ElementTree.Element(node.tag, node.attributes)
        made.text = node.text
        made.extend(map(element, node.children))
        return made

    root = element(MathsNode("math", children=[maths.tree]))
    converted: str = convert(ElementTree.tostring(root, encoding="unicode"))
    return converted.replace("<m:oMath", f'<m:oMath xmlns:m="{MATHS_NAMESPACE}"', 1)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates, so that the same files always give the same bytes."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as made:
        for name, content in files.items():
            packed = name.endswith((".png", ".jpeg", ".pdf", ".docx", ".pptx"))
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            made.writestr(entry, content, zipfile.ZIP_STORED if packed else zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def undated(archive: bytes) -> bytes:
    with zipfile.ZipFile(io.BytesIO(archive)) as saved:
        return zipped({name: saved.read(name) for name in saved.namelist()})
