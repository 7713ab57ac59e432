"""The theme's design tokens and interface words."""

import json
import tomllib
from functools import cache
from typing import Any

from lessonpress.resources import theme_folder


@cache
def tokens() -> dict[str, Any]:
    loaded: dict[str, Any] = json.loads((theme_folder() / "tokens.json").read_bytes())
    return loaded


@cache
def interface_words() -> dict[str, Any]:
    return tomllib.loads((theme_folder() / "words.toml").read_text("utf-8"))


def say(name: str, /, **values: object) -> str:
    """`say("question.marks", count=2)`. A `count` of 1 picks `NAME_one`, where there is one."""
    section, key = name.split(".")
    words = interface_words()[section]
    text: str = words.get(f"{key}_one", words[key]) if values.get("count") == 1 else words[key]
    return text.format_map(values)
