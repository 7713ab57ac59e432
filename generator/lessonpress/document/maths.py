"""LaTeX as a tree of MathML. Pages and PDFs are both set from that tree, so no LaTeX ever runs."""

import re
from functools import lru_cache
from xml.etree.ElementTree import Element

from lessonpress.document.blocks import Maths, MathsNode

LONGEST = 2000
_TOKENS = {"mi", "mn", "mo", "mtext", "mspace"}
_ROWS = {"mrow", "msqrt", "mtable", "mtr", "mtd"}
_ARITY = dict.fromkeys(("msup", "msub", "mfrac", "mroot", "mover", "munder"), 2)
_ARITY |= dict.fromkeys(("msubsup", "munderover"), 3)
_ATTRIBUTES = {
    "stretchy": "true|false",
    "accent": "true|false",
    "displaystyle": "true|false",
    "mathvariant": "normal",
    "linethickness": "0",
    "columnalign": "left|right|center",
    "width": r"-?\d(\.\d+)?em",
    "minsize": r"\d(\.\d+)?em",
}
_SPOKEN = {
    "msup": "{0} to the power {1}",
    "msub": "{0} sub {1}",
    "msubsup": "{0} from {1} to {2}",
    "munderover": "{0} from {1} to {2}",
    "mfrac": "{0} over {1}",
    "mroot": "root {1} of {0}",
}
_UNPRINTED = "\\boxed, \\cancel, \\not, \\phantom, \\xrightarrow, \\href or \\style"
_OWN_LINES = "\\\\ and & work only inside \\begin{align*} or a matrix"


@lru_cache(1024)
def read_maths(latex: str) -> Maths:
    """Raises ValueError, with the reason, for anything that would not print as it was meant."""
    from latex2mathml.converter import convert_to_element

    if len(latex) > LONGEST:
        raise ValueError(f"it is over the limit of {LONGEST} characters")
    bare = re.sub(r"\\.", "", latex)
    if bare.count("{") != bare.count("}"):
        raise ValueError("its braces do not pair up")
    latex = re.sub(r"(?<!\\)%", r"\\%", latex)  # A teacher's 50% is never a comment.
    latex = latex.replace("{aligned}", "{align*}")
    try:
        element = convert_to_element(latex)
    except Exception:  # The converter's errors share no base class.
        raise ValueError("a command, bracket or power in it is incomplete or doubled") from None
    tree = _node(element, 0)
    return Maths(tree, _spoken(tree) or "blank")


def _node(element: Element, depth: int) -> MathsNode:
    tag = "mrow" if element.tag in ("math", "mstyle") else element.tag
    text = element.text or ""
    if depth > 24:
        raise ValueError("it is nested too deeply")
    if text.startswith("\\") and tag != "mtext":
        raise ValueError(f"{text} is not a known command")
    if text == "&" or "linebreak" in element.attrib:
        raise ValueError(_OWN_LINES)
    if tag not in {*_TOKENS, *_ROWS, *_ARITY} or {"href", "style"} & element.attrib.keys():
        raise ValueError(f"Lessonpress does not print {_UNPRINTED}")
    if len(element) != _ARITY.get(tag, len(element)):
        raise ValueError("a command, bracket or power in it is incomplete or doubled")
    text = re.sub("&#x([0-9A-Fa-f]{1,5});", lambda code: chr(int(code[1], 16)), text)
    if tag == "mtext":
        text = re.sub(r"\\([%$&#_{}])", r"\1", text)
    attributes = {
        name: value
        for name, value in element.attrib.items()
        if name in _ATTRIBUTES and re.fullmatch(_ATTRIBUTES[name], value)
    }
    children = [_node(child, depth + 1) for child in element]
    return MathsNode(tag, text, attributes, _fenced(children) if tag == "mrow" else children)


def _fenced(row: list[MathsNode]) -> list[MathsNode]:
    """The brackets of a matrix or a binomial stretch only in a row of their own with it."""
    for index in range(len(row) - 3, -1, -1):
        three = row[index : index + 3]
        if [node.tag for node in three[::2]] != ["mo", "mo"] or three[0].text not in "([{|‖":
            continue
        if three[1].tag == "mtable" or "linethickness" in three[1].attributes:
            left, right = (MathsNode("mo", n.text, {"stretchy": "true"}) for n in three[::2])
            row[index : index + 3] = [MathsNode("mrow", children=[left, three[1], right])]
    return row


def _spoken(node: MathsNode) -> str:
    parts = [_spoken(child) for child in node.children]
    if node.tag == "msup" and parts[1] in ("2", "3"):
        return f"{parts[0]} {'squared' if parts[1] == '2' else 'cubed'}"
    if node.tag in _SPOKEN:
        base, *rest = (f"({part})" if " " in part else part for part in parts)
        return _SPOKEN[node.tag].format(base, *rest)
    joined = " ".join(filter(None, parts))
    return f"square root of ({joined})" if node.tag == "msqrt" else joined or node.text.strip()
