"""Word and PowerPoint files are the same kind of package, so python-docx's serves for both."""

from docx.opc.constants import CONTENT_TYPE
from docx.opc.oxml import CT_Types, serialize_part_xml
from docx.opc.package import OpcPackage
from docx.opc.packuri import CONTENT_TYPES_URI, PACKAGE_URI

from lessonpress.writers.office import zipped


def saved(package: OpcPackage) -> bytes:
    """Its own `save` dates every part, and compresses the pictures a second time."""
    types = CT_Types.new()
    types.add_default("rels", CONTENT_TYPE.OPC_RELATIONSHIPS)
    types.add_default("xml", CONTENT_TYPE.XML)
    files = {PACKAGE_URI.rels_uri.membername: package.rels.xml}
    for part in package.parts:
        types.add_override(part.partname, part.content_type)
        files[part.partname.membername] = part.blob
        if part.rels:
            files[part.partname.rels_uri.membername] = part.rels.xml
    return zipped({CONTENT_TYPES_URI.membername: serialize_part_xml(types), **files})
