"""A YAML file as located values.

It is read as a tree of nodes, never loaded: every scalar stays the text that was typed, so `No`,
`1:30` and `1.10` survive, and a repeated key is seen.
"""

import re
import unicodedata
from typing import Any

import yaml

from lessonpress.problems import Place, Report, refuse
from lessonpress.spec import yaml_slips
from lessonpress.spec.located import Fields, Items, Text, decode, fields_at, items_at, text_at

MOST_VALUES = 200_000
DEEPEST = 30


def read_yaml(content: bytes, place: Place, report: Report) -> Fields:
    source = re.sub("\r\n?|[\x85\u2028\u2029]", "\n", decode(content, place))
    source = unicodedata.normalize("NFC", source)
    # Text pasted from the web has no-break spaces, which YAML does not count as spaces.
    source = re.sub("(?m)^[ \xa0-]+|:\xa0", lambda found: found[0].replace("\xa0", " "), source)
    try:
        root = yaml.compose(source, yaml.CBaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise yaml_slips.explain(error, source, place.path) from None
    values = _Reader(source, place.path, report).value(root, 0) if root else None
    if not isinstance(values, Fields):
        raise refuse(place, "this file has no keys", "Start with a line such as 'title: My title'.")
    return values


class _Reader:
    def __init__(self, source: str, path: str, report: Report) -> None:
        self.source, self.path, self.report = source, path, report
        self.count = 0

    def place(self, node: yaml.Node) -> Place:
        return Place(self.path, node.start_mark.line + 1, node.start_mark.column + 1)

    def value(self, node: yaml.Node, depth: int) -> Any:
        self.count += 1  # Counted while walking, since an alias can repeat or contain itself.
        if depth > DEEPEST or self.count > MOST_VALUES:
            fact = f"this file is over the limit of {DEEPEST} levels or {MOST_VALUES:,} values"
            hint = "Look for an alias that repeats itself, and keep large data in a CSV file."
            raise refuse(self.place(node), fact, hint)
        if slip := yaml_slips.slip(node, self.source):
            self.report.error(self.place(node), *slip)
            return _MISREAD
        if isinstance(node, yaml.MappingNode):
            return self.fields(node, depth)
        if isinstance(node, yaml.SequenceNode):
            return self.items(node, depth)
        return self.text(node)

    def text(self, node: yaml.Node) -> Text | None:
        typed = self.source[node.start_mark.index : node.end_mark.index]
        return text_at(node.value.strip(), self.place(node), typed) if typed else None

    def items(self, node: yaml.Node, depth: int) -> Items:
        values = [self.value(item, depth + 1) for item in node.value]
        return items_at([value for value in values if value is not None], self.place(node))

    def fields(self, node: yaml.Node, depth: int) -> Fields:
        """A key with nothing after it counts as absent."""
        values: dict[str, Any] = {}
        lines: dict[str, int] = {}
        for key_node, value_node in node.value:
            key, place = self.value(key_node, depth + 1), self.place(key_node)
            value = self.value(value_node, depth + 1)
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
