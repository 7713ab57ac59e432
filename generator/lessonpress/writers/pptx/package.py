"""Slides as the parts of a .pptx file.

The parts come from templates. python-pptx cannot make a layout or an equation, and searches the
whole file each time that it adds a slide, notes or a picture.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from docx.opc.constants import CONTENT_TYPE as CT
from docx.opc.constants import RELATIONSHIP_TYPE as RT
from docx.opc.package import OpcPackage
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from lxml import etree
from markupsafe import Markup

from lessonpress.document.blocks import Document
from lessonpress.resources import theme_folder
from lessonpress.theme import tokens
from lessonpress.writers.equations import equation
from lessonpress.writers.office import Pixels, hex_of, legal, link_target
from lessonpress.writers.opc import saved
from lessonpress.writers.pptx import layouts
from lessonpress.writers.pptx.deck import Slide, footer_of
from lessonpress.writers.pptx.runs import Equation, by_equation
from lessonpress.writers.pptx.shapes import PictureShape
from lessonpress.writers.templates import Compiled


def packaged(document: Document, slides: Iterable[Slide]) -> bytes:
    file = _File(document)
    main = file.part("ppt/presentation", CT.PML_PRESENTATION_MAIN)
    file.package.relate_to(main, RT.OFFICE_DOCUMENT)
    core = file.part("docProps/core", CT.OPC_CORE_PROPERTIES, "core")
    file.package.relate_to(core, RT.CORE_PROPERTIES)
    main.relate_to(file.part("ppt/presProps", CT.PML_PRES_PROPS, "show"), RT.PRES_PROPS)
    main.relate_to(file.part("ppt/viewProps", CT.PML_VIEW_PROPS, "view"), RT.VIEW_PROPS)
    main.relate_to(file.part("ppt/tableStyles", CT.PML_TABLE_STYLES, "tables"), RT.TABLE_STYLES)
    master, layout_parts = _master(file, document)
    main.relate_to(master.part_related_by(RT.THEME), RT.THEME)
    notes_master = file.part("ppt/notesMasters/notesMaster1", CT.PML_NOTES_MASTER, "notes-master")
    notes_master.relate_to(file.part("ppt/theme/theme2", CT.OFC_THEME, "theme"), RT.THEME)
    ids = {
        "master": main.relate_to(master, RT.SLIDE_MASTER),
        "notes_master": main.relate_to(notes_master, RT.NOTES_MASTER),
    }
    slide_ids = []
    for number, slide in enumerate(slides, 1):
        name = f"ppt/slides/slide{number}"
        part = file.part(name, CT.PML_SLIDE, "slide", slide=slide, number=number)
        part.relate_to(layout_parts[slide.layout], RT.SLIDE_LAYOUT)
        if slide.notes:
            name = f"ppt/notesSlides/notesSlide{number}"
            notes = file.part(name, CT.PML_NOTES_SLIDE, "notes", slide=slide)
            notes.relate_to(notes_master, RT.NOTES_MASTER)
            notes.relate_to(part, RT.SLIDE)
            part.relate_to(notes, RT.NOTES_SLIDE)
        # `relate_to` would first look through every earlier slide.
        slide_ids.append(f"rId{len(main.rels) + 1}")
        main.rels.add_relationship(RT.SLIDE, part, slide_ids[-1])
    file.fill(main, "presentation", slides=slide_ids, **ids)
    return saved(file.package)


class _Part(Part):
    """Its links are made as its XML is written, so it is there before its content is."""

    blob = b""


class _File:
    def __init__(self, document: Document) -> None:
        self.package = OpcPackage()
        self._images: dict[bytes, Part] = {}
        self._shared = {"document": document, "tokens": tokens(), "footer": footer_of(document)}

    def part(self, name: str, kind: str, template: str = "", **values: Any) -> _Part:
        part = _Part(PackURI(f"/{name}.xml"), kind)
        if template:
            self.fill(part, template, **values)
        return part

    def fill(self, part: _Part, template: str, **values: Any) -> None:
        def link(address: str) -> str:
            return part.relate_to(link_target(address), RT.HYPERLINK, is_external=True)

        def embed(content: bytes) -> str:
            return part.relate_to(self._image(content), RT.IMAGE)

        made = _templates().get_template(f"{template}.xml")
        xml = made.render(self._shared, link=link, embed=embed, **values)
        declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
        part.blob = (declaration + legal(xml)).encode()

    def _image(self, content: bytes) -> Part:
        if content not in self._images:
            kind = "png" if content.startswith(b"\x89PNG") else "jpeg"
            name = PackURI(f"/ppt/media/image{len(self._images) + 1}.{kind}")
            self._images[content] = Part(name, f"image/{kind}", content)
        return self._images[content]


def _master(file: _File, document: Document) -> tuple[Part, dict[layouts.Layout, _Part]]:
    def logo(area: layouts.Box) -> PictureShape | None:
        if not (image := document.imprint.logo):
            return None
        pixels = Pixels(image.content, image.width, image.height, image.description)
        return PictureShape(area.holding(image.width, image.height, across=1), pixels, name="Logo")

    master, parts = file.part("ppt/slideMasters/slideMaster1", CT.PML_SLIDE_MASTER), {}
    for number, layout in enumerate(layouts.LAYOUTS, 1):
        name, own = f"ppt/slideLayouts/slideLayout{number}", logo(layouts.COVER_LOGO)
        parts[layout] = file.part(name, CT.PML_SLIDE_LAYOUT, "layout", layout=layout, logo=own)
        parts[layout].relate_to(master, RT.SLIDE_MASTER)
    ids = [master.relate_to(part, RT.SLIDE_LAYOUT) for part in parts.values()]
    master.relate_to(file.part("ppt/theme/theme1", CT.OFC_THEME, "theme"), RT.THEME)
    file.fill(master, "master", layout_ids=ids, logo=logo(layouts.LOGO))
    return master, parts


def _equation(piece: Equation, style: str) -> Markup:
    """Each symbol is styled as other text is."""
    xml = etree.tostring(equation(piece.maths), encoding="unicode")
    return Markup(re.sub("(?=<m:t[ >/])", lambda _: style, xml))


class _Loader(FileSystemLoader):
    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Any]:
        """The templates are indented only for people to read."""
        source, path, is_fresh = super().get_source(environment, template)
        source = re.sub(r"(?<=[>}])\n\s*(?=[<{])", "", source)
        return re.sub(r"\s*\n\s*", " ", source).strip(), path, is_fresh


@cache
def _templates() -> Environment:
    loader = _Loader(theme_folder() / "pptx")
    made = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        bytecode_cache=Compiled(),
    )
    made.globals["layouts"] = layouts
    made.filters |= {
        "emu": lambda points: round(points * 12700),
        "kind": lambda value: type(value).__name__,
        "colour": hex_of,
        "by_equation": by_equation,
        "equation": _equation,
    }
    return made
