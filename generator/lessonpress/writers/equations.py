"""Equations that Office's own editor can change, in the shapes that it would give them."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from lxml import etree

from lessonpress.document.blocks import Maths, MathsNode
from lessonpress.writers.office import legal

Element: TypeAlias = Any
MATHS_NAMESPACE = "http://schemas.openxmlformats.org/officeDocument/2006/math"
M = f"{{{MATHS_NAMESPACE}}}"
_ROWS = [M + tag for tag in ("oMath", "e", "num", "den", "sub", "sup", "lim")]
_SCRIPTS = [M + tag for tag in ("sSup", "sSub", "sSubSup")]
_ACCENTS = dict(zip("^~¯˙¨→", "\u0302\u0303\u0305\u0307\u0308\u20d7", strict=True))
_RULE = "\u2015"
_OPENING, _CLOSING, _BARS = set("([{⟨⌊⌈"), set(")]}⟩⌋⌉"), set("|‖")
_INFIX = set("=≠≈<>≤≥×÷·⋅∘*\u2217/→⇒")
_SIGNS = set("+−±")


def m(tag: str, /, *children: Element, val: str | None = None) -> Element:
    made = etree.Element(M + tag, {} if val is None else {M + "val": val}, {"m": MATHS_NAMESPACE})
    made.extend(children)
    return made


def equation(maths: Maths) -> Element:
    from mathml_to_omml import convert  # Slow to import, and most lessons have no formula.

    mathml = etree.tostring(_mathml(MathsNode("math", children=[maths.tree])), encoding="unicode")
    declared = convert(mathml).replace("<m:oMath", f'<m:oMath xmlns:m="{MATHS_NAMESPACE}"', 1)
    made = etree.fromstring(declared)
    _unbox(made)
    _hide_empty_slots(made)
    for each in list(made.iter(M + "groupChr", M + "limUpp", M + "limLow")):
        _accent(each)
    pairs = [pair for row in list(made.iter(*_ROWS)) for pair in _pair_brackets(row)]
    for row in list(made.iter(*_ROWS)):
        _complete(row)
    for first, pair, last in pairs:
        # LibreOffice draws stretching brackets too thinly to photocopy.
        if _text(first) + _text(last) == "()":
            _replace(pair, [first, *pair.find(M + "e"), last])
    return made


def _mathml(node: MathsNode) -> Element:
    made = etree.Element(node.tag, node.attributes)
    made.text = legal(node.text) or None
    made.extend(map(_mathml, node.children))
    return made


def _text(made: Element) -> str:
    """Of a run of maths. Anything else, and ordinary text, has none."""
    symbolic = made.tag == M + "r" and made.find(f"{M}rPr/{M}nor") is None
    return made.findtext(M + "t", "") if symbolic else ""


def _ordinary(text: str) -> Element:
    made = m("r", m("rPr", m("nor")), m("t"))
    made[1].text = text
    return made


def _replace(old: Element, new: list[Element]) -> None:
    for each in new:
        old.addprevious(each)
    old.getparent().remove(old)


def _unbox(made: Element) -> None:
    """A line cannot break within a box."""
    for box in list(made.iter(M + "box")):
        _replace(box, list(box.find(M + "e")))
    for run in list(made.iter(M + "r")):
        if not run.findtext(M + "t"):
            _replace(run, [])


def _hide_empty_slots(made: Element) -> None:
    """Word shows a dotted square for each. The schema also requires a root's degree."""
    for root in made.iter(M + "rad"):
        if root.find(M + "deg") is None:
            root[:-1] = [m("radPr", m("degHide", val="1")), m("deg")]
    for operator in made.iter(M + "nary"):
        empty = [limit for limit in ("sub", "sup") if not len(operator.find(M + limit))]
        operator[0].extend(m(f"{limit}Hide", val="1") for limit in empty)


def _accent(made: Element) -> None:
    sign = made.find(f"{M}groupChrPr/{M}chr")
    mark = "".join(made[-1].itertext()) if sign is None else sign.get(M + "val")
    under = made.tag == M + "limLow" or made.find(f"*/{M}pos[@{M}val='bot']") is not None
    if mark == _RULE:
        better = m("bar", m("barPr", m("pos", val="bot" if under else "top")))
    elif mark in _ACCENTS and not under:
        better = m("acc", m("accPr", m("chr", val=_ACCENTS[mark])))
    else:
        return
    better.append(made.find(M + "e"))
    _replace(made, [better])


def _pair_brackets(row: Element) -> Iterator[tuple[Element, Element, Element]]:
    """LaTeX puts the power of `(x-a)^2` on the last bracket, which LibreOffice cannot read.

    Yields each group that it makes, between the two brackets that the group replaces.
    """
    opened: list[Element] = []
    for each in list(row):
        base = each.find(M + "e") if each.tag in _SCRIPTS else []
        last = base[0] if len(base) == 1 else each
        sign, opening = _text(last), _text(opened[-1]) if opened else ""
        if (sign in _CLOSING and opened) or (sign in _BARS and sign == opening):
            while sign in _CLOSING and len(opened) > 1 and _text(opened[-1]) in _BARS:
                opened.pop()  # As in P(A|B).
            first = opened.pop()
            ends = m("dPr", m("begChr", val=_text(first)), m("endChr", val=sign))
            within = m("e", *row[row.index(first) + 1 : row.index(each)])
            pair = m("d", ends, within)
            _replace(last, [pair])
            row.remove(first)
            yield first, pair, last
        elif _text(each) in _OPENING | _BARS:
            opened.append(each)


def _complete(row: Element) -> None:
    """LibreOffice prints a red ¿ for a lone bracket or `lim`, or a sign that lacks a side."""
    for each in list(row):
        if _text(each) in _OPENING | _CLOSING | _BARS | {"lim"}:
            row.replace(each, _ordinary(_text(each)))
    if not len(row) or _text(row[0]) in _INFIX:
        row.insert(0, _ordinary("\u200b"))
    if _text(row[-1]) in _INFIX | _SIGNS:
        row.append(_ordinary("\u200b"))
