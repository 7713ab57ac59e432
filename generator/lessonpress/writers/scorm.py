"""A lesson's page as a SCORM 1.2 package, laid out as a site of one lesson is."""

from collections.abc import Mapping
from urllib.parse import quote

from lxml import etree
from lxml.builder import ElementMaker

from lessonpress.document.blocks import Document
from lessonpress.document.relinking import relinked
from lessonpress.sources import digest
from lessonpress.writers.office import legal, zipped

FOLDER = "lesson"
_IMS = "http://www.imsproject.org/xsd/imscp_rootv1p1p2"
_ADL = "http://www.adlnet.org/xsd/adlcp_rootv1p2"
_LONGEST_TITLE = 200


def standing_alone(page: Document) -> Document:
    """Other lessons are named, and not linked."""
    return relinked(page, lambda _: "")


def package(lesson_id: str, title: str, files: Mapping[str, bytes]) -> bytes:
    ordered = dict(sorted(files.items()))
    return zipped({"imsmanifest.xml": _manifest(lesson_id, title, list(ordered)), **ordered})


def _manifest(lesson_id: str, title: str, files: list[str]) -> bytes:
    """Its identifiers outlast edits, since an LMS attaches each student's record to them."""
    tag = ElementMaker(namespace=_IMS, nsmap={None: _IMS, "adlcp": _ADL})
    name, title = f"lessonpress-{digest(lesson_id.encode())}", legal(title)[:_LONGEST_TITLE]
    item = tag.item(tag.title(title), identifier=f"{name}-item", identifierref=f"{name}-page")
    resource = tag.resource(
        {"identifier": f"{name}-page", "type": "webcontent", f"{{{_ADL}}}scormtype": "sco"},
        *(tag.file(href=quote(file)) for file in files),
        href=f"{FOLDER}/index.html",
    )
    manifest = tag.manifest(
        tag.metadata(tag.schema("ADL SCORM"), tag.schemaversion("1.2")),
        tag.organizations(
            tag.organization(tag.title(title), item, identifier=f"{name}-contents"),
            default=f"{name}-contents",
        ),
        tag.resources(resource),
        identifier=name,
    )
    return bytes(
        etree.tostring(manifest, encoding="UTF-8", xml_declaration=True, pretty_print=True)
    )
