"""The ways in which YAML reads something other than what its author meant."""

import re
from contextlib import suppress
from itertools import pairwise

import yaml

from lessonpress.problems import Place, ProblemError, refuse

_QUOTE = "Put the whole value in 'single quotes', or on the next line after a >"
_BACKSLASH = ("a backslash in double quotes is an escape", "Use 'single quotes' for maths.")
_CURLY = ("curly quotes do not quote in YAML", f"{_QUOTE}.")
_COMMENT = "A comment needs two spaces before its #, and one after."
_DASH = "Start each item with a hyphen and a space: '- '."
_NO_HYPHEN = ("this is not the hyphen that starts an item", _DASH)
_ITEM = r"[-*•–—] |\d+\. "
_TABLE_DASHES = re.compile(r"^(?=.*\|)(?=.*-)[-|: ]+$", re.MULTILINE)
_UNDASHED = re.compile(r"(?:(?:^|\n) *(?:[•–—]|-[^\W\d]).*){2}")
_LOOKED_AT = 2000
"""Of a line. These patterns are slow on a very long one."""
_CAUSES = (
    (r"^[ -]*\t", "a tab is used to indent", "Indent with spaces."),
    (r"^(```|---)", "this line is not part of a lesson", "Delete it. A file holds one lesson."),
    (r"""(:|^ *-) +([“‘].*: |"[^"]*”[^"]*$|'[^']*’[^']*$)""", *_CURLY),
    (r"^ *[•–—]", *_NO_HYPHEN),
    (r"^ *-[^\s\d-]", "an item needs a space after its hyphen", _DASH),
    (r"^[ -]*\w+:[^\s/]", "a key needs a space after its colon", "Write it as 'key: value'."),
    (r"(:|^ *-) +\{\{", "a value cannot start with {{", f"{_QUOTE}."),
    (
        r"(:|^ *-) +([*`@%]|[&!>|?] ?[^\s#])|: -( |$)",
        "a value cannot start with that symbol",
        f"{_QUOTE}.",
    ),
    (r'(:|^ *-) +".*\\', *_BACKSLASH),
    (r"[{\[][^}\]\"']* #", "' #' starts a comment, even inside brackets", f"{_QUOTE}."),
    (r"\w: +[^\"'{\[].*:( |$)", "a colon inside a value starts a new key", f"{_QUOTE}."),
    (
        r"(:|^ *-) +\[[^\]]*\][^\s,\]}]| \[[^\[\]]*\] +\w",
        "a value cannot start with [",
        f"{_QUOTE}.",
    ),
    (
        r"(:|^ *-) +([\"']).*?\2 *[^\s#,\]}]",
        "text follows a closing quote",
        "Put the value on the next line after a >, where it needs no quotes.",
    ),
)
_MISPLACED = (
    (
        "mapping values are not allowed",
        "this line carries on the value above it, so it cannot have a colon",
        "If it is a key, line it up with the others, and give each a space after its colon. "
        "If it is text, put all of that value on the lines after a >.",
    ),
    (
        "could not find expected ':'",
        "this line is neither a key nor part of the value above it",
        "Write it as 'key: value', or indent it further than the key that it belongs to.",
    ),
    *(
        (words, "this line is not level with those beside it", "Line it up, with spaces.")
        for words in ("expected '-' indicator", "expected key")
    ),
)
"""By the parser's words, where the line itself shows no cause."""


def explain(error: Exception, source: str, path: str) -> ProblemError:
    """Names the cause of a syntax error where its line shows one."""
    if isinstance(error, yaml.reader.ReaderError):
        line = source.count("\n", 0, max(source.find(chr(error.character)), 0)) + 1
        fact = "this line has an invisible control character"
        return refuse(Place(path, line), fact, "Retype it.")
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        return refuse(Place(path), "this file is nested too deeply", "Check its brackets.")
    lines = [*source.split("\n"), ""]
    mark = error.problem_mark
    if start := _quote_that_reaches(mark.line, source):
        fact = f"the quote that opens here is not closed until line {mark.line + 1}"
        hint = "Close it. Text of several lines goes after a >, where it needs no quotes."
        return refuse(Place(path, *start), fact, hint)
    if error.context_mark and re.search("flow|quoted|simple key", error.context or ""):
        mark = error.context_mark  # An unclosed bracket or quote is noticed far from its start.
    place = Place(path, mark.line + 1, mark.column + 1)
    typed = lines[mark.line][:_LOOKED_AT].partition("  # ")[0]
    for pattern, fact, hint in _CAUSES:
        if re.search(pattern, typed):
            return refuse(place, fact, hint)
    for words, fact, hint in _MISPLACED:
        if words in f"{error.problem}":
            return refuse(place, fact, hint)
    hint = "Check this line's indent, and that its quotes and brackets are closed."
    return refuse(place, f"this is not valid YAML: {error.problem}", hint)


