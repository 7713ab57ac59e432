"""The parts of the file. It starts empty, so nothing of python-docx's template is left in it."""

import io
from itertools import count

from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.coreprops import CoreProperties
from docx.opc.packuri import PackURI
from docx.opc.part import XmlPart
from docx.oxml.coreprops import CT_CoreProperties
from docx.oxml.ns import qn
from docx.package import Package
from docx.parts.document import DocumentPart
from docx.shared import Twips

from lessonpress.document.blocks import Document
from lessonpress.writers.docx.markup import Element, w
from lessonpress.writers.office import Pixels, legal, link_target
from lessonpress.writers.opc import saved

_LONGEST_PROPERTY = 255


class WordPackage:
    def __init__(self) -> None:
        self._package = Package()
        name, kind = PackURI("/word/document.xml"), CONTENT_TYPE.WML_DOCUMENT_MAIN
        self._main = DocumentPart(name, kind, w("document"), self._package)
        self._package.relate_to(self._main, RELATIONSHIP_TYPE.OFFICE_DOCUMENT)
        self._ids = count(1)

    def add(self, name: str, root: Element) -> str:
        """Adds a part, such as `styles`, and gives its id."""
        kind = getattr(CONTENT_TYPE, f"WML_{name.upper()}")
        part = XmlPart(PackURI(f"/word/{name}.xml"), kind, root, self._package)
        return self._main.relate_to(part, getattr(RELATIONSHIP_TYPE, name.upper()))

    def link(self, address: str, *runs: Element) -> Element:
        # `relate_to` would search all the earlier links for each new one.
        name, target = f"link{next(self._ids)}", link_target(address)
        self._main.rels.add_relationship(RELATIONSHIP_TYPE.HYPERLINK, target, name, True)
        made = w("hyperlink", *runs)
        made.set(qn("r:id"), name)
        return made

    def picture(self, pixels: Pixels, widest: float, tallest: float) -> Element:
        """A run that holds the picture, as large as fits."""
        scale = min(widest / pixels.width, tallest / pixels.height)
        size = (Twips(max(round(side * scale), 1)) for side in (pixels.width, pixels.height))
        inline = self._main.new_pic_inline(io.BytesIO(pixels.content), *size)
        number, description = str(next(self._ids)), legal(pixels.description)
        inline.docPr.attrib.update(
            {"id": number, "name": f"Picture {number}", "descr": description}
        )
        # LibreOffice leaves a gap around a picture unless it is told not to.
        inline.attrib.update(dict.fromkeys(("distT", "distB", "distL", "distR"), "0"))
        return w("r", w("drawing", inline))

    def describe(self, document: Document) -> None:
        imprint, root = document.imprint, CT_CoreProperties.new()
        core = CoreProperties(root)
        core.title, core.subject, core.author, core.language = (
            legal(text)[:_LONGEST_PROPERTY]
            for text in (
                document.title,
                document.kind,
                imprint.school or imprint.course,
                imprint.language,
            )
        )
        name, kind = PackURI("/docProps/core.xml"), CONTENT_TYPE.OPC_CORE_PROPERTIES
        part = XmlPart(name, kind, root, self._package)
        self._package.relate_to(part, RELATIONSHIP_TYPE.CORE_PROPERTIES)

    def saved(self, body: Element) -> bytes:
        self._main.element.append(body)
        return saved(self._package)
