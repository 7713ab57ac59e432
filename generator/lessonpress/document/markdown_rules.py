"""The Markdown that prose is written in. Nothing in it is HTML, and nothing is a template."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.dollarmath import dollarmath_plugin

_TIMES = re.compile(r"(?<=[\w)}])\*(?=[\d({])|(?<=\d)\*(?=\w)|(?<=\b\w)\*(?=\w\b)")
_GAP_OR_UNIT = re.compile(r"_{3,}|\$(?=[)\]/,;:?]|\.\D)")


@cache
def parser() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    # Each of these would make something that a teacher typed as text vanish or change.
    markdown.disable(["code", "entity", "hr", "lheading", "reference"])
    # With neither spaces nor digits beside the dollar signs, "$5 and $10" stays money.
    markdown.use(
        dollarmath_plugin,
        allow_labels=False,
        allow_space=False,
        allow_digits=False,
        double_inline=True,
    )
    markdown.inline.ruler.before("emphasis", "value", _value)
    markdown.inline.ruler.before("math_inline", "literal", _literal)
    return markdown


def _value(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith("{{", state.pos):
        return False
    end = state.src.find("}}", state.pos, state.posMax)
    if end < 0:
        return False
    if not silent:
        state.push("value", "", 0).content = state.src[state.pos + 2 : end].strip()
    state.pos = end + 2
    return True


def _literal(state: StateInline, silent: bool) -> bool:
    """`2*3*4` is arithmetic, `____` is a gap to fill, and `($)` is a unit."""
    found = _TIMES.match(state.src, state.pos) or _GAP_OR_UNIT.match(state.src, state.pos)
    if not found:
        return False
    if not silent:
        state.pending += found[0]
    state.pos = found.end()
    return True
