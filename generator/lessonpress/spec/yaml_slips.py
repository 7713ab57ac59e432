"""The ways in which YAML reads something other than what its author meant."""

import re
from itertools import pairwise

import yaml

from lessonpress.problems import Place, ProblemError, refuse

_QUOTE = "Put the whole value in 'single quotes', or on the next line after a >"
_BACKSLASH = ("a backslash in double quotes is an escape", "Use 'single quotes' for maths.")
_FOLDED_LIST = re.compile(r"(?:\n *(?:[-*] |\d+\. |\|).*){2}")
_CAUSES = (
    (r"^ *\t", "a tab is used to indent", "Indent with spaces."),
    (r"(:|^ *-) +[“‘].*: ", "curly quotes do not quote in YAML", f"{_QUOTE}."),
    (r"(:|^ *-) +\{\{", "a value cannot start with {{", f"{_QUOTE}."),
    (r"(:|^ *-) +[*`@%&!>|] ?[^\s#]|: - ", "a value cannot start with that symbol", f"{_QUOTE}."),
    (r'(:|^ *-) +".*\\', *_BACKSLASH),
    (r"\w: +[^\"'{\[].*:( |$)", "a colon inside a value starts a new key", f"{_QUOTE}."),
    (
        r"(:|^ *-) +([\"']).*?\2 *[^\s#,\]}]",
        "text follows a closing quote",
        "Put the value on the next line after a >, where it needs no quotes.",
    ),
)


def explain(error: Exception, source: str, path: str) -> ProblemError:
    """Names the cause of a syntax error where its line shows one."""
    if isinstance(error, yaml.reader.ReaderError):
        line = source.count("\n", 0, max(source.find(chr(error.character)), 0)) + 1
        return refuse(
            Place(path, line), "this line has an invisible control character", "Retype it."
        )
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        return refuse(Place(path), "this file is nested too deeply", "Check its brackets.")
    lines = [*source.split("\n"), ""]
    mark = error.problem_mark
    if error.context_mark and re.search("flow|quoted|simple key", error.context or ""):
        mark = error.context_mark  # An unclosed bracket or quote is noticed far from its start.
    place = Place(path, mark.line + 1, mark.column + 1)
    for pattern, fact, hint in _CAUSES:
        if re.search(pattern, lines[mark.line]):
            return refuse(place, fact, hint)
    hint = "Check this line's indent, and that its quotes and brackets are closed."
    return refuse(place, f"this is not valid YAML: {error.problem}", hint)


def slip(node: yaml.Node, source: str) -> tuple[str, str] | None:
    """The fact and the repair, where valid YAML would lose or split what was typed."""
    if not node.tag.startswith("tag:yaml.org,2002:") or "python" in node.tag:
        return "a value cannot start with '!'", f"{_QUOTE}."
    if isinstance(node, yaml.ScalarNode):
        return _scalar(node, source)
    if isinstance(node, yaml.MappingNode) and node.flow_style:
        return _braces(node)
    if isinstance(node, yaml.SequenceNode) and node.flow_style:
        return _brackets([item for item in node.value if _is_bare(item)])
    return None


def _is_bare(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style


def _scalar(node: yaml.ScalarNode, source: str) -> tuple[str, str] | None:
    if node.style == '"' and re.search("[\0\a\b\t\v\f\r\x1b]", node.value):
        return _BACKSLASH
    typed = source[node.start_mark.index : node.end_mark.index]
    if (anchor := re.match(r"&(\S+)", typed)) and f"*{anchor[1]}" not in source:
        return "a value cannot start with &", f"{_QUOTE}."
    if node.style != "|" and _FOLDED_LIST.search(typed):
        return "these lines of a list or table would run together", "Start the text with | instead."
    pattern = r" #(\S+| of\b| \d+)" if " " in node.value else r" #\d+"
    lost = re.compile(pattern).match(source, node.end_mark.index)
    if lost and _is_bare(node):
        fact = f"'{lost[0].strip()}' starts a comment, so the rest of the line would be lost"
        return fact, f"{_QUOTE}. For a comment, put two spaces before the #."
    return None


def _braces(node: yaml.MappingNode) -> tuple[str, str] | None:
    for key, value in node.value:
        if isinstance(key, yaml.MappingNode):
            return "a value cannot start with {{", f"{_QUOTE}."
        if _is_bare(value) and not value.value:
            return f"a comma inside {{ }} cuts '{key.value}' off as a key", f"{_QUOTE}."
    return None


def _brackets(items: list[yaml.Node]) -> tuple[str, str] | None:
    if any(item.value.count("(") > item.value.count(")") for item in items):
        hint = 'Write points as [[3, 1], [1, 4]], and text as ["(3, 1)", "(1, 4)"].'
        return "a comma inside ( ) splits this into separate items", hint
    gaps = [(b.start_mark.index - a.end_mark.index, a.value, b.value) for a, b in pairwise(items)]
    spaced = any(gap > 1 for gap, _, _ in gaps)
    for gap, before, after in gaps:
        digits = re.fullmatch(r"\S*\d,\d+\S*", f"{before},{after}")
        if gap == 1 and digits and (spaced or re.match(r"0\d", after)):
            fact = f"'{before},{after}' could be one number or two"
            return fact, "Write numbers with no comma, and put a space after each comma in a list."
    return None
