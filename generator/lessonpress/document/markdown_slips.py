"""The ways in which Markdown would drop or garble what its author typed."""

import re
from collections.abc import Iterator

from markdown_it.tree import SyntaxTreeNode as Node

_DEEPEST, WIDEST = 9, 50
_BARS = "Give every row the same number of cells. Inside a cell, write \\| for a bar."
_IN_PROSE = (
    (r"\|[ :]*-{3,}[ :]*\|", "this table's header and dashes do not match", _BARS),
    (r"\\[(\[][^()\[\]]*[\\^=][^\[\]]*?\\[)\]]", "this is not read as maths", "Write $...$."),
    (
        r"(?<!\\)\{\{ *\w+([.(]\w| *\}(?!\}))(?!.*\}\})",
        "this {{ is never closed",
        "End it with }}.",
    ),
    (
        r"(?<![\\{])\{ *(\w+\()+[^\W\d]\w*\.\w[^{}]*\}",
        "this would print as it is typed",
        "To work it out, put two braces at each end: {{ }}.",
    ),
)


def slips(tree: Node, text: str) -> Iterator[tuple[str, str, str]]:
    """The words at fault, the fact and the repair."""
    lines = text.split("\n")
    for node in tree.walk():
        if not node.is_root and node.map and node.level > _DEEPEST:
            yield lines[node.map[0]], "this is nested too deeply", "Use at most four levels."
            return
        if node.type == "tr" and node.map and len(node.children) > WIDEST:
            yield lines[node.map[0]], f"this is over the limit of {WIDEST} columns", "Split it."
            return
        if node.type == "tr" and node.map and node.children[0].type == "td":
            row = lines[node.map[0]].strip(" >")
            if len(re.split(r"(?<!\\)\|", row.strip("|"))) > len(node.children):
                yield row, "this row has more cells than its table's header", _BARS
        elif node.type == "inline":
            prose = " ".join(re.sub(r"`[^`]*`|\$[^$]*\$", "", node.content).split())
            for pattern, fact, hint in _IN_PROSE:
                if found := re.search(pattern, prose):
                    yield found[0], fact, hint
