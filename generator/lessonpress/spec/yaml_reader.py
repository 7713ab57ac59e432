"""A YAML file as located values.

It is read as a tree of nodes, never loaded: every scalar stays the text that was typed, so `No`,
`1:30` and `1.10` survive, and a repeated key is seen.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import chain
from typing import Any

import yaml

from lessonpress.problems import Place, Report, refuse
from lessonpress.spec import yaml_slips
from lessonpress.spec.located import Fields, Items, Text, decode, fields_at, items_at, text_at

MOST_VALUES = 200_000
DEEPEST = 30
LONGEST_FILE, LONGEST_TEXT = 2_000_000, 50_000
_SHORTEN = "Look for an alias that repeats itself, and keep large data in a CSV file."


def read_yaml(content: bytes, place: Place, report: Report, only: Sequence[str] = ()) -> Fields:
    """With `only`, its other keys are passed over, which is much quicker."""
    source = re.sub("\r\n?|[\x85\u2028\u2029]", "\n", decode(content, place))
    if len(source) > LONGEST_FILE:
        raise refuse(place, f"this file is over the limit of {LONGEST_FILE:,} characters", _SHORTEN)
    source = unicodedata.normalize("NFC", source)
    # Text pasted from the web has no-break spaces, which YAML does not count as spaces.
    source = re.sub("(?m)^[ \xa0-]+|:\xa0", lambda found: found[0].replace("\xa0", " "), source)
    try:
        root = yaml.compose(source, yaml.CBaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise yaml_slips.explain(error, source, place.path) from None
    if only and isinstance(root, yaml.MappingNode):
        root.value = [(key, value) for key, value in root.value if key.value in only]
    values = (
        _Reader(source, place.path, report).value(_measured(root, place.path)) if root else None
    )
    if not isinstance(values, Fields):
        raise refuse(place, "this file has no keys", "Start with a line such as 'title: My title'.")
    return values


def _place(node: yaml.Node, path: str) -> Place:
    return Place(path, node.start_mark.line + 1, node.start_mark.column + 1)


def _measured(root: yaml.Node, path: str) -> yaml.Node:
    """By walking it, since an alias can repeat or contain itself."""
    waiting, count, length = [(root, 0)], 1, 0
    while waiting:
        node, depth = waiting.pop()
        if isinstance(node, yaml.ScalarNode):
            span = node.end_mark.index - node.start_mark.index
            if span > LONGEST_TEXT:
                fact = f"this text is over the limit of {LONGEST_TEXT:,} characters"
                raise refuse(_place(node, path), fact, "Split it into several blocks.")
            length += span
        else:
            inside = [*chain(*node.value)] if isinstance(node, yaml.MappingNode) else node.value
            waiting += [(each, depth + 1) for each in inside]
            count += len(inside)
        for reached, limit, unit in (
            (depth, DEEPEST, "levels"),
            (count, MOST_VALUES, "values"),
            (length, LONGEST_FILE, "characters"),
        ):
            if reached > limit:
                fact = f"this file is over the limit of {limit:,} {unit}"
                raise refuse(_place(node, path), fact, _SHORTEN)
    return root


class _Reader:
    def __init__(self, source: str, path: str, report: Report) -> None:
        self.source, self.path, self.report = source, path, report

    def place(self, node: yaml.Node) -> Place:
        return _place(node, self.path)

    def value(self, node: yaml.Node) -> Any:
        if slip := yaml_slips.slip(node, self.source):
            self.report.error(self.place(node), *slip)
            return _MISREAD
        if isinstance(node, yaml.MappingNode):
            return self.fields(node)
        if isinstance(node, yaml.SequenceNode):
            return self.items(node)
        return self.text(node)

    def text(self, node: yaml.Node) -> Text | None:
        typed = self.source[node.start_mark.index : node.end_mark.index]
        return text_at(node.value.strip(), self.place(node), typed) if typed else None

    def items(self, node: yaml.Node) -> Items:
        values = [self.value(item) for item in node.value]
        return items_at([value for value in values if value is not None], self.place(node))

    def fields(self, node: yaml.Node) -> Fields:
        """A key with nothing after it counts as absent."""
        values: dict[str, Any] = {}
        lines: dict[str, int] = {}
        for key_node, value_node in node.value:
            key, place = self.value(key_node), self.place(key_node)
            value = self.value(value_node)
            if isinstance(key, Misread):
                continue
            if not isinstance(key, Text):
                self.report.error(place, "a key must be a word", "Write it as 'name: value'.")
            elif key in lines:
                fact = f"repeated key '{key}': it is already on line {lines[key]}"
                self.report.error(place, fact, "Keep one. To start a new item, begin with '- '.")
            else:
                lines[key] = place.line
                values |= {} if value is None else {key: value}
        return fields_at(values, self.place(node))


class Misread:
    """Stands for a value that is already reported."""


_MISREAD = Misread()