def _quote_that_reaches(line: int, source: str) -> tuple[int, int] | None:
    """One that is left open ends at the next quote in the file, and the error is met there."""
    with suppress(yaml.YAMLError):
        for token in yaml.scan(source, yaml.CBaseLoader):
            start, end = token.start_mark, token.end_mark
            if start and end and end.line >= line:
                left_open = getattr(token, "style", None) in ("'", '"') and start.line < line
                return (start.line + 1, start.column + 1) if left_open else None
    return None


def slip(node: yaml.Node, source: str) -> tuple[str, str] | None:
    """The fact and the repair, where valid YAML would lose or split what was typed."""
    if not node.tag.startswith("tag:yaml.org,2002:") or "python" in node.tag:
        return "a value cannot start with '!'", f"{_QUOTE}."
    if isinstance(node, yaml.ScalarNode):
        return _scalar(node, source)
    if isinstance(node, yaml.MappingNode):
        return _braces(node) if node.flow_style else _undashed(node)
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
    if re.match(r"[>|][-+]?\d", typed) and not node.value.strip():
        return f"'{typed.split()[0]}' starts a block of text, and would be lost", f"{_QUOTE}."
    if _is_bare(node) and _UNDASHED.search(typed):
        return "these lines are not a list, and would run together", _DASH
    if node.style != "|" and "\n" in typed and _runs_together(typed, node.value):
        return "these lines of a list or table would run together", "Start the text with | instead."
    if _is_bare(node) and re.fullmatch(r"[“‘]\{\{.*[”’]", node.value):
        return _CURLY
    return _comment(node, source) if _is_bare(node) else None


def _runs_together(typed: str, read: str) -> bool:
    """A table that still has its line of dashes is whole, wherever its long rows were wrapped."""
    start = _ITEM if _TABLE_DASHES.search(read) else rf"{_ITEM}|\|"
    return bool(re.search(rf"(?:(?:^|\n) *(?:{start}).*){{2}}", typed))


def _comment(node: yaml.ScalarNode, source: str) -> tuple[str, str] | None:
    """After a lone lower-case word or a number, `#note` is more likely to be meant as one."""
    prose = not re.fullmatch(r"[a-z\d]\S*", node.value)
    pattern = r" +#\d+| #(\S+| of\b| \d+)" if prose else r" +#\d+"
    if lost := re.compile(pattern).match(source, node.end_mark.index):
        fact = f"'{lost[0].strip()}' starts a comment, so the rest of the line would be lost"
        return fact, f"{_QUOTE}. {_COMMENT}"
    return None


def _undashed(node: yaml.MappingNode) -> tuple[str, str] | None:
    first = node.value[0][0]
    return _NO_HYPHEN if _is_bare(first) and re.match("[•–—] ", first.value) else None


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
    if any(item.value.count("“") > item.value.count("”") for item in items):
        return _CURLY[0], "Put each item that has a comma in 'single quotes'."
    gaps = [(b.start_mark.index - a.end_mark.index, a.value, b.value) for a, b in pairwise(items)]
    spaced = any(gap > 1 for gap, _, _ in gaps)
    for gap, before, after in gaps:
        digits = re.fullmatch(r"\S*\d,\d+\S*", f"{before},{after}")
        money = re.fullmatch(r"[$£€]\d{1,3},\d{3}", f"{before},{after}")
        if gap == 1 and digits and (spaced or money or re.match(r"0\d", after)):
            fact = f"'{before},{after}' could be one number or two"
            repair = "Put one that has a comma in 'single quotes', or leave its comma out."
            return fact, f"{repair} Put a space after each comma between items."
    return None
