"""A package in 1EdTech's CASE format, version 1.0 or 1.1."""

import re
from collections.abc import Mapping
from typing import Any

from lessonpress.curricula.bands import read_band
from lessonpress.curricula.framework import LINK, Source, Statement
from lessonpress.curricula.importing.reading import MOST_STATEMENTS, Reading, one_line, too_many
from lessonpress.curricula.store import read_json
from lessonpress.problems import Place, refuse

_Node = Mapping[str, Any]
_EXPORT = "Export the whole framework again, as a CASE package in JSON."
_DEEPEST = 20
_LONGEST_HEADING = 100


def read_case(content: bytes, place: Place, reading: Reading) -> None:
    package, file = read_json(content, place, _EXPORT)
    items = package.get("CFItems") if isinstance(package, dict) else None
    if not isinstance(items, list) or not all(isinstance(each, dict) for each in items):
        raise refuse(place, "this is not a CASE package: it has no list of 'CFItems'", _EXPORT)
    if len(items) > 2 * MOST_STATEMENTS:
        raise too_many(place)
    document = _node(package.get("CFDocument"))
    reading.title, reading.source = one_line(_text(document, "title")), _source(document, package)
    subject = ", ".join(_texts(document.get("subject")))
    parents = _parents(items, package)
    headings = {id(each) for each in parents.values()}
    lines, uncoded = _lines(file), []
    for item in items:
        code, kind = _text(item, "humanCodingScheme").strip(), _kind(item)
        at = Place(place.path, (lines.get(code) or [1]).pop())
        above = _ancestors(item, parents)
        years = next(filter(None, map(_years, [item, *above])), "")
        strand = _strand([item, *above] if id(item) in headings else above)
        wording = _text(item, "fullStatement")
        if "elaboration" in kind:
            continue
        if not wording.strip() and code:
            reading.fault(at, f"'{code}' has no 'fullStatement'", _EXPORT)
        elif kind.startswith("achievement standard") and id(item) not in headings:
            reading.add(Statement("", years, subject, "", wording), at)
        elif code:
            reading.add(Statement(code, years, subject, strand, wording), at, editable=False)
        elif id(item) not in headings:
            uncoded.append(item)
    if uncoded:
        fact = f"items with no 'humanCodingScheme' are left out: {len(uncoded)} of {len(items)}"
        reading.report.warn(place, fact, "A lesson can cite only an item that has a code.")


def _source(document: _Node, package: _Node) -> Source:
    names = (one_line(_text(document, key)) for key in ("creator", "publisher"))
    given = document.get("licenseURI") or document.get("licenceUri")
    named = _node(given)
    defined = _list(_node(package.get("CFDefinitions")).get("CFLicenses"))
    own = [
        each for each in map(_node, defined) if each.get("identifier") == named.get("identifier")
    ]
    titles = [
        *(_text(each, "title") for each in (*own, named)),
        *_texts(given),
        _text(named, "uri"),
    ]
    links = (_text(document, key).strip() for key in ("officialSourceURL", "uri"))
    return Source(
        "; ".join(dict.fromkeys(filter(None, names))),
        one_line(next(filter(None, titles), "")),
        next(filter(LINK.fullmatch, links), ""),
    )


def _parents(items: list[_Node], package: _Node) -> dict[str, _Node]:
    by_id, parents = {_text(each, "identifier"): each for each in items}, {}
    for link in map(_node, _list(package.get("CFAssociations"))):
        ends = (_node(link.get(key)) for key in ("originNodeURI", "destinationNodeURI"))
        child, parent = (_text(each, "identifier") for each in ends)
        if link.get("associationType") == "isChildOf" and child and parent in by_id:
            parents[child] = by_id[parent]
    return parents


def _ancestors(item: _Node, parents: Mapping[str, _Node]) -> list[_Node]:
    """The nearest first."""
    found = [item]
    while len(found) < _DEEPEST and (parent := parents.get(_text(found[-1], "identifier"))):
        found.append(parent)
    return found[1:]


def _strand(above: list[_Node]) -> str:
    """The outermost heading that is not a year, or its code if it is too long for a heading."""
    for each in reversed(above):
        heading = _text(each, "abbreviatedStatement") or _text(each, "fullStatement")
        if not read_band(heading) and not re.search("grade|level", _kind(each)):
            return heading if len(heading) <= _LONGEST_HEADING else _text(each, "humanCodingScheme")
    return ""


def _years(item: _Node) -> str:
    """Exports differ in the key, and in whether it holds a list. `PK` and the like are no year."""
    given = ",".join(_texts(item.get("educationLevel") or item.get("educationalLevel")))
    return ",".join(each for each in given.split(",") if read_band(each))


def _lines(file: str) -> dict[str, list[int]]:
    """The lines on which each code stands, the last first. JSON itself keeps no positions."""
    lines: dict[str, list[int]] = {}
    line, at = 1, 0
    for found in re.finditer(r'"humanCodingScheme"\s*:\s*"([^"]*)', file):
        line, at = line + file.count("\n", at, found.start()), found.start()
        lines.setdefault(found[1].strip(), []).insert(0, line)
    return lines


def _kind(item: _Node) -> str:
    return (_text(item, "CFItemType") or _text(_node(item.get("CFItemTypeURI")), "title")).lower()


def _node(value: object) -> _Node:
    return value if isinstance(value, dict) else {}


def _list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _texts(value: object) -> list[str]:
    return [str(each) for each in _list(value) if isinstance(each, str | int | float)]


def _text(node: _Node, key: str) -> str:
    return " ".join(_texts(node.get(key)))
