"""Makes matplotlib's SVG fit to sit inside a page, beside others of its kind."""

import re
from xml.etree import ElementTree

from lessonpress.theme import tokens

_SVG, _HREF = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}href"


def tidy(svg: str) -> str:
    """No style sheet, which would reach the whole page, and one font named once.

    It is hidden from screen readers, which get the scene's description instead.
    """
    source = ElementTree.fromstring(svg)
    attributes = {name: source.attrib[name] for name in ("width", "height", "viewBox")}
    attributes |= {
        "xmlns": _SVG.strip("{}"),
        "aria-hidden": "true",
        "font-family": tokens()["fonts"]["css"],
    }
    root = ElementTree.Element("svg", attributes)
    _copy(source, root)
    return ElementTree.tostring(root, encoding="unicode")


def _copy(source: ElementTree.Element, parent: ElementTree.Element) -> None:
    for child in source:
        tag = child.tag.removeprefix(_SVG)
        if tag == "g":
            _copy(child, parent)
        elif tag != "metadata" and tag != "style" and child.find(f"{_SVG}style") is None:
            attributes = {_name(name): _value(value) for name, value in child.attrib.items()}
            if attributes.get("transform", "").startswith("rotate(-0 "):
                del attributes["transform"]
            copy = ElementTree.SubElement(parent, tag, attributes)
            copy.text = child.text if tag == "text" else None
            _copy(child, copy)


def _name(name: str) -> str:
    return "href" if name == _HREF else name


def _value(value: str) -> str:
    value = re.sub(r"font-family: [^;]*;? ?|text-anchor: start; |(?<=\d\.\d\d)\d+", "", value)
    value = re.sub(r" (?=[MLCz])|(?<=[MLC:;]) ", "", " ".join(value.split()))
    value = re.sub(r"M([\d.]+) ([\d.]+)L\1 ", r"M\1 \2V", value)  # Most lines are the grid's.
    return re.sub(r"M([\d.]+) ([\d.]+)L([\d.]+) \2(?![\d.])", r"M\1 \2H\3", value)
