"""WordprocessingML elements. Lengths are in twips, of which a point has 20."""

from typing import Any, TypeAlias

from docx.oxml.ns import nsmap
from lxml import etree

from lessonpress.writers.office import legal

Element: TypeAlias = Any
MILLIMETRE = 1440 / 25.4
W = f"{{{nsmap['w']}}}"

# The schema's order. Word refuses a file whose properties are in any other.
_ORDER = {
    "pPr": "pStyle keepNext keepLines widowControl numPr pBdr shd tabs spacing ind"
    " contextualSpacing jc outlineLvl",
    "rPr": "rStyle rFonts b bCs i iCs noProof color sz szCs u lang",
    "tblPr": "tblStyle tblW tblInd tblBorders tblLayout tblCellMar tblLook tblCaption",
    "trPr": "cantSplit tblHeader",
    "tcPr": "tcW tcBorders shd vAlign",
}


def w(tag: str, /, *children: Element, **attributes: str | int) -> Element:
    named = {W + key: legal(str(value)) for key, value in attributes.items()}
    made = etree.Element(W + tag, named, {"w": nsmap["w"]})
    made.extend(children)
    return made


def properties(tag: str, /, **values: object) -> Element:
    """A value is a switch, a dict of attributes, a list of children or a `val`. None is unset."""
    made = w(tag)
    for name in sorted(values, key=_ORDER[tag].split().index):
        match values[name]:
            case True:
                made.append(w(name))
            case dict(attributes):
                made.append(w(name, **attributes))
            case list(children):
                made.append(w(name, *children))
            case str(value) | int(value) if value is not False:
                made.append(w(name, val=value))
    return made
