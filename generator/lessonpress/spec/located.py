"""Text, lists and mappings that remember where they were typed."""

import re
from typing import Any

from charset_normalizer import from_bytes
from pydantic_core import CoreSchema, core_schema

from lessonpress.problems import Place, refuse


class Text(str):
    place: Place
    typed: str
    """As it stands in the file, with its quotes and indentation."""

    def place_of(self, fragment: str) -> Place:
        """Where a part of a long text is, or else where the text starts."""
        found = re.search(r"\s+".join(map(re.escape, fragment.split())), self.typed)
        before = self.typed[: found.start()].split("\n") if found else [""]
        column = len(before[-1]) + (1 if len(before) > 1 else self.place.column)
        return Place(self.place.path, self.place.line + len(before) - 1, column)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        return core_schema.json_or_python_schema(
            core_schema.str_schema(), core_schema.is_instance_schema(cls)
        )


class Items(list[Any]):
    place: Place


class Fields(dict[str, Any]):
    place: Place

    def key(self, name: str) -> Place:
        return next((place_of(key, self.place) for key in self if key == name), self.place)


def text_at(value: str, place: Place, typed: str | None = None) -> Text:
    text = Text(value)
    text.place, text.typed = place, value if typed is None else typed
    return text


def fields_at(values: dict[str, Any], place: Place) -> Fields:
    fields = Fields(values)
    fields.place = place
    return fields


def items_at(values: list[Any], place: Place) -> Items:
    items = Items(values)
    items.place = place
    return items


def place_of(value: object, otherwise: Place) -> Place:
    return value.place if isinstance(value, Text | Items | Fields) else otherwise


def decode(content: bytes, place: Place) -> str:
    """Valid UTF-8 is UTF-8, even where `°` and `£` would look tidier as Windows-1252."""
    readings = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100)
    match = min(readings, key=lambda each: each.encoding == "cp1252", default=None)
    if match is None:
        raise refuse(place, "this is not a text file", "Save it as plain text, in UTF-8.")
    return str(match)
